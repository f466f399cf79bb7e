// A double tap acts once. Its second half never lands on what the first put under the finger.
const QUICK_MS = 400;
const NEAR = 40; // px; under the size of a target, so that a grid of this pitch misses none
const CONTROLS = "a, button, summary, .chip, input, select, textarea";
const REPEATING = "[data-repeats], input[type=text], textarea"; // a second tap selects a word

let last; // the last tap that counted, and the controls around it just before it acted
let stray; // set while a tap that must not reach its target is under way

const controlOf = (element) => element?.closest(".chip") ?? element?.closest(CONTROLS);

// Redraws reuse nodes, so a control is known by what it does.
function purpose(control) {
  const source = control.type === "submit" ? control.form : (control.control ?? control);
  const names = ["data-do", "data-with", "href", "name", ...(source?.type === "radio" ? ["value"] : [])];
  return JSON.stringify([control.tagName, ...names.map((name) => source?.getAttribute(name))]);
}

const noted = (control) => ({ purpose: purpose(control), box: control.getBoundingClientRect() });
const covers = ({ box }, { clientX: x, clientY: y }) =>
  x > box.left - 1 && x < box.right + 1 && y > box.top - 1 && y < box.bottom + 1;

function note(control, { clientX: x, clientY: y, timeStamp }) {
  const steps = [-NEAR, 0, NEAR];
  const around = steps.flatMap((dx) => steps.map((dy) => controlOf(document.elementFromPoint(x + dx, y + dy))));
  const neighbours = around.filter((other) => other && other !== control).map(noted);
  return { ...noted(control), repeats: control.matches(REPEATING), neighbours, x, y, timeStamp };
}

const follows = ({ clientX, clientY, timeStamp }) =>
  Math.abs(timeStamp - last.timeStamp) < QUICK_MS &&
  (covers(last, { clientX, clientY }) || Math.max(Math.abs(clientX - last.x), Math.abs(clientY - last.y)) <= NEAR);

// The control that a quick second tap was aimed at, if it is one that may take it.
function aimedAt(control, event) {
  const lands = control && purpose(control);
  if (lands === last.purpose) return last.repeats && control;
  if (!covers(last, event)) return last.neighbours.some((was) => was.purpose === lands && covers(was, event)) && control;
  const front = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return last.repeats && [...front.querySelectorAll(CONTROLS)].find((moved) => purpose(moved) === last.purpose);
}

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

// A finger sends mousedown too, and that is what focuses a field or opens a list.
function press(event) {
  const control = controlOf(event.target);
  const quick = last && follows(event);
  const meant = quick && aimedAt(control, event);
  stray = quick && !(meant && meant === control) && { meant };
  if (!stray) return void (last = control && note(control, event));
  last.timeStamp = event.timeStamp;
  stop(event);
}

function click(event) {
  if (!stray || !event.isTrusted) return;
  const { meant } = stray;
  stray = undefined;
  stop(event);
  if (meant) meant.click(); // a repeating control that the first tap moved
}

function forget() {
  last = stray = undefined;
}

// These are added before Python's listeners, and so run first.
addEventListener("mousedown", press, true);
addEventListener("click", click, true);
addEventListener("keydown", forget, true);
addEventListener("beforeinput", forget, true);
