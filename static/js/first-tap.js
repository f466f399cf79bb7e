// The first tap on the last sheet, before Python is up. A tab is followed, and a roll is held.
import { region } from "./elements.js";

const ROLLS = "#screen button[data-early]:not([aria-disabled])";
const TABS = ":is(#bar, #screen) nav a";

/** @type {HTMLElement | undefined} */
let taken;

/** The address of the tab that was tapped, if it was a tab. */
export const tabTaken = () => (taken instanceof HTMLAnchorElement ? taken.hash : undefined);

/** @param {string} words @param {"waking" | "refusal"} tone */
function say(words, tone) {
  region("toast").innerHTML = `<p class="${tone}" tabindex="-1"><span>${words}</span></p>`;
}

/** @param {MouseEvent} event */
function take(event) {
  if (!(event.target instanceof Element) || !event.target.closest("#bar, #screen")) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return; // a link for another window
  const control = event.target.closest(`${ROLLS}, ${TABS}`);
  if (taken || control?.hasAttribute("aria-current")) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (control instanceof HTMLElement) {
    taken = control;
    control.setAttribute("aria-busy", "true");
    say("Waking up: your tap is next.", "waking");
  }
}

/**
 * Turns off every control of the last sheet that must wait for Python, and listens to the rest.
 * @param {boolean} mayRoll
 */
export function awaitFirstTap(mayRoll) {
  for (const control of document.querySelectorAll(":is(#bar, #screen) :is(button, input, select, textarea)")) {
    control.toggleAttribute("disabled", !(mayRoll && control.matches(ROLLS)));
  }
  say("Waking up…", "waking");
  addEventListener("click", take, true);
}

/**
 * Once Python has drawn, passes a held roll to the same button of the live sheet.
 * @param {() => boolean} isAsDrawn Whether nothing that the roll depends on has changed.
 */
export function answerFirstTap(isAsDrawn) {
  const held = taken;
  if (!(held instanceof HTMLButtonElement)) {
    if (held) scrollTo(0, 0);
    return removeEventListener("click", take, true);
  }
  held.removeAttribute("aria-busy");
  // Taps and other tabs' saves have queued up behind Python's start. They go first.
  setTimeout(() => {
    removeEventListener("click", take, true);
    const live = [...document.querySelectorAll(ROLLS)].find((button) => button.isEqualNode(held));
    if (!(live instanceof HTMLElement && isAsDrawn())) return say("That tap was not rolled. Tap again.", "refusal");
    live.focus({ preventScroll: true });
    live.click();
  });
}
