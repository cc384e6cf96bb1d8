// The Cube view.
import { ask, live, side } from "./ask";
import { showDiagnosis } from "./diagnosis";
import { all, byId, count, fact, fill, html, prose, say, set } from "./dom";
import { focusPainter, isPaintedHere, showPainter } from "./painter";
import { showPlayer } from "./player";
import type { Checked, Solution, Verdict } from "./protocol";
import { form, replace, step, text, value } from "./store";

let cube: Checked | undefined;
/** Whether the cards speak of the cube in the store. Stepping leaves most of them as they are. */
let isTold = false;
let isSolving = false;
/** The shortest that the search has found. It replaces the one on show only if the user says so. */
let best: Solution | undefined;
/** Whether to bring the next cube into view. */
let isAwaited = false;

/** The size of the cube on show, which the next new one has too. */
export const cubeSize = () => cube?.net.size ?? 3;

export async function startCube(kind: string, size = cubeSize()) {
  const seed = `${crypto.getRandomValues(new BigUint64Array(1))}`;
  const start = await ask(side, "start", `${size}`, kind === "scramble" ? seed : kind);
  if (start) replace({ state: start.text, scramble: start.scramble, layout: "" });
}

for (const element of all("[data-start]")) {
  element.addEventListener("click", () => {
    isAwaited = element.dataset.start === "blank";
    void startCube(element.dataset.start!);
  });
}

byId("shorter").addEventListener("click", async () => {
  fill(byId("search-end"));
  while (!best?.isShortest) {
    const detail = `${best?.length ?? cube?.verdict?.moves.length}`;
    const reply = await side.ask({ question: "solve", input: text(), detail, form: form() });
    if ("problem" in reply) return fill(byId("search-end"), ...prose(reply.problem.message));
    best = reply.answer;
    showSearch(cube!.verdict!);
  }
});
byId("take").addEventListener("click", () => step({ solution: best!.solution, move: "" }));

/** How far a cube has come: not finished, finished, or solvable too. */
const stage = (verdict?: Verdict) => (!verdict ? 0 : verdict.faults.length > 0 ? 1 : 2);

export async function showCube(isStep: boolean) {
  if (!isStep) [best, isSolving, isTold] = [undefined, false, false];
  const checked = await ask(live, "check");
  if (!checked) return;
  const [{ verdict, net }, before] = [checked, cube];
  cube = checked;
  byId("outcome").hidden = !verdict && net.colours.length > 0;
  byId("player").hidden = stage(verdict) !== 2;
  byId("diagnosis").hidden = stage(verdict) !== 1;
  showVerdict(verdict);
  if (verdict && stage(verdict) === 2) {
    showPlayer({ ...net, colours: verdict.turned }, verdict.moves, verdict.move);
    showSearch(verdict);
  }
  if (!isTold) {
    isTold = true;
    tell(checked);
    const isFollowed = !before && !!verdict?.move;
    const hasAdvanced = isPaintedHere() && stage(verdict) > stage(before?.verdict);
    if (isFollowed || hasAdvanced) reveal("outcome");
  }
  if (stage(verdict) === 2 && verdict!.hasSolver && !verdict!.isSolved) await solve();
}

function reveal(id: string) {
  const { top, bottom } = byId(id).getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) byId(id).scrollIntoView();
}

function tell(checked: Checked) {
  const { verdict, net } = checked;
  showPainter(checked, verdict?.faults.flatMap(({ stickers }) => stickers) ?? []);
  if (verdict && stage(verdict) === 1) showDiagnosis(net, verdict, () => reveal("outcome"));
  const row = (name: string, it?: string | null) =>
    it && fact(name, html("code", { class: "copy" }, it));
  fill(byId("state-facts"), row("Scramble", verdict?.scramble), row("Facelets", verdict?.facelets));
  say(
    byId("search-end"),
    verdict?.hasSolver ? "" : "Solutions are found for the 2×2×2 and the 3×3×3.",
  );
  if (isAwaited && !verdict) {
    reveal("painter");
    focusPainter();
  }
  isAwaited = false;
}

/** The solution goes into the address, so that a reload or a link finds the same one. */
async function solve() {
  if (value("solution") || isSolving) return;
  isSolving = true;
  best = await ask(side, "solve");
  if (best) step({ solution: best.solution, move: "" });
}

function showVerdict(verdict?: Verdict) {
  set(byId("verdict"), { class: `verdict ${["", "wrong", "right"][stage(verdict)]}` });
  const turns = verdict?.moves.length ? ` in ${count(verdict.moves.length, "turn")}` : "";
  const yes = verdict?.isSolved ? "It is solved already" : `It can be solved${turns}`;
  say(byId("verdict"), ["Too large to paint here", "It cannot be solved", yes][stage(verdict)]!);
}

function showSearch({ moves }: Verdict) {
  const isBetter = best !== undefined && best.length < moves.length;
  byId("shorter").hidden = moves.length === 0 || !!best?.isShortest;
  byId("take").hidden = !isBetter;
  if (isBetter) say(byId("take"), `Start again with ${count(best!.length, "turn")}`);
  if (best?.isShortest)
    say(byId("search-end"), isBetter ? "That is the shortest." : "No solution is shorter.");
}
