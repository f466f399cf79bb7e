// The checks that inspector.py runs on a stop of the tour, in each look.
{
  const CONTRAST = "color-contrast";
  const all = (query) => [...hand.front().querySelectorAll(query)].filter((e) => e.checkVisibility());
  const named = (problem) => (element) => `${problem}: ${element.outerHTML.slice(0, 120)}`;

  function misfits() {
    const small = all("a, button, select, .chip, input[type=text]").filter((element) => {
      const { width, height } = element.getBoundingClientRect();
      return Math.min(width, height) < 43.5;
    });
    const spilling = [document.documentElement, ...all(".body, .panel, .dock, .summary, button, a")].filter(
      (e) => e.scrollWidth > e.clientWidth + 1 && !e.matches("header > *"),
    );
    return [...small.map(named("under 44 px")), ...spilling.map(named("spills sideways"))];
  }

  // The last control of each kind must scroll clear of the bars and the dock.
  function covered() {
    const kinds = new Map(all("a[href], button, summary, .chip").map((e) => [doubleTaps.kindOf(e), e]));
    const places = [document.documentElement, ...all("*")].map((e) => [e, e.scrollLeft, e.scrollTop]);
    const found = [...kinds.values()].filter((control) => !hand.reach(control));
    for (const [e, left, top] of places) {
      if (e.scrollLeft !== left || e.scrollTop !== top) e.scrollTo({ left, top, behavior: "instant" });
    }
    return found.map(named("out of reach"));
  }

  function splitWords(within) {
    const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    const [split, range] = [[], new Range()];
    for (let text; (text = texts.nextNode()); ) {
      if (text.parentElement.offsetWidth <= 1) continue; // hidden, or for screen readers only
      for (const { 0: word, index } of text.data.matchAll(/[A-Za-z]+/g)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const lines = new Set([...range.getClientRects()].map((line) => line.top));
        if (lines.size > 1) split.push(`split across lines: ${word}`);
      }
    }
    return split;
  }

  // Contrast aside, a look can change axe's verdict only by what it shows and what it makes scroll.
  const shapes = new Set();
  function shape() {
    const scrolls = (e) =>
      (e.scrollHeight > e.clientHeight || e.scrollWidth > e.clientWidth) && /auto|scroll/.test(getComputedStyle(e).overflow);
    const state = (e) => (e.checkVisibility({ visibilityProperty: true }) ? 1 + scrolls(e) : 0);
    return [...hand.front().querySelectorAll(":not(svg *)")].map(state).join("");
  }

  // Text is as legible as any other with the same markup and paint, all the way from it to the root.
  const PAINT = ["color", "backgroundColor", "backgroundImage", "opacity", "fontSize", "fontWeight", "textShadow", "position"];
  const legible = new Set();
  function paintOf(element, known) {
    if (!element) return "";
    if (!known.has(element)) {
      const style = getComputedStyle(element);
      const markup = [element.tagName, element.getAttribute("class"), element.ariaDisabled, element.disabled];
      known.set(element, `${paintOf(element.parentElement, known)}>${markup},${PAINT.map((name) => style[name])}`);
    }
    return known.get(element);
  }

  let unproven, judged;
  const { matches } = axe.utils.getRule(CONTRAST);
  const isDue = (element, ...rest) => unproven.has(element) && matches(element, ...rest) && Boolean(judged.add(element));
  axe.configure({ rules: [{ id: CONTRAST, matches: isDue }] });

  async function violations() {
    const [paints, isNewShape] = [new Map(), shapes.size < shapes.add(shape()).size];
    const hasText = (e) => e.matches("input, select, textarea") || [...e.childNodes].some((n) => n.data?.trim());
    unproven = new Set(all("*").filter((e) => hasText(e) && !legible.has(paintOf(e, paints))));
    judged = new Set();
    if (!isNewShape && !unproven.size) return [];
    // Behind a dialog the page is inert, and has had its own stop.
    const { violations, incomplete } = await axe.run(hand.front().closest("dialog") ?? document, {
      resultTypes: ["violations", "incomplete"],
      selectors: false,
      elementRef: true,
      checks: { [CONTRAST]: { options: { ignoreLength: true } } }, // or a one-digit roll goes unjudged
      ...(isNewShape ? {} : { runOnly: [CONTRAST] }),
    });
    for (const { id, nodes } of [...violations, ...incomplete]) {
      if (id === CONTRAST) for (const { element } of nodes) judged.delete(element);
    }
    for (const element of judged) legible.add(paints.get(element));
    return violations.map(({ id, nodes }) => named(id)(nodes[0].element));
  }

  const screen = document.getElementById("screen");
  const fitted = new Set();

  self.inspector = {
    arrive() {
      shapes.clear();
      // Laying a screen out again costs more than checking the dialog in front of it.
      screen.hidden = hand.front() !== document.body && fitted.has(screen.innerHTML);
      fitted.add(screen.innerHTML);
    },
    leave() {
      screen.hidden = false;
    },
    async waitFor({ name, viewport, theme, text }) {
      const root = document.documentElement;
      const wanted = [viewport.width, viewport.height, theme, `${0.16 * text}px`].join();
      const now = () => [innerWidth, innerHeight, root.dataset.theme, getComputedStyle(root).fontSize].join();
      const end = Date.now() + 15000;
      do {
        await hand.settle();
        if (Date.now() > end) throw new Error(`${name} should be ${wanted}, and is ${now()}`);
      } while (now() !== wanted);
    },
    async inspect(look) {
      hand.still();
      if (look.text > 100) {
        const split = all(":is(.play, .chapter) button").flatMap(splitWords);
        return { problems: [...misfits(), ...split, ...covered()], tapsAreDue: false };
      }
      const problems = [...(await violations()), ...misfits(), ...splitWords(document.body), ...covered()];
      return { problems, tapsAreDue: doubleTaps.areDue(look.name) };
    },
  };
}
