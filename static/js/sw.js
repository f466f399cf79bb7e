// Each file is checked against its hash, so a half-finished or mixed download never installs.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// A damaged copy may sit in the browser's cache, where it would fail every repaired update too.
const fetchOnce = fetch;
worker.fetch = (request, options) =>
  fetchOnce(request, options).catch(() => fetchOnce(request, { ...options, cache: "reload" }));

setCacheNameDetails({ prefix: "tableside" });
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
worker.addEventListener("message", (event) => event.data?.type === "SKIP_WAITING" && worker.skipWaiting());
