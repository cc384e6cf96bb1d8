// Puts the styles, the scripts and the WebAssembly into one HTML file.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

function bundle(entry, define = {}) {
  const options = {
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: "firefox115",
    define,
  };
  return buildSync({ entryPoints: [entry], ...options }).outputFiles[0].text;
}

// Packed before it is encoded, it is a third of the size on disk, and smaller on the wire too.
const wasm = readFileSync("target/glue/cubeorder_web_bg.wasm.gz");
const style = bundle("page/style.css") + bundle("page/cube.css");
const script = bundle("page/main.ts", { WORKER: JSON.stringify(bundle("page/worker.ts")) });

// The browser itself then refuses any request, and any script but this one.
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
const policy =
  `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(style)}; ` +
  "worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'";

const parts = {
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  style: `<style>${style}</style>`,
  script:
    `<script id="wasm" type="text/plain">${wasm.toString("base64")}</script>` +
    `<script>${script}</script>`,
};
const page = readFileSync("page/index.html", "utf8").replace(
  /<!-- (\w+) -->/g,
  (_, name) => parts[name],
);
mkdirSync("dist", { recursive: true });
writeFileSync("dist/cubeorder.html", page);
console.log(`dist/cubeorder.html: ${Math.round(gzipSync(page).length / 1000)} KB gzipped`);
