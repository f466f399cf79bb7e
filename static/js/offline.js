// Registers the service worker, and applies an update only when the player says so.
import { Workbox } from "workbox-window";

export const changed = () => dispatchEvent(new Event("tableside:changed"));
export let offline = navigator.serviceWorker ? "preparing" : "unsupported";
if (navigator.serviceWorker?.controller) offline = "ready";
let worker;
let replaced = false;

function become(state) {
  if (offline === state) return;
  offline = state;
  changed();
}

export async function watchOffline() {
  if (offline === "unsupported") return;
  worker = new Workbox("sw.js");
  worker.addEventListener("waiting", () => become("update"));
  worker.addEventListener("redundant", () => offline === "preparing" && become("failed"));
  worker.addEventListener("controlling", () => {
    // Another tab may have taken the update. This one has all its code in memory, so it can wait.
    replaced = offline === "update";
    if (!replaced) become("ready");
  });
  try {
    if ((await worker.register({ immediate: true })).active && offline === "preparing") become("ready");
  } catch {
    if (offline === "preparing") become("unsupported");
  }
  document.addEventListener("visibilitychange", () => document.hidden || worker.update().catch(() => {}));
}

export function update() {
  if (replaced) return location.reload();
  worker.addEventListener("controlling", () => location.reload());
  worker.messageSkipWaiting();
}
