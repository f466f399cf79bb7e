// The last sheet, kept as HTML so that it can be read before Python is up.
// Storage may be full or blocked. Python reports that; here it only means no picture.
import { quietly } from "./quietly.js";

export const pictureKey = "tableside:picture";
const routeKey = "tableside:route";
const build = document.currentScript.src;
let pending;
let timer;

// FNV-1a over the saves that the picture was drawn from: if one changes, it is not shown.
function fingerprint(keys) {
  const saves = JSON.stringify(keys.map((key) => localStorage.getItem(key)));
  let hash = 0x811c9dc5;
  for (let i = 0; i < saves.length; i++) hash = Math.imul(hash ^ saves.charCodeAt(i), 0x01000193);
  return `${saves.length}:${hash}`;
}

export function keepPicture(keysAsJson, bar, screen) {
  const [keys, route] = [JSON.parse(keysAsJson), location.hash];
  const print = quietly(() => fingerprint(keys));
  pending = () => {
    localStorage.removeItem(pictureKey);
    if (!route.startsWith("#/import")) localStorage.setItem(routeKey, route);
    if (!keys.length) return;
    localStorage.setItem(pictureKey, JSON.stringify({ build, route, keys, print, bar, screen }));
  };
  clearTimeout(timer);
  timer = setTimeout(writePicture, 150);
}

// Written a moment after the tap, so as not to slow it, or as the page is left.
function writePicture() {
  if (pending) quietly(pending);
  pending = undefined;
}
addEventListener("pagehide", writePicture);

// The installed app starts at #resume, which stands for wherever the player last was.
export function resume() {
  if (location.hash === "#resume") location.replace(quietly(() => localStorage.getItem(routeKey)) || "#/");
}

export function showPicture() {
  const picture = quietly(() => JSON.parse(localStorage.getItem(pictureKey)));
  const isCurrent = () =>
    picture.build === build && picture.route === location.hash && picture.print === fingerprint(picture.keys);
  if (!picture || !quietly(isCurrent)) return false;

  const root = document.documentElement;
  const regions = ["bar", "screen"].map((id) => document.getElementById(id));
  for (const region of regions) region.innerHTML = picture[region.id];
  for (const control of document.querySelectorAll(":is(#bar, #screen) :is(button, input, select, textarea)")) {
    control.disabled = true;
  }
  root.dataset.boot = "picture";
  const dropIfStale = () => {
    if (root.dataset.boot !== "picture" || quietly(isCurrent)) return;
    for (const region of regions) region.replaceChildren();
    root.dataset.boot = "loading";
  };
  addEventListener("hashchange", dropIfStale);
  addEventListener("storage", dropIfStale);
  return true;
}
