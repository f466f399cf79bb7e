// The page's JavaScript, CSS and icons, or the service worker. Called by build.py.
import { resolveObjectURL } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import { build } from "esbuild";

const [part, site, precache] = process.argv.slice(2);

const bundle = (source, outfile, options = {}) =>
  build({
    entryPoints: [`static/${source}`],
    outfile: `${site}/${outfile}`,
    bundle: true,
    minify: true,
    loader: { ".woff2": "file" },
    ...options,
  });

// qr-scanner starts its reader from a blob, which the page's policy forbids. So it becomes a file.
async function readerSource() {
  globalThis.Worker = class {
    constructor(address) {
      this.source = resolveObjectURL(address).text();
    }
  };
  const module = readFileSync("node_modules/qr-scanner/qr-scanner-worker.min.js", "base64");
  const { createWorker } = await import(`data:text/javascript;base64,${module}`);
  // Its table of alignment patterns is wrong for QR version 23, which it then cannot read.
  const [source, wrong] = [await createWorker().source, "[6,30,54,74,102]"];
  if (!source.includes(wrong)) throw new Error("qr-scanner has changed: see if version 23 still needs mending.");
  return source.replace(wrong, "[6,30,54,78,102]");
}

if (part === "worker") {
  await bundle("js/sw.js", "sw.js", { define: { PRECACHE: precache } });
} else {
  // An old browser must get far enough to say that it is too old.
  await bundle("js/boot.js", "app/boot.js", { target: "es2017" });
  await bundle("js/interpreter.js", "runtime/interpreter.js", { format: "esm", external: ["node:*", "ws"] });
  await bundle("css/app.css", "app/app.css", { target: ["safari16.4", "chrome111", "firefox121"] });
  writeFileSync(`${site}/app/reader.js`, await readerSource());
  for (const value of [180, 192, 512]) {
    const icon = new Resvg(readFileSync("static/icon.svg"), {
      fitTo: { mode: "width", value },
      font: { loadSystemFonts: false },
    });
    writeFileSync(`${site}/icon-${value}.png`, icon.render().asPng());
  }
}
