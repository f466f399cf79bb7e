// Picks controls for double_taps.py, watches what they do, and puts the page back.
{
  const CONTROLS = "a, button, summary, .chip, input[type=text], select, textarea";
  const tried = new Map(); // the kinds, by the name of a size
  let size, kept, control, clicks, once;

  function kindOf(control) {
    const does = (control.type === "submit" ? control.form : control).dataset.do;
    const leads = control.hash?.replace(/^(#\/\w+\/)\w[\w-]*/, "$1");
    // Text fields are all one kind, and so are the fields of a list, which differ by a number or an id.
    const named = control.type === "text" || (control.control ?? control).name?.replace(/[: ]\S*\d.*|:.*/, "");
    return [control.tagName, does ?? leads ?? named, control.ariaDisabled, control.dataset.repeats].join(" ");
  }
  const does = ({ dataset }) => `${dataset.do} ${dataset.with}`;

  // Added after the page's own listeners, so it hears only what they let through.
  addEventListener("click", () => clicks++, true);
  self.print = () => {};

  function untried(size) {
    if (!tried.has(size)) tried.set(size, new Set());
    return [...hand.front().querySelectorAll(CONTROLS)].find(
      (found) => !tried.get(size).has(kindOf(found)) && found.checkVisibility(),
    );
  }

  // Nobody is watching, and what cannot be seen is not painted. It takes taps all the same.
  const unpainted = new CSSStyleSheet({ disabled: true });
  unpainted.replaceSync("body, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets.push(unpainted);

  function next() {
    const element = untried(size);
    unpainted.disabled = !element;
    if (!element) return null;
    control = { kind: kindOf(element), does: does(element), repeats: "repeats" in element.dataset };
    tried.get(size).add(control.kind);
    return { kind: control.kind, spot: hand.reach(element) };
  }

  // A forecast arrives in its own time, which may be between the two taps.
  const withoutSlots = (part) =>
    [...part.querySelectorAll(".slot")].reduce((html, slot) => html.replace(slot.outerHTML, ""), part.innerHTML);

  // All that a tap can change.
  async function state() {
    const crash = await hand.settle();
    if (crash) throw new Error(crash);
    const shown = ["screen", "dialog", "question"].map((id) => withoutSlots(document.getElementById(id)));
    return [hand.saves(), location.hash, ...shown, document.activeElement.cloneNode().outerHTML].join();
  }

  async function rewind() {
    for (const key of Object.keys(localStorage)) if (!(key in kept.saves)) localStorage.removeItem(key);
    Object.assign(localStorage, kept.saves);
    history.replaceState(history.state, "", kept.route);
    document.activeElement.blur();
    backstage.rewind();
    await hand.settle();
  }

  self.doubleTaps = {
    kindOf,
    next,
    areDue: (size) => Boolean(untried(size)),
    count: (size) => tried.get(size).size,
    first(atSize) {
      size = atSize;
      backstage.keep();
      kept = { saves: { ...localStorage }, route: location.hash };
      return next();
    },
    async afterOne() {
      once = await state();
      control.repeats &&= [...hand.front().querySelectorAll("button")].some((b) => does(b) === control.does);
      clicks = 0;
    },
    async afterTwo() {
      const changed = (await state()) !== once;
      const fault = control.repeats ? clicks !== 1 && "missed its second tap" : changed && "did more at a second tap";
      await rewind();
      return [fault && `${control.kind} ${fault}`, next()];
    },
  };
}
