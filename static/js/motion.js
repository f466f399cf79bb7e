// Short animations of transform and opacity. What they add to the page takes no taps.
import { region } from "./elements.js";

const SETTLING = "cubic-bezier(.2, .7, .3, 1)";
const SPARKS = 14;

/** The outline spins under a number that can be read throughout.
 * @param {Element} die @param {number} index */
export function tumble(die, index) {
  const turn = index % 2 ? -1 : 1;
  const duration = 420 + (index % 4) * 45;
  die.querySelector("svg")?.animate({ transform: [`rotate(${-400 * turn}deg)`, "none"] }, { duration, easing: SETTLING });
  die.animate(
    [
      { transform: `translate(${-22 * turn}%, -30%) rotate(${-35 * turn}deg) scale(.7)`, easing: "ease-in" },
      { transform: `translate(${-6 * turn}%, 0) rotate(${10 * turn}deg)`, offset: 0.35, easing: "ease-out" },
      { transform: `translate(${-2 * turn}%, -12%) rotate(${-5 * turn}deg)`, offset: 0.6, easing: "ease-in" },
      { transform: "none" },
    ],
    duration,
  );
}

/**
 * Adds something to the page for as long as it moves.
 * @param {string} className
 * @param {DOMRect | undefined} from
 * @param {PropertyIndexedKeyframes} frames
 * @param {KeyframeAnimationOptions} timing
 */
function flash(className, from, frames, timing) {
  const mote = region("sparks").appendChild(Object.assign(document.createElement("i"), { className }));
  if (from) Object.assign(mote.style, { left: `${from.x + from.width / 2}px`, top: `${from.y + from.height / 2}px` });
  mote.animate(frames, timing).onfinish = () => mote.remove();
  return mote;
}

/** A pool's new value jumps, and the change drifts away from it.
 * @param {Element} figure @param {number} change */
export function count(figure, change) {
  const from = (figure.parentElement ?? figure).getBoundingClientRect();
  const drift = { transform: ["none", `translateY(${change < 0 ? 1 : -1}em)`], opacity: [1, 1, 0] };
  const mote = flash(change < 0 ? "change lost" : "change", from, drift, { duration: 1000, easing: "ease-out" });
  mote.textContent = `${change < 0 ? "−" : "+"}${Math.abs(change)}`;
  figure.animate({ transform: ["scale(1.3)", "none"] }, { duration: 350, easing: SETTLING });
}

/** @param {Element} source */
export function burst(source) {
  const from = source.getBoundingClientRect();
  const timing = { duration: 950, delay: 150, easing: SETTLING };
  flash("ring", from, { transform: ["scale(.3)", "scale(2.2)"], opacity: [1, 0] }, timing);
  for (let i = 0; i < SPARKS; i++) {
    const aim = `rotate(${i / SPARKS}turn)`;
    const transform = [`${aim} translateY(1.5rem)`, `${aim} translateY(${i % 2 ? 5 : 8}rem) scale(.5)`];
    flash("spark", from, { transform, opacity: [1, 1, 0] }, timing);
  }
}

/** Gold at the edges of the screen. @param {number} iterations */
export function glow(iterations) {
  flash("glow", undefined, { opacity: [0, 1, 0.5, 0] }, { duration: 900, iterations });
}
