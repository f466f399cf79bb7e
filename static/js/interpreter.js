// Pyodide as PyScript loads it, with a start-up cost and a crash taken out.
import { loadPyodide as load } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

export { version } from "pyodide";

/** @param {Parameters<typeof load>[0]} options */
export async function loadPyodide(options) {
  // Chromium can crash the tab if it samples memory while Python is on a switched stack (JSPI).
  // Nothing here needs one, and Pyodide does without wherever this is missing.
  delete WebAssembly.Suspending;
  // No package is ever installed, so the index of packages need not be fetched.
  const lockFileContents = JSON.stringify({ info, packages: {} });
  return load({ ...options, lockFileContents });
}
