// A double tap acts once. Its second half never lands on what the first put under the finger.
// If that costs points, it is held for longer, and shown faint meanwhile.
const QUICK_MS = 400;
const QUEUED_MS = 150; // WebKit stamps a tap that waited for a slow one only when that is over
const NEAR = 40; // px; under the size of a target, so that a grid of this pitch misses none
const HELD_MS = 1500; // long enough to see what has arrived
const FINGERTIP = 16; // px by which a second tap may miss the first
const CONTROLS = "a, button, summary, .chip, input, select, textarea";
const REPEATING = "[data-repeats], input[type=text], textarea"; // a second tap selects a word

/** @typedef {ReturnType<typeof note>} Tap */

/** @type {Tap | undefined} The last tap that counted, and the controls around it just before it acted. */
let last;
/** @type {{ meant?: Element } | undefined} Set while a tap that must not reach its target is under way. */
let stray;
/** @type {Map<Element, Animation>} The controls that cost points, and that the last tap put under the finger. */
const held = new Map();

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element && (target.closest(".chip") ?? target.closest(CONTROLS))) || undefined;

/**
 * Redraws reuse nodes, so a control is known by what it does.
 * @param {Element} control
 */
function purpose(control) {
  const submits = control instanceof HTMLButtonElement && control.type === "submit";
  const source = submits ? control.form : (control instanceof HTMLLabelElement && control.control) || control;
  const names = ["data-do", "data-with", "href", "name", ...(source?.matches("[type=radio]") ? ["value"] : [])];
  return JSON.stringify([control.tagName, ...names.map((name) => source?.getAttribute(name))]);
}

/** @param {Element} control */
const noted = (control) => ({ purpose: purpose(control), box: control.getBoundingClientRect() });
/** @param {{ box: DOMRect }} place @param {{ x: number, y: number }} point */
const covers = ({ box }, { x, y }, margin = 1) =>
  x > box.left - margin && x < box.right + margin && y > box.top - margin && y < box.bottom + margin;

/** @param {Element} control @param {MouseEvent} event */
function note(control, { clientX: x, clientY: y, timeStamp }) {
  const steps = [-NEAR, 0, NEAR];
  const around = steps.flatMap((dx) => steps.map((dy) => controlOf(document.elementFromPoint(x + dx, y + dy))));
  const neighbours = around.flatMap((other) => (other && other !== control ? [noted(other)] : []));
  return { ...noted(control), repeats: control.matches(REPEATING), neighbours, x, y, timeStamp, over: -Infinity };
}

/** @param {Tap} first @param {MouseEvent} event */
const follows = (first, event) =>
  (Math.abs(event.timeStamp - first.timeStamp) < QUICK_MS || event.timeStamp - first.over < QUEUED_MS) &&
  (covers(first, event) || Math.max(Math.abs(event.clientX - first.x), Math.abs(event.clientY - first.y)) <= NEAR);

/**
 * The control that a quick second tap was aimed at, if it is one that may take it.
 * @param {Tap} first
 * @param {Element | undefined} control
 * @param {MouseEvent} event
 */
function aimedAt(first, control, event) {
  const lands = control && purpose(control);
  if (lands === first.purpose) return first.repeats ? control : undefined;
  if (!covers(first, event)) {
    return first.neighbours.some((was) => was.purpose === lands && covers(was, event)) ? control : undefined;
  }
  if (!first.repeats) return undefined;
  const front = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return [...front.querySelectorAll(CONTROLS)].find((moved) => purpose(moved) === first.purpose);
}

/** @param {Element} control */
const isHeld = (control) => (held.get(control)?.playState ?? "finished") !== "finished";

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * A finger sends mousedown too, and that is what focuses a field or opens a list.
 * @param {MouseEvent} event
 */
function press(event) {
  const control = controlOf(event.target);
  if (last && follows(last, event)) {
    const meant = aimedAt(last, control, event);
    if (!meant || meant !== control) {
      stray = { meant };
      last.timeStamp = event.timeStamp;
      return stop(event);
    }
  }
  if (control && isHeld(control)) {
    stray = {};
    return stop(event);
  }
  stray = undefined;
  last = control && note(control, event);
}

/** @param {MouseEvent} event */
function click(event) {
  if (!stray || !event.isTrusted) return;
  const { meant } = stray;
  stray = undefined;
  stop(event);
  if (meant instanceof HTMLElement) meant.click(); // a repeating control that the first tap moved
}

/** @param {Tap} tap */
function holdArrivals(tap) {
  held.forEach((hold) => hold.cancel());
  held.clear();
  for (const control of document.querySelectorAll("button[data-costs], form[data-costs] [type=submit]")) {
    const now = noted(control);
    if (!covers(now, tap, FINGERTIP)) continue;
    if (now.purpose === tap.purpose) continue;
    if (tap.neighbours.some((was) => was.purpose === now.purpose && covers(was, tap, FINGERTIP))) continue;
    const faint = { opacity: 0.35, pointerEvents: "none" };
    const hold = control.animate([faint, { ...faint, offset: 0.85 }, { pointerEvents: "none" }], HELD_MS);
    held.set(control, hold);
  }
}

/** Notes when a slow tap has been answered, and again when that has been drawn. */
function answered() {
  const tap = last;
  const now = () => tap && performance.now() - tap.timeStamp > QUICK_MS - QUEUED_MS && (tap.over = performance.now());
  now();
  requestAnimationFrame(() => setTimeout(now));
  if (tap) requestAnimationFrame(() => holdArrivals(tap));
}

function forget() {
  last = stray = undefined;
}

// These are added before Python's listeners, and so run first.
addEventListener("mousedown", press, true);
addEventListener("click", click, true);
for (const kind of ["click", "submit"]) addEventListener(kind, answered); // Python listens on the way down
addEventListener("keydown", forget, true);
addEventListener("beforeinput", forget, true);
