// The browser services that ui/browser.py calls.
import { changed, offline, update } from "./offline.js";
import { patch, settle } from "./patch.js";
import { keepPicture, pictureKey } from "./picture.js";

let persistent = false;
let askedToPersist = false;
let wakeLock;
let redraw;

navigator.storage?.persisted?.().then((granted) => (persistent = granted), () => {});

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.onchange = changed;

export function applyTheme(theme) {
  try {
    theme ??= JSON.parse(localStorage.getItem("tableside:settings")).value.theme;
  } catch {} // no settings yet, or none that can be read
  if (theme !== "light" && theme !== "dark") theme = prefersDark.matches ? "dark" : "light";
  const { dataset } = document.documentElement;
  if (dataset.theme !== theme) dataset.theme = theme;
}

// The browser drops the lock whenever the page is hidden.
function stayAwake(wanted) {
  if (wanted && !wakeLock && !document.hidden) {
    wakeLock = navigator.wakeLock?.request("screen").catch(() => {});
  } else if (wakeLock && (!wanted || document.hidden)) {
    wakeLock.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}
document.addEventListener("visibilitychange", changed);

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60000, href);
}

const textFile = (name, text) => ({ files: [new File([text], name, { type: "text/plain" })] });
const canShare = Boolean(navigator.canShare?.(textFile("a.txt", "")));
const finished = (detail) => dispatchEvent(new CustomEvent("tableside:finished", { detail }));

function storage(name, method, ...args) {
  if (method === "keys") return Object.keys(window[name]);
  try {
    return window[name][method](...args);
  } catch (error) {
    if (localStorage.getItem(pictureKey) === null) throw error;
    localStorage.removeItem(pictureKey); // a save matters more than a quick start
    return window[name][method](...args);
  }
}

export const shell = {
  patch,
  settle,
  keepPicture,
  pictureKey,
  storage,
  download,
  update,
  abilities: () =>
    JSON.stringify({
      offline,
      persistent,
      can_share: canShare,
      can_stay_awake: "wakeLock" in navigator,
      in_safari_tab: navigator.standalone === false && navigator.maxTouchPoints > 1,
    }),
  apply(theme, keepAwake) {
    applyTheme(theme);
    stayAwake(keepAwake);
  },
  share(name, text) {
    navigator.share(textFile(name, text)).then(() => finished(true), () => finished(false));
  },
  copy(text) {
    (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(() => finished(true), () => finished(false));
  },
  askToPersist() {
    if (askedToPersist) return;
    askedToPersist = true;
    navigator.storage?.persist?.().then((granted) => (persistent = granted), () => {});
  },
  // One save in another tab changes several keys.
  redrawSoon() {
    clearTimeout(redraw);
    redraw = setTimeout(changed, 20);
  },
};
