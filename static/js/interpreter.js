// Pyodide as PyScript loads it, with start-up costs and a crash taken out.
import { loadPyodide as load } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";

export { version } from "pyodide";

/**
 * Pyodide asks for as much memory as a snapshot holds, but its module ignores that.
 * @param {{ INITIAL_MEMORY?: number }} settings
 */
async function createPyodideModule(settings) {
  const { default: create } = await import(new URL("pyodide.asm.mjs", import.meta.url).href);
  const module = await create(settings);
  if (settings.INITIAL_MEMORY) module.growMemory(settings.INITIAL_MEMORY);
  return module;
}

/** @param {Parameters<typeof load>[0]} options */
export async function loadPyodide(options) {
  // Chromium can crash the tab if it samples memory while Python is on a switched stack (JSPI).
  // Nothing here needs one, and Pyodide does without wherever this is missing.
  delete WebAssembly.Suspending;
  // No package is ever installed, so the index of packages need not be fetched.
  const lockFileContents = JSON.stringify({ info, packages: {} });
  const settings = { ...options, lockFileContents, createPyodideModule };
  const pyodide = await tableside.startPython((more) => load({ ...settings, ...more }));
  // PyScript begins by writing out its Python source, which the build has already compiled.
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = (code, ...rest) => runPythonAsync(code.replace(/^_path\.write_text\(.*$/gm, ""), ...rest);
  return pyodide;
}
