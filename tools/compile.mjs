// Runs bytecode.py in Pyodide, because bytecode must come from the Python that will load it.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { loadPyodide } from "pyodide";

const [runtime, app, sources] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });

function bring(path, folder) {
  const target = `${folder}/${basename(path)}`;
  const isFolder = statSync(path).isDirectory();
  pyodide.FS.mkdirTree(isFolder ? target : folder);
  if (isFolder) pyodide.mountNodeFS(target, path);
  else pyodide.FS.writeFile(target, readFileSync(path));
}

for (const path of JSON.parse(sources)) bring(path, "/app");
bring("node_modules/@pyscript/core/src/stdlib/pyscript", "/runtime");
pyodide.runPython(readFileSync("tools/bytecode.py", "utf8"));
writeFileSync(`${runtime}/python_stdlib.zip`, pyodide.FS.readFile("/tmp/stdlib.zip"));
writeFileSync(`${app}/app.zip`, pyodide.FS.readFile("/tmp/app.zip"));
