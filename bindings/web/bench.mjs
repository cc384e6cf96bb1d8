// Times the built page in Chromium, and cubing.js on the same inputs. See docs/web.md.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const PAGE = new URL("dist/cubeorder.html", import.meta.url).href;
const executablePath = process.env.CHROMIUM ?? `${execFileSync("which", ["chromium"])}`.trim();
const browser = await chromium.launch({ executablePath });

const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
const ms = (value) => `${value.toFixed(1)} ms`;

let seed = 1;
const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
const turn = () => "URFDLB"[random(6)] + ["", "'", "2"][random(3)];
const sequence = (moves) => Array.from({ length: moves }, turn).join(" ");

/** A new page with nothing cached, and the time from the start of loading to its first answer. */
async function open(alg = "R U") {
  const page = await browser.newPage();
  // The browser is still busy with the new tab.
  await page.waitForTimeout(500);
  await page.addInitScript(() => {
    window.answered = () =>
      new Promise((done) => {
        const observer = new MutationObserver(() => {
          if (
            !document.querySelector("#order")?.isConnected ||
            window.last === document.querySelector("#order")
          )
            return;
          window.last = document.querySelector("#order");
          observer.disconnect();
          // Reading a height makes the browser lay the page out.
          done(document.body.offsetHeight && performance.now());
        });
        observer.observe(document, { childList: true, subtree: true });
      });
    window.ready = window.answered();
  });
  await page.goto(`${PAGE}#${new URLSearchParams({ alg })}`);
  return [page, await page.evaluate(() => window.ready)];
}

async function ready() {
  for (const moves of [25, 250]) {
    const times = [];
    for (let run = 0; run < 7; run++) {
      const [page, time] = await open(sequence(moves));
      times.push(time);
      await page.close();
    }
    console.log(
      `ready, ${moves} moves: median ${ms(quantile(times, 0.5))}, worst ${ms(Math.max(...times))}`,
    );
  }
}

async function keys() {
  for (const moves of [25, 250]) {
    const [[page], times] = [await open(sequence(moves)), []];
    await page.focus("#text");
    await page.keyboard.press("Control+End");
    await page.evaluate(() => {
      addEventListener("keydown", ({ timeStamp }) => {
        window.took = window.answered().then((time) => time - timeStamp);
      });
    });
    for (let key = 0; key < 80; key++) {
      await page.keyboard.press(key % 2 ? "Backspace" : "URFDLB"[random(6)]);
      times.push(await page.evaluate(() => window.took));
      await page.waitForTimeout(50);
    }
    console.log(
      `keystroke, ${moves} moves: median ${ms(quantile(times, 0.5))}, 95% ${ms(quantile(times, 0.95))}`,
    );
    await page.close();
  }
}

/** Runs in the page's own worker, from each request to its parsed reply. */
function askAll(requests) {
  const answers = [];
  self.postMessage = ({ answer }) => answers.push(answer.solution ?? answer);
  const start = performance.now();
  for (const data of requests) dispatchEvent(new MessageEvent("message", { data }));
  return { time: performance.now() - start, answers };
}

/** cubing.js, with the function that its own worker solves with, so that it pays for no messages. */
async function openPeer() {
  const chunks = path("../../benches/peers/node_modules/cubing/dist/lib/cubing/chunks/");
  const solver = readdirSync(chunks).find((name) => /solve-3x3x3.*js$/.test(name));
  const contents = `export { cube3x3x3 } from "cubing/puzzles"; export * from "./${solver}";`;
  const options = { bundle: true, write: false, globalName: "cubing", logLevel: "error" };
  const [script] = buildSync({ stdin: { contents, resolveDir: chunks }, ...options }).outputFiles;
  const page = await browser.newPage();
  await page.addScriptTag({ content: script.text });
  return page;
}

function compare(name, ours, theirs) {
  console.log(
    `${name}: ${ms(ours)}, cubing.js ${ms(theirs)}, ${(theirs / ours).toFixed(1)} times as fast`,
  );
}

async function orders() {
  const [[page], peer] = [await open(), await openPeer()];
  for (const count of [1000, 10_000]) {
    const [ours, theirs] = [[], []];
    for (let run = 0; run < (count > 1000 ? 5 : 31); run++) {
      const lines = Array.from({ length: count }, () => sequence(25));
      // The order that cubing.js gives is that of a supercube.
      const request = {
        question: "sheet",
        input: lines.join("\n"),
        detail: "",
        form: { until: "supercube" },
      };
      const own = await page.workers()[0].evaluate(askAll, [request]);
      const saving = { ...request, question: "download" };
      const [saved] = (await page.workers()[0].evaluate(askAll, [saving])).answers;
      const other = await peer.evaluate(async (algs) => {
        const [puzzle, start] = [await window.cubing.cube3x3x3.kpuzzle(), performance.now()];
        const found = algs.map((alg) => puzzle.algToTransformation(alg).repetitionOrder());
        return { time: performance.now() - start, found };
      }, lines);
      const found = saved.bytes.match(/(?<=,)\d+(?=,)/g);
      if (`${found}` !== `${other.found}`) throw new Error("the orders differ");
      ours.push(own.time);
      theirs.push(other.time);
    }
    compare(`${count} orders`, quantile(ours, 0.5), quantile(theirs, 0.5));
  }
}

/** Each side starts afresh, so the time includes its tables. */
async function solutions() {
  for (const count of [100, 1000]) {
    const [[page], peer] = [await open(), await openPeer()];
    const algs = Array.from({ length: count }, () => sequence(100));
    const states =
      `${execFileSync(process.env.CUBEORDER ?? "cubeorder", ["apply"], { input: algs.join("\n") })}`
        .trim()
        .split("\n");
    const form = { "max-moves": "21" };
    const own = await page.workers()[0].evaluate(
      askAll,
      states.map((text) => ({ question: "solve", input: text, detail: "", form })),
    );
    const other = await peer.evaluate((all) => {
      const start = performance.now();
      window.cubing.initialize();
      const answers = all.map((state) => window.cubing.solvePattern(state));
      return { time: performance.now() - start, answers };
    }, states);
    for (const answer of [...own.answers, ...other.answers]) {
      if (!/^([URFDLB]['2]? *){1,21}$/.test(answer)) throw new Error(`no solution: ${answer}`);
    }
    compare(`${count} solutions`, own.time, other.time);
    await Promise.all([page.close(), peer.close()]);
  }
}

const parts = { ready, keys, orders, solutions };
for (const name of process.argv[2] ? process.argv.slice(2) : Object.keys(parts))
  await parts[name]();
await browser.close();
