// The page's JavaScript, CSS and icons, or the service worker. Called by build.py.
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

if (part === "worker") {
  await bundle("js/sw.js", "sw.js", { define: { PRECACHE: precache } });
} else {
  // An old browser must get far enough to say that it is too old.
  await bundle("js/boot.js", "app/boot.js", { target: "es2017" });
  await bundle("js/interpreter.js", "runtime/interpreter.js", { format: "esm", external: ["node:*", "ws"] });
  await bundle("css/app.css", "app/app.css");
  for (const value of [180, 192, 512]) {
    const icon = new Resvg(readFileSync("static/icon.svg"), {
      fitTo: { mode: "width", value },
      font: { loadSystemFonts: false },
    });
    writeFileSync(`${site}/icon-${value}.png`, icon.render().asPng());
  }
}
