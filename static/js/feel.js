// What a roll feels like. It runs once the result is saved and drawn, and nothing waits for it.
import { region } from "./elements.js";
import { burst, count, glow, tumble } from "./motion.js";
import { play } from "./sound.js";

const MOST_TUMBLING = 24;
const BUZZ = { roll: [12, 40, 8], twenty: [20, 50, 20, 50, 90], spared: [60, 110, 60, 320, 140] };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function look() {
  const screen = region("screen");
  const dice = [...screen.querySelectorAll(":is(.dock, .felt, .steps) .die:not(.blank)")];
  /** @type {Map<string, { figure: Element, value: number }>} */
  const pools = new Map();
  for (const gauge of screen.querySelectorAll("[data-pool]")) {
    const figure = gauge.querySelector("b");
    const whose = gauge.closest("li")?.querySelector("a")?.hash ?? "";
    if (figure) pools.set(whose + gauge.className, { figure, value: Number(gauge.getAttribute("data-pool")) });
  }
  return {
    dice,
    faces: dice.map((die) => die.textContent),
    // On a sheet, a new roll sends the last one here. A reroll does not, and throws one die.
    earlier: screen.querySelector(".earlier")?.textContent,
    isSheet: Boolean(screen.querySelector(".dock")),
    pools,
  };
}

/** @type {ReturnType<typeof look> | undefined} */
let seen;
/** @type {string | undefined} */
let played;

/** @param {boolean} moved Whether this is another screen, on which nothing has changed. */
export function feel(moved) {
  const [was, now] = [moved ? undefined : seen, (seen = look())];
  const { cue, number, sound } = region("cue").querySelector("i")?.dataset ?? {};
  const isNew = number !== played;
  played = number;
  if (!was) return;

  const all = !now.isSheet || now.earlier !== was.earlier;
  const thrown = isNew && cue === "roll" ? now.dice.filter((_, i) => all || now.faces[i] !== was.faces[i]) : [];
  const twenties = thrown.filter((die) => die.matches(".best:not(.dropped, .rerolled)"));
  const event = isNew && (cue === "spared" ? cue : twenties.length ? "twenty" : cue && "roll");
  if (event && sound !== undefined) play(event, thrown.length);
  if (stillness.matches) return;

  if (event) navigator.vibrate?.(BUZZ[event]);
  // Some of these measure the page, so they wait for the frame in which it is laid out anyway.
  requestAnimationFrame(() => {
    for (const [name, { figure, value }] of now.pools) {
      const change = value - (was.pools.get(name)?.value ?? value);
      if (change) count(figure, change);
    }
    if (event === "twenty") twenties.slice(0, 3).forEach(burst);
    if (event === "spared") document.querySelectorAll(".vitals .life b").forEach(burst);
    if (event === "twenty" || event === "spared") glow(event === "spared" ? 2 : 1);
    thrown.slice(0, MOST_TUMBLING).forEach(tumble);
  });
}
