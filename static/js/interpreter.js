// Pyodide as PyScript loads it, with two start-up costs and a crash taken out.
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
  const pyodide = await load({ ...options, lockFileContents });
  // PyScript begins by writing out its Python source, which the build has already compiled.
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = (code, ...rest) => runPythonAsync(code.replace(/^_path\.write_text\(.*$/gm, ""), ...rest);
  return pyodide;
}
