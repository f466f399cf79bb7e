// Keeps a snapshot of Python's memory on this device. One that is in any doubt is never used.
import { script } from "./elements.js";
import { quietly } from "./quietly.js";

const CACHE = "tableside-snapshot";
const ROOM = 10; // times its size, so that it never crowds out a save or an update
const address = new URL("snapshot", location.href);

// Pyodide sets itself up by the kind of browser, so a snapshot suits only that, and only this build.
const { userAgent, platform, maxTouchPoints } = navigator;
const edition = encodeURI([script.dataset.downloads, userAgent, platform, maxTouchPoints].join());

// A start that involves a snapshot leaves a mark until it is ready or the player leaves.
// If the mark stays, as after a crash, the rest of that day's starts do without.
const markKey = "tableside:starting";
const mark = `${new Date().toDateString()} ${edition}`;
let marked = false;

/** Whether this start may make or use a snapshot. */
export function claim() {
  quietly(() => {
    if (!(caches && crypto.subtle) || localStorage.getItem(markKey) === mark) return;
    localStorage.setItem(markKey, mark);
    marked = true;
  });
  return marked;
}

export function release() {
  if (marked) quietly(() => localStorage.removeItem(markKey));
  marked = false;
}
addEventListener("pagehide", release);

/** Starts again, and does without. */
export function abandon() {
  marked = false;
  caches.delete(CACHE).finally(() => location.reload());
}

/** Damaged memory might run, and then save nonsense. @param {BufferSource} bytes */
const digest = async (bytes) => new Uint8Array(await crypto.subtle.digest("SHA-1", bytes)).join();

export async function read() {
  const kept = await caches.match(address, { cacheName: CACHE });
  if (kept?.headers.get("Edition") !== edition) return undefined;
  const bytes = await kept.arrayBuffer();
  return kept.headers.get("Digest") === (await digest(bytes)) ? bytes : undefined;
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export async function keep(bytes) {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM * bytes.length) return;
  const headers = { Edition: edition, Digest: await digest(bytes) };
  await (await caches.open(CACHE)).put(address, new Response(bytes, { headers }));
}
