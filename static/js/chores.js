// Gives Python short slices of time between taps, for work that would not fit in one.
import { Idiomorph } from "idiomorph";

const FINGER_MS = 250; // a finger that has landed is about to tap
const LOST_MS = 250; // WebKit may close every channel when a tablet sleeps, and says nothing

let channel = open(); // a timeout would add 4 ms to each slice
let watchdog = 0;
let waiting = false;
let drawn = false;
let heldUntil = 0;

addEventListener("pointerdown", () => (heldUntil = performance.now() + FINGER_MS), true);
addEventListener("click", () => (heldUntil = 0), true);

function open() {
  const opened = new MessageChannel();
  opened.port1.onmessage = work;
  return opened;
}

function post() {
  channel.port2.postMessage(0);
  watchdog = setTimeout(reopen, LOST_MS);
}

function reopen() {
  channel.port1.onmessage = null; // in case the message was only late
  channel = open();
  work();
}

function work() {
  clearTimeout(watchdog);
  if (drawn) {
    drawn = false;
    requestAnimationFrame(post); // what was drawn is painted first
  } else if (performance.now() < heldUntil) {
    setTimeout(post, 20);
  } else {
    waiting = false;
    dispatchEvent(new Event("tableside:idle"));
  }
}

/** @param {boolean} afterDrawing */
export function workSoon(afterDrawing) {
  drawn ||= afterDrawing;
  if (!waiting) post();
  waiting = true;
}

/** @param {string} id @param {string} html */
export function patchPart(id, html) {
  const part = document.getElementById(id);
  if (part) Idiomorph.morph(part, html);
  drawn = true;
}
