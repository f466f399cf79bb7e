// The last sheet or table, kept as HTML so that it can be read before Python is up.
// Storage may be full or blocked. Python reports that; here it only means a slower start.
import { region, script } from "./elements.js";
import { answerFirstTap, awaitFirstTap, tabTaken } from "./first-tap.js";
import { quietly } from "./quietly.js";

/** @typedef {Record<"build" | "route" | "print" | "bar" | "screen", string> & { keys: string[], atRest: boolean }} Kept */

export const lastSheetKey = "tableside:picture";
const routeKey = "tableside:route";
const placeKey = "tableside:place"; // see ui/runtime/app.py
const root = document.documentElement;
const build = script.src;
/** @type {(() => void) | undefined} */
let pending;
let timer = 0;

/** @param {string[]} keys */
const saved = (keys) => keys.map((key) => localStorage.getItem(key));

/**
 * FNV-1a over the saves that the sheet was drawn from: if one changes, it is not shown.
 * @param {(string | null)[]} texts
 */
function fingerprint(texts) {
  const saves = JSON.stringify(texts);
  let hash = 0x811c9dc5;
  for (let i = 0; i < saves.length; i++) hash = Math.imul(hash ^ saves.charCodeAt(i), 0x01000193);
  return `${saves.length}:${hash}`;
}

// Whether this tab has no dialog open, and nothing typed or chosen, such as a DC or LP for the next roll.
function isAtRest() {
  const place = quietly(() => JSON.parse(sessionStorage.getItem(placeKey) ?? "null"));
  return place?.route !== location.hash || !(place.dialog || Object.keys(place.fields ?? {}).length);
}

/** @param {string} keysAsJson @param {string} bar @param {string} screen */
export function keepLastSheet(keysAsJson, bar, screen) {
  const [keys, route] = [JSON.parse(keysAsJson), location.hash];
  // The players' screen may be a second window, which must leave the GM's picture and place alone.
  if (route.startsWith("#/table/players")) return;
  const texts = quietly(() => saved(keys)) ?? [];
  pending = () => {
    localStorage.removeItem(lastSheetKey);
    if (!route.startsWith("#/import")) localStorage.setItem(routeKey, route);
    if (!keys.length) return;
    /** @type {Kept} */
    const kept = { build, route, keys, print: fingerprint(texts), atRest: isAtRest(), bar, screen };
    localStorage.setItem(lastSheetKey, JSON.stringify(kept));
  };
  clearTimeout(timer);
  timer = setTimeout(write, 150);
}

// Written a moment after the tap, so as not to slow it, or as the page is left.
function write() {
  if (pending) quietly(pending);
  pending = undefined;
}
addEventListener("pagehide", write);

// The installed app starts at #resume, which stands for wherever the player last was.
export function resume() {
  if (location.hash === "#resume") location.replace(quietly(() => localStorage.getItem(routeKey)) || "#/");
}

export const hasLastSheet = () => quietly(() => localStorage.getItem(lastSheetKey) !== null);

/** @type {Kept | undefined} The one on show. */
let shown;

/** @param {Kept} kept */
const isCurrent = (kept) => quietly(() => kept.build === build && kept.print === fingerprint(saved(kept.keys)));

export function showLastSheet() {
  /** @type {Kept | null | undefined} */
  const kept = quietly(() => JSON.parse(localStorage.getItem(lastSheetKey) ?? "null"));
  if (!kept || kept.route !== location.hash || !isCurrent(kept)) return;
  [region("bar").innerHTML, region("screen").innerHTML] = [kept.bar, kept.screen];
  awaitFirstTap(kept.atRest && isAtRest());
  root.dataset.boot = "last-sheet";
  shown = kept;
  addEventListener("hashchange", dropIfStale);
  addEventListener("storage", dropIfStale);
}

// It stays while a tab opens. Any other address may be the players' screen, which must not show it.
function dropIfStale() {
  if (!shown || root.dataset.boot !== "last-sheet") return;
  if ([shown.route, tabTaken()].includes(location.hash) && isCurrent(shown)) return;
  for (const id of ["bar", "screen", "toast"]) region(id).replaceChildren();
  root.dataset.boot = "loading";
}

/** Hands over to Python, which has just drawn. A start that faltered on the way rolls nothing. */
export function leaveLastSheet() {
  const kept = root.dataset.boot === "last-sheet" ? shown : undefined;
  answerFirstTap(() => Boolean(kept && kept.route === location.hash && isCurrent(kept) && isAtRest()));
}
