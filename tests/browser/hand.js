// Player's eyes, inside the page: one call finds a control, where role queries take five.
{
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const front = () => [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;

  // As a screen reader would say it.
  function spoken(node) {
    if (!(node instanceof Element)) return node.textContent;
    const { display } = getComputedStyle(node);
    if (node.ariaHidden === "true" || display === "none") return "";
    const words = node.ariaLabel ?? [...node.childNodes].map(spoken).join("");
    return display === "inline" ? words : ` ${words} `;
  }

  function named(kind, name, scope) {
    const all = [...scope.querySelectorAll(kind)].filter((control) => control.checkVisibility());
    const names = all.map((control) => spoken(control).replace(/\s+/g, " ").trim());
    const ways = [(words) => words === name, (words) => words.startsWith(name)];
    if (kind === "label.chip") ways.push((words) => words.toLowerCase().includes(name.toLowerCase()));
    return ways.map((way) => all[names.findIndex(way)]).find(Boolean);
  }

  // No test should depend on how busy the machine is. So a movement is finished before anything is
  // aimed at or measured, and a wait, such as the toast's, is held.
  const isWait = (animation) => animation.effect.getComputedTiming().endTime > 1500;
  const hold = () => document.getAnimations().filter(isWait).forEach((wait) => wait.pause());
  const still = () => document.getAnimations().forEach((animation) => isWait(animation) || animation.finish());

  // All but the picture of the last sheet, which is written a moment later.
  const saves = () => Object.entries(localStorage).filter(([key]) => !/:(picture|route)$/.test(key)).sort().join();

  // The middle of a control, scrolled clear of whatever covers it.
  function reach(control) {
    still();
    for (const block of ["nearest", "center", "start", "end"]) {
      control.scrollIntoView({ block, behavior: "instant" });
      const { left, top, width, height } = control.getClientRects()[0];
      const [x, y] = [left + width / 2, top + height / 2];
      if (control.contains(document.elementFromPoint(x, y))) return { x, y };
    }
  }

  async function find(kind, name, scope) {
    for (const end = Date.now() + 15000; ; await frame()) {
      const control = named(kind, name, scope ?? front());
      const spot = control && !control.disabled && reach(control);
      if (spot) return spot;
      if (Date.now() > end) throw new Error(`“${name}” is ${control ? "out of reach" : "not"} in:\n${front().innerText}`);
    }
  }

  // One step through the history can lead to another.
  let moved = false;
  addEventListener("popstate", () => (moved = true));
  async function settle() {
    do {
      moved = false;
      await frame();
    } while (moved);
    hold();
    return document.querySelector("#notices pre")?.textContent;
  }

  self.hand = { find, front, reach, saves, settle, still };
}
