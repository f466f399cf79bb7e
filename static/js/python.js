// Starts Python with the app installed: from a snapshot if there is one, or else making one.
import { script } from "./elements.js";
import { quietly } from "./quietly.js";
import * as snapshot from "./snapshot.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

let allowed = false;
/** @type {Promise<ArrayBuffer | undefined> | undefined} */
let kept;
/** Whether a fault from now on may be a snapshot's. */
export let restsOnSnapshot = false;

/** @param {Promise<unknown>} turn The reading waits for this. */
export function lookForSnapshot(turn) {
  allowed = snapshot.claim();
  if (allowed) kept = turn.then(snapshot.read).catch(() => undefined);
}

/** @param {(options: object) => Promise<Pyodide>} load */
export async function startPython(load) {
  const memory = await kept;
  [kept, restsOnSnapshot] = [undefined, Boolean(memory)];
  const pyodide = await (memory ? load({ _loadSnapshot: memory }) : afresh(load));
  // While it makes a snapshot, Pyodide shows Python the window through a proxy, which the DOM refuses.
  if (restsOnSnapshot) pyodide.registerJsModule("js", window);
  return pyodide;
}

/** @param {(options: object) => Promise<Pyodide>} load */
async function afresh(load) {
  const bundle = fetch(new URL("app.bundle", script.src)).then((response) => response.arrayBuffer());
  const pyodide = await load({ _makeSnapshot: allowed });
  pyodide.FS.writeFile("/app.bundle", new Uint8Array(await bundle));
  pyodide.runPython("import sitecustomize; sitecustomize.install_file('/app.bundle')");
  if (allowed) {
    restsOnSnapshot = true;
    pyodide.runPython("from tableside.ui.screens import warming; warming.warm()");
    quietly(() => snapshot.keep(/** @type {Uint8Array<ArrayBuffer>} */ (pyodide.makeMemorySnapshot())).catch(() => {}));
  }
  return pyodide;
}
