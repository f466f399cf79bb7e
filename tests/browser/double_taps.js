// Picks controls for test_double_taps.py, watches what they do, and puts the page back.
{
  const CONTROLS = "a, button, summary, .chip, input[type=text], select, textarea";
  const tried = new Set();
  let kept, control, clicks;

  function kindOf(control) {
    const does = (control.type === "submit" ? control.form : control).dataset.do;
    const leads = control.hash?.replace(/^(#\/\w+\/)\w[\w-]*/, "$1");
    const named = (control.control ?? control).name?.split(":")[0];
    return [control.tagName, does ?? leads ?? named, control.ariaDisabled, control.dataset.repeats].join(" ");
  }
  const does = ({ dataset }) => `${dataset.do} ${dataset.with}`;

  // Added after the page's own listeners, so it hears only what they let through.
  addEventListener("click", () => clicks++, true);
  self.print = () => {};

  self.doubleTaps = {
    keep() {
      backstage.keep();
      kept = { saves: { ...localStorage }, route: location.hash };
    },
    next() {
      const element = [...hand.front().querySelectorAll(CONTROLS)].find(
        (found) => found.checkVisibility() && !tried.has(kindOf(found)),
      );
      if (!element) return null;
      tried.add(kindOf(element));
      control = { does: does(element), repeats: "repeats" in element.dataset };
      return { kind: kindOf(element), spot: hand.reach(element) };
    },
    // All that a tap can change, and whether another should count.
    state() {
      const saves = Object.entries(localStorage).filter(([key]) => !/:(picture|route)$/.test(key));
      const shown = ["screen", "dialog", "question"].map((id) => document.getElementById(id).innerHTML);
      const focus = document.activeElement.cloneNode().outerHTML;
      const there = [...hand.front().querySelectorAll("button")].some((b) => does(b) === control.does);
      const heard = clicks;
      clicks = 0;
      const all = JSON.stringify([saves.sort(), location.hash, shown, focus]);
      const digest = [...all].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), 0);
      return { digest, heard, repeats: control.repeats && there };
    },
    async rewind() {
      localStorage.clear();
      Object.assign(localStorage, kept.saves);
      history.replaceState(history.state, "", kept.route);
      document.activeElement.blur();
      backstage.rewind();
      await hand.settle();
    },
  };
}
