// What must happen before Python: the theme, the last sheet, progress, and saying why it cannot start.
import { watchOffline } from "./offline.js";
import { resume, showPicture } from "./picture.js";
import { applyTheme, shell } from "./shell.js";

const STALLED_MS = 45000;
const root = document.documentElement;
const [text, progress, retry] = ["p", "progress", "button"].map((tag) =>
  document.querySelector(`#boot ${tag}`),
);
let watchdog;

function fail(message) {
  if ("ready" in root.dataset || root.dataset.boot === "failed") return;
  root.dataset.boot = "failed";
  text.textContent = message;
  progress.hidden = true;
  retry.hidden = false;
}

const broken = (cause) =>
  fail(
    `Tableside could not start (${cause}). A download may be broken: check the connection ` +
      "and try again. Your characters are untouched.",
  );

function stillWorking() {
  clearTimeout(watchdog);
  watchdog = setTimeout(broken, STALLED_MS, "nothing has arrived for a long time");
}

// Starts the big downloads now, counts their bytes, and hands them to Pyodide when it asks.
function download(sizes) {
  const fetchAnew = window.fetch;
  const started = new Map();
  const cached = navigator.serviceWorker?.controller;
  if (!cached) progress.max = Object.values(sizes).reduce((sum, size) => sum + size);

  async function count(response, path) {
    const reader = response.body.getReader();
    let arrived = 0;
    for (let part; !(part = await reader.read()).done; stillWorking()) {
      arrived += part.value.length;
      progress.value += part.value.length;
    }
    if (arrived !== sizes[path]) throw new Error("wrong size");
  }

  for (const path of Object.keys(sizes)) {
    const response = fetchAnew(path);
    started.set(new URL(path, location.href).href, response);
    response
      .then((got) => (got.ok ? cached || count(got.clone(), path) : Promise.reject()))
      .catch(() => broken(`${path.split("/").pop()} did not arrive whole`));
  }
  window.fetch = (address, ...options) => {
    const url = new URL(address, location.href).href;
    const response = started.get(url) ?? fetchAnew(address, ...options);
    started.delete(url);
    if (!started.size) window.fetch = fetchAnew;
    return response;
  };
}

// Pyodide needs Safari 16.4, which is also when regular expressions learnt to look behind.
function isRecent() {
  try {
    return Boolean(new RegExp("(?<=a)") && WebAssembly.Tag && HTMLDialogElement);
  } catch {
    return false;
  }
}

// A broken file may sit in the browser's cache, so trying again goes past it.
async function tryAgain(paths) {
  await Promise.allSettled(paths.map((path) => fetch(path, { cache: "reload" }).then((r) => r.blob())));
  location.reload();
}

function start(sizes) {
  root.dataset.boot = "loading";
  retry.onclick = () => tryAgain(Object.keys(sizes));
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
  download(sizes);
  stillWorking();
  addEventListener("error", (event) => broken(event.message ?? "a file is missing"), true);
  addEventListener("unhandledrejection", (event) => broken(event.reason?.message ?? "an error"));
  addEventListener("py:done", () => broken("Python stopped"), true);
  applyTheme();
  resume();
  text.textContent = showPicture() ? "Waking up: the buttons will work in a moment." : "Setting the table…";
  progress.hidden = false;
}

window.tableside = {
  ...shell,
  ready() {
    clearTimeout(watchdog);
    delete root.dataset.boot;
    root.dataset.ready = "";
    document.getElementById("boot").remove();
    watchOffline();
  },
};
start(JSON.parse(document.currentScript.dataset.downloads));
