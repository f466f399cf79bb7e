// What must happen before Python: the theme, the last sheet, progress, and saying why it cannot start.
import "./database.js";
import { download } from "./downloads.js";
import { element, region, script } from "./elements.js";
import { hasLastSheet, leaveLastSheet, resume, showLastSheet } from "./last-sheet.js";
import { watchOffline } from "./offline.js";
import "./portrait.js";
import { applyTheme, shell } from "./shell.js";
import "./taps.js";

const STALLED_MS = 45000;
const LONGEST_FRAME_MS = 500;
const root = document.documentElement;
/** @type {Record<string, number>} */
const sizes = JSON.parse(script.dataset.downloads ?? "");
const words = () => element("#boot p", HTMLParagraphElement);
const progress = () => element("#boot progress", HTMLProgressElement);
let watchdog = 0;

// This script runs ahead of the page's body, so that the downloads do not wait for it.
const parsed = new Promise((done) => document.addEventListener("readystatechange", done, { once: true }));

/** @param {string} message */
async function fail(message) {
  await parsed;
  if ("ready" in root.dataset || root.dataset.boot === "failed") return;
  root.dataset.boot = "failed";
  words().textContent = message;
  progress().hidden = true;
  Object.assign(element("#boot button", HTMLButtonElement), { hidden: false, onclick: tryAgain });
}

/** @param {string} cause */
const broken = (cause) =>
  fail(
    `Tableside could not start (${cause}). A download may be broken: check the connection ` +
      "and try again. Your characters are untouched.",
  );

/** @param {ErrorEvent} event */
function onError(event) {
  // A damaged portrait on the last sheet does not stop the start.
  if (!(event.target instanceof HTMLImageElement)) broken(event.message ?? "a file is missing");
}

function stillWorking() {
  clearTimeout(watchdog);
  watchdog = setTimeout(broken, STALLED_MS, "nothing has arrived for a long time");
}

/** @param {number} bytes */
async function advance(bytes) {
  await parsed;
  if ("ready" in root.dataset) return;
  progress().max = Object.values(sizes).reduce((sum, size) => sum + size);
  progress().value += bytes;
  stillWorking();
}

// Pyodide needs Safari 16.4, which is also when regular expressions learnt to look behind.
function isRecent() {
  try {
    return Boolean(new RegExp("(?<=a)") && WebAssembly.Tag && HTMLDialogElement && DecompressionStream);
  } catch {
    return false;
  }
}

// A broken file may sit in the browser's cache, so trying again goes past it.
async function tryAgain() {
  await Promise.allSettled(Object.keys(sizes).map((path) => fetch(path, { cache: "reload" }).then((r) => r.blob())));
  location.reload();
}

function showWaiting() {
  if (root.dataset.boot === "failed") return;
  words().textContent = "Setting the table…";
  progress().hidden = false;
  showLastSheet();
}

// A hidden tab has no frames.
const painted = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, document.hidden ? 0 : LONGEST_FRAME_MS);
  });

function start() {
  root.dataset.boot = "loading";
  if (location.protocol === "file:") {
    return fail(
      "Tableside cannot run straight from a file. Put this folder on any web host, or run " +
        "“python3 -m http.server” in it and open the address that it prints.",
    );
  }
  if (!isRecent()) {
    return fail(
      "This browser is too old for Tableside, or has WebAssembly turned off. " +
        "Use Safari 16.4 or later, or a current Chrome, Edge or Firefox.",
    );
  }
  const shown = parsed.then(showWaiting);
  // The last sheet comes first, since reading and compiling Python would hold it up.
  download(sizes, hasLastSheet() ? shown.then(painted) : Promise.resolve(), advance, broken);
  stillWorking();
  addEventListener("error", onError, true);
  addEventListener("unhandledrejection", (event) => broken(event.reason?.message ?? "an error"));
  addEventListener("py:done", () => broken("Python stopped"), true);
  applyTheme();
  resume();
}

function ready() {
  clearTimeout(watchdog);
  leaveLastSheet();
  delete root.dataset.boot;
  root.dataset.ready = "";
  region("boot").remove();
  watchOffline();
}

Object.assign(window, { tableside: { ...shell, ready } });
start();
