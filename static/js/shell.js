// The browser services that ui/runtime/browser.py calls.
import { awake, canStayAwake, stayAwake } from "./awake.js";
import { readPictures } from "./camera.js";
import { patchPart, workSoon } from "./chores.js";
import "./codes.js";
import { keepLastSheet, lastSheetKey } from "./last-sheet.js";
import { changed, offline, update } from "./offline.js";
import { patch, settle } from "./patch.js";
import { quietly } from "./quietly.js";

let persistent = false;
let askedToPersist = false;
/** @type {Promise<unknown> | string | undefined} */
let licences;
let redraw = 0;

/** @param {"persist" | "persisted"} question */
const askStorage = (question) =>
  quietly(() => navigator.storage[question]().then((granted) => (persistent = granted), () => {}));
askStorage("persisted");

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
prefersDark.onchange = changed;
document.addEventListener("visibilitychange", changed);

/** @param {string} [theme] The stored one, if left out. */
export function applyTheme(theme) {
  try {
    theme ??= JSON.parse(localStorage.getItem("tableside:settings") ?? "").value.theme;
  } catch {} // no settings yet, or none that can be read
  if (theme !== "light" && theme !== "dark") theme = prefersDark.matches ? "dark" : "light";
  const { dataset } = document.documentElement;
  if (dataset.theme !== theme) dataset.theme = theme;
}

/** @param {string} name @param {string} text */
function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(URL.revokeObjectURL, 60000, href);
}

/** @param {string} name @param {string} text */
const textFile = (name, text) => ({ files: [new File([text], name, { type: "text/plain" })] });
const canShare = Boolean(navigator.canShare?.(textFile("a.txt", "")));
/** @param {boolean} detail Whether it worked. */
const finished = (detail) => dispatchEvent(new CustomEvent("tableside:finished", { detail }));

/**
 * @param {"localStorage" | "sessionStorage"} name
 * @param {"keys" | "getItem" | "setItem" | "removeItem"} method
 * @param {string} key
 * @param {string} text
 */
function storage(name, method, key, text) {
  if (method === "keys") return JSON.stringify(Object.keys(window[name]));
  try {
    return window[name][method](key, text);
  } catch (error) {
    if (localStorage.getItem(lastSheetKey) === null) throw error;
    localStorage.removeItem(lastSheetKey); // a save matters more than a quick start
    return window[name][method](key, text);
  }
}

// The letters in storage, by the first word of each key.
function sizes() {
  /** @type {Record<string, number>} */
  const letters = {};
  for (const [key, text] of quietly(() => Object.entries(localStorage)) ?? []) {
    const word = /^tableside:([a-z]+)/.exec(key)?.[1] ?? "";
    letters[word] = (letters[word] ?? 0) + key.length + text.length;
  }
  return letters;
}

export const shell = {
  patch,
  patchPart,
  workSoon,
  settle,
  keepLastSheet,
  lastSheetKey,
  storage,
  download,
  update,
  readPictures,
  features: () =>
    JSON.stringify({
      offline,
      persistent,
      can_share: canShare,
      must_share: canShare && navigator.standalone === true,
      awake,
      stored: sizes(),
      can_stay_awake: canStayAwake,
      in_safari_tab: navigator.standalone === false && navigator.maxTouchPoints > 1,
    }),
  /** @param {string} theme @param {boolean} keepAwake */
  apply(theme, keepAwake) {
    applyTheme(theme);
    stayAwake(keepAwake);
  },
  /** @param {string} name @param {string} text */
  share(name, text) {
    navigator.share(textFile(name, text)).then(() => finished(true), () => finished(false));
  },
  /** @param {string} url */
  shareLink(url) {
    navigator.share({ url }).then(() => finished(true), () => finished(false));
  },
  /** @param {string} text */
  copy(text) {
    (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(() => finished(true), () => finished(false));
  },
  licences() {
    licences ??= fetch("licences.txt")
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "")
      .then((text) => ((licences = text), changed()));
    return typeof licences === "string" ? licences : undefined;
  },
  askToPersist() {
    if (askedToPersist) return;
    askedToPersist = true;
    askStorage("persist");
  },
  // One save in another tab changes several keys.
  redrawSoon() {
    clearTimeout(redraw);
    redraw = setTimeout(changed, 20);
  },
};
