// Runs bytecode.py in Pyodide, because bytecode must come from the Python that will load it.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { loadPyodide } from "pyodide";

const [runtime, app, sources] = process.argv.slice(2);
const env = { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });

function bring(path, folder) {
  const target = `${folder}/${basename(path)}`;
  const isFolder = statSync(path).isDirectory();
  pyodide.FS.mkdirTree(isFolder ? target : folder);
  if (isFolder) pyodide.mountNodeFS(target, path);
  else pyodide.FS.writeFile(target, readFileSync(path));
}

for (const path of JSON.parse(sources)) bring(path, "/app");
bring("node_modules/@pyscript/core/src/stdlib/pyscript", "/runtime");
bring("py/bundles.py", pyodide.FS.cwd());
try {
  pyodide.runPython(readFileSync("tools/bytecode.py", "utf8"));
} catch (error) {
  // Left to itself, Node would quote Pyodide's one line of source, a megabyte long, above the traceback.
  console.error(error.message);
  process.exit(1);
}
// Not named .gz, which some hosts would unpack on the way. downloads.js does that.
const pack = (from, to) => writeFileSync(`${to}.packed`, gzipSync(pyodide.FS.readFile(from), { level: 9 }));
pack("/tmp/stdlib.zip", `${runtime}/python_stdlib.zip`);
pack("/tmp/app.bundle", `${app}/app.bundle`);
