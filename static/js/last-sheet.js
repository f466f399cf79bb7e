// The last sheet, kept as HTML so that it can be read before Python is up.
// Storage may be full or blocked. Python reports that; here it only means a slower start.
import { region, script } from "./elements.js";
import { quietly } from "./quietly.js";

/** @typedef {{ build: string, route: string, keys: string[], print: string, bar: string, screen: string }} Kept */

export const lastSheetKey = "tableside:picture";
const routeKey = "tableside:route";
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
    const kept = { build, route, keys, print: fingerprint(texts), bar, screen };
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

export function showLastSheet() {
  /** @type {Kept | null | undefined} */
  const kept = quietly(() => JSON.parse(localStorage.getItem(lastSheetKey) ?? "null"));
  if (!kept) return false;
  const isCurrent = () =>
    kept.build === build && kept.route === location.hash && kept.print === fingerprint(saved(kept.keys));
  if (!quietly(isCurrent)) return false;

  const root = document.documentElement;
  const [bar, screen] = ["bar", "screen"].map(region);
  [bar.innerHTML, screen.innerHTML] = [kept.bar, kept.screen];
  for (const control of document.querySelectorAll(":is(#bar, #screen) :is(button, input, select, textarea)")) {
    control.toggleAttribute("disabled", true);
  }
  root.dataset.boot = "last-sheet";
  const dropIfStale = () => {
    if (root.dataset.boot !== "last-sheet" || quietly(isCurrent)) return;
    bar.replaceChildren();
    screen.replaceChildren();
    root.dataset.boot = "loading";
  };
  addEventListener("hashchange", dropIfStale);
  addEventListener("storage", dropIfStale);
  return true;
}
