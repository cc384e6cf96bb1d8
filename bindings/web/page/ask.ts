// Asks about the current input, and shows what goes wrong.
import { button, byId, fill, html, number, prose } from "./dom";
import { markFault } from "./editor";
import { Engine } from "./engine";
import type { View } from "./examples";
import { OPTIONS } from "./options";
import type { Answers, Problem, Question, Setting } from "./protocol";
import { edit, file, form, store, text } from "./store";

/** The most characters that a view takes. */
export const LIMITS: Record<View, number> = { alg: 100_000, state: 100_000, sheet: 10_000_000 };

/** Answers as the user types. */
export const live = new Engine(showBusy);
/** Runs buttons and the solver, so that they hold up no keystroke. */
export const side = new Engine(showBusy);
/** Finds algorithms, while the buttons still work. */
export const search = new Engine(showBusy);
const engines = [live, side, search];

function showBusy() {
  const isBusy = engines.some(({ isSlow }) => isSlow);
  byId("busy").hidden = !isBusy;
  fill(byId("busy-text"), isBusy && "Working…");
}

byId("cancel").addEventListener("click", () => {
  for (const engine of engines) if (engine.isSlow) engine.stop("cancelled");
});

export function tooLong(view: View, what = "the text"): Problem {
  return { message: `${what} is longer than the limit of ${number(LIMITS[view])} characters` };
}

/** The answer, or nothing once its problem is shown. It never settles for a stale question. */
export async function ask<Q extends Question>(
  engine: Engine,
  question: Q,
  detail = "",
  input: string | Uint8Array = file()?.bytes ?? text(),
): Promise<Answers[Q] | undefined> {
  engine.drop();
  const reply =
    input.length > LIMITS[store.view]
      ? { problem: tooLong(store.view) }
      : await engine.ask({ question, input, detail, form: form() });
  if (engine === live) byId(store.view).inert = "problem" in reply;
  if (engine === live && "answer" in reply) byId(store.view).classList.add("shown");
  if (engine === live || "problem" in reply) showProblem("problem" in reply ? reply.problem : null);
  return "answer" in reply ? reply.answer : undefined;
}

export function settingButton({ option, value }: Setting) {
  const name = OPTIONS[option]?.label.toLowerCase() ?? option;
  const words = value ? `Set ${name} to ${value}` : `Reset ${name}`;
  return button(() => edit({ [option]: value }), {}, words);
}

export function describe({ message, help, fixes = [], settings = [], isPassing }: Problem) {
  const offers = fixes.map(({ text: fixed, edit: [removed, added], meaning }) => {
    const apply = () => {
      edit({ [store.view]: fixed });
      byId("text").focus();
    };
    const [verb, part] = added.trim() ? ["Write ", added] : ["Remove ", removed];
    return button(apply, {}, verb, html("code", {}, part.trim()), ` for ${meaning}`);
  });
  offers.push(...settings.map(settingButton));
  if (isPassing) offers.push(button(() => store.onChange(false), {}, "Try again"));
  return [
    html("p", { class: "cause" }, ...prose(message)),
    help && html("p", {}, ...prose(help)),
    offers.length > 0 && html("div", { class: "bar" }, ...offers),
  ];
}

export function showProblem(problem: Problem | null) {
  fill(byId("problem"), ...(problem ? describe(problem) : []));
  markFault(problem);
}
