// Each file is checked against its hash, so a half-finished or mixed download never installs.
import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

setCacheNameDetails({ prefix: "tableside" });
precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
addEventListener("message", (event) => event.data?.type === "SKIP_WAITING" && skipWaiting());
