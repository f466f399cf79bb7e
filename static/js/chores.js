// Gives Python short slices of time between taps, for work that would not fit in one.
import { Idiomorph } from "idiomorph";

const FINGER_MS = 250; // a finger that has landed is about to tap

const { port1, port2 } = new MessageChannel(); // a timeout would add 4 ms to each slice
let waiting = false;
let drawn = false;
let heldUntil = 0;

addEventListener("pointerdown", () => (heldUntil = performance.now() + FINGER_MS), true);
addEventListener("click", () => (heldUntil = 0), true);

const post = () => port2.postMessage(0);
port1.onmessage = () => {
  if (drawn) {
    drawn = false;
    requestAnimationFrame(post); // what was drawn is painted first
  } else if (performance.now() < heldUntil) {
    setTimeout(post, 20);
  } else {
    waiting = false;
    dispatchEvent(new Event("tableside:idle"));
  }
};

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
