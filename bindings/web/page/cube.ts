// The Cube view.
import { ask, live, side } from "./ask";
import { all, button, byId, capital, count, fill, html, pointable, prose, say } from "./dom";
import { picture, showPainting } from "./painter";
import type { Checked, Solution, Verdict } from "./protocol";
import { Stepper } from "./stepper";
import { form, store, text, update } from "./store";

const stepper = new Stepper(byId("solution-moves"), "move", 0);

/** That of the cube on show. */
let solution: Solution | undefined;
let isSolving = false;
/** Whether the cards speak of the cube on show. Stepping leaves them as they are. */
let isTold = false;

/** The size of the cube on show, which the next new one has too. */
export const cubeSize = () => picture.net.size || 3;

export async function startCube(kind: string, size = cubeSize()) {
  const seed = `${crypto.getRandomValues(new BigUint64Array(1))}`;
  const start = await ask(side, "start", `${size}`, kind === "scramble" ? seed : kind);
  if (start) update({ state: start.text, scramble: start.scramble, layout: "" });
}

for (const element of all("[data-start]")) {
  element.addEventListener("click", () => startCube(element.dataset.start!));
}

// Each shorter solution is shown as it is found, so cancelling loses nothing.
byId("shorter").addEventListener("click", async () => {
  fill(byId("search-end"));
  while (solution && !solution.isShortest) {
    const reply = await side.ask({
      question: "solve",
      text: text(),
      detail: `${solution.length}`,
      form: form(),
    });
    if ("problem" in reply) return fill(byId("search-end"), ...prose(reply.problem.message));
    solution = reply.answer;
    update({ move: "" }, "step");
  }
});

export async function showCube(isStep: boolean) {
  if (!isStep) [solution, isSolving, isTold] = [undefined, false, false];
  const checked = await ask(live, "check", solution?.solution);
  if (!checked) return;
  const { verdict, net } = checked;
  const faulty = verdict?.faults.flatMap(({ stickers }) => stickers) ?? [];
  const isSolvable = verdict?.faults.length === 0;
  showPainting(checked, faulty);
  if (!isTold) {
    isTold = true;
    fill(byId("search-end"));
    const marking = (element: HTMLElement, stickers: number[]) =>
      pointable(element, (isOn) => picture.mark(isOn && stickers.length ? stickers : faulty, isOn));
    fill(
      byId("verdict"),
      ...(verdict ? describeVerdict(verdict, marking) : describeUnfinished(checked)),
    );
    fill(byId("repairs"), ...(verdict?.repairs.length ? describeRepairs(verdict, marking) : []));
  }
  fill(byId("state-caption"), caption(net.stickers.length > 0, verdict, faulty.length > 0));
  // Stickers that have been turned are not the ones in the text.
  picture.element.classList.toggle("turned", !!verdict?.move);
  showSolution(isSolvable && verdict.hasSolver ? verdict : undefined);
  if (isSolvable && verdict.hasSolver && !solution && !isSolving) {
    isSolving = true;
    solution = await ask(side, "solve");
    if (solution) void showCube(true);
    else byId("solution").hidden = true;
  }
}

function caption(isDrawn: boolean, verdict: Verdict | undefined, hasMarks: boolean): string {
  if (!isDrawn) return "Too large to draw here.";
  if (verdict?.move) {
    const isDone = verdict.move === verdict.moves.length;
    return `${isDone ? "✓ Solved after" : "After"} ${count(verdict.move, "move")}. Go back to move 0 to paint.`;
  }
  if (hasMarks) return "Look again at the outlined stickers.";
  return "Pick a colour and tap a sticker, or type the colours.";
}

function solutionTitle(): string {
  if (!solution) return "Solving…";
  if (solution.length === 0) return "It is solved already";
  return `${solution.isShortest ? "A shortest solution" : "Solution"}: ${count(solution.length, "move")}`;
}

function showSolution(verdict?: Verdict) {
  byId("solution").hidden = !verdict;
  say(byId("solution-title"), solutionTitle());
  byId("solution-moves").hidden = !solution?.length;
  byId("shorter").hidden = solution?.isShortest ?? true;
  if (verdict) stepper.show(verdict.move, verdict.moves.length, verdict.moves);
}

type Marking = (element: HTMLElement, stickers: number[]) => HTMLElement;

const heading = (style: string, words: string) => html("h2", { class: `verdict ${style}` }, words);

function describeUnfinished({ painting: { colours } }: Checked) {
  const blanks = colours.reduce((sum, { left }) => sum + left, 0);
  const list = (sign: number) =>
    colours
      .filter(({ left }) => left * sign > 0)
      .map(({ name, left }) => `${left * sign} ${name}`)
      .join(", ");
  return [
    heading("", `${count(blanks, "sticker")} to paint`),
    html("p", {}, `Left: ${list(1)}.`),
    list(-1) && html("p", { class: "note" }, `Too many: ${list(-1)}.`),
  ];
}

function describeVerdict({ faults, facelets, hasSolver }: Verdict, marking: Marking) {
  if (faults.length > 0) {
    const rows = faults.map(({ kind, message, stickers }) => {
      const words = html(
        "span",
        {},
        html("b", {}, `${capital(kind.replace("-", " "))}. `),
        ...prose(message),
      );
      return stickers.length
        ? marking(html("li", { tabindex: 0 }, words), stickers)
        : html("li", {}, words);
    });
    return [heading("wrong", "No, it cannot be solved"), html("ul", { class: "rows" }, ...rows)];
  }
  const fact = (name: string, value?: string | null) =>
    value &&
    html("div", {}, html("dt", {}, name), html("dd", {}, html("code", { class: "copy" }, value)));
  return [
    heading("right", "Yes, it can be solved"),
    html("dl", {}, fact("Scramble", store.values.scramble), fact("Facelets", facelets)),
    !hasSolver && html("p", { class: "muted" }, "Solutions are found for the 2×2×2 and the 3×3×3."),
  ];
}

function describeRepairs({ repairs }: Verdict, marking: Marking) {
  const offers = repairs.map(({ message, text: state, stickers }) => {
    const apply = () => update({ state, layout: "" });
    return marking(button(apply, { class: "offer" }, ...prose(message)), stickers);
  });
  const [title, hint] =
    offers.length > 1
      ? [
          `${offers.length} repairs`,
          "Any one of these makes it solvable. Compare them with your cube.",
        ]
      : ["Repair", "One slip explains it. Compare it with your cube."];
  return [
    html("h2", {}, title),
    html("p", { class: "muted" }, hint),
    html("div", { class: "bar" }, ...offers),
  ];
}
