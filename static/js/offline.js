// Registers the service worker, and applies an update only when the player says so.
import { quietly } from "./quietly.js";

const LOOK_EVERY_MS = 15 * 60 * 1000;

export const changed = () => dispatchEvent(new Event("tableside:changed"));
export const workers = quietly(() => navigator.serviceWorker);
/** @type {"preparing" | "ready" | "update" | "failed" | "unsupported"} */
export let offline = !workers ? "unsupported" : workers.controller ? "ready" : "preparing";
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * An update stays on offer even if another tab takes it: this one still runs the old code.
 * @param {typeof offline} state
 */
function become(state) {
  if (offline === state || offline === "update") return;
  offline = state;
  changed();
}

/** @param {ServiceWorker | null | undefined} worker */
function follow(worker) {
  if (!worker) return;
  const check = () => {
    if (worker.state === "installed" && registration?.active) become("update");
    else if (worker.state === "activated") become("ready");
    else if (worker.state === "redundant" && offline === "preparing") become("failed");
  };
  worker.onstatechange = check;
  check();
}

// Registering again also retries a first install that failed.
async function register() {
  if (!workers) return;
  try {
    registration = await workers.register("sw.js");
    registration.onupdatefound = () => follow(registration?.installing);
    [registration.active, registration.waiting, registration.installing].forEach(follow);
  } catch {
    if (offline === "preparing") become("unsupported");
  }
}

async function look() {
  if (document.hidden) return;
  await register();
  registration?.update().catch(() => {}); // no network, most likely
}

export function watchOffline() {
  if (!workers) return;
  register();
  setInterval(look, LOOK_EVERY_MS);
  addEventListener("online", look);
  document.addEventListener("visibilitychange", look);
}

export function update() {
  if (!workers || !registration?.waiting) return location.reload();
  workers.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage({ type: "SKIP_WAITING" });
}
