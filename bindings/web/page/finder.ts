// Searches for other algorithms, or for the best cross, and shows each as it is found.
import { describe, search } from "./ask";
import { byId, copyable, count, fill, html, say } from "./dom";
import type { FindProgress } from "./protocol";
import { form, text, value } from "./store";

const [results, status] = [byId("found"), byId("find-status")];

/** The first are the shortest, so those that have come are worth keeping if it is cancelled. */
async function find(stage: string) {
  clearFinder();
  say(status, "Searching…");
  const onProgress = ({ atLeast, found, isForSolver }: FindProgress) => {
    if (found) {
      const length = html(
        "b",
        { class: "badge", title: count(found.length, "move") },
        `${found.length}`,
      );
      results.append(
        html("li", {}, length, found.length ? copyable(found.sequence) : "No move is needed."),
      );
    }
    const advice = isForSolver
      ? " This may take very long: the Cube view solves any cube at once."
      : "";
    say(status, `Trying ${count(atLeast, "move")}…${advice}`);
  };
  const moves = byId<HTMLInputElement>("find-moves").value;
  const request = {
    question: "find",
    input: text(),
    detail: stage,
    form: { ...form(), moves },
  } as const;
  const reply = await search.ask(request, onProgress);
  if ("answer" in reply)
    say(status, `The ${reply.answer === 1 ? "only one" : `${reply.answer} shortest`}.`);
  else fill(status, ...describe({ message: reply.problem.message, help: reply.problem.help }));
}

byId("find-same").addEventListener("click", () => find(""));
byId("find-cross").addEventListener("click", () => find(byId<HTMLSelectElement>("cross").value));

/** For a new text, or new options. */
export function clearFinder() {
  search.drop();
  fill(results);
  fill(status);
  const size = Number(value("size") || 3);
  byId("finder").hidden = size > 3;
  byId("cross-bar").hidden = size < 3;
}
