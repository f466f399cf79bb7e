// Keeps the screen on. The browser takes the lock back at will, and Safari gives none before a tap.
import { changed } from "./offline.js";

/** @type {"on" | "off" | "refused"} "refused" means even at a tap. */
export let awake = "off";
// A Home Screen app is given a lock that does nothing before iOS 18.4, which also brought Iterator.
export const canStayAwake = "wakeLock" in navigator && (!navigator.standalone || "Iterator" in self);
let wanted = false;
let asking = false;
/** @type {WakeLockSentinel | undefined} */
let lock;

/** @param {typeof awake} state */
function become(state) {
  if (awake === state) return;
  awake = state;
  changed();
}

async function ask() {
  if (!wanted || lock || asking || document.hidden || !canStayAwake) return;
  const tapped = navigator.userActivation?.isActive;
  asking = true;
  lock = await navigator.wakeLock.request("screen").catch(() => undefined);
  asking = false;
  if (!lock) return become(wanted && tapped ? "refused" : "off");
  lock.addEventListener("release", () => {
    lock = undefined;
    become("off");
  });
  if (wanted) become("on");
  else lock.release();
}

/**
 * Python calls this while it draws, so the redraw that a change brings has to come later.
 * @param {boolean} wish
 */
export function stayAwake(wish) {
  if (wanted === wish) return;
  wanted = wish;
  if (wanted) ask();
  else queueMicrotask(() => (lock ? lock.release() : become("off")));
}

for (const kind of ["click", "keyup", "visibilitychange"]) document.addEventListener(kind, ask);
