// Leads through a solution: how to hold the cube, and one turn at a time.
import { byId, type Child, count, fill, html, say, set, swatch } from "./dom";
import { centre, faceOf, type Turn, turnOf } from "./faces";
import type { Net } from "./protocol";
import { Solid, USUAL_CAMERA } from "./solid";
import { Strip } from "./stepper";
import { step, value } from "./store";

const QUARTER_TURN_MS = 450;

const solid = new Solid(byId("player-cube"));
const strip = new Strip(byId("player-moves"), go);
let moves: string[] = [];
/** The number of moves that were done in the last picture. */
let drawn = 0;

function go(to: number) {
  const done = Math.max(0, Math.min(moves.length, to));
  step({ move: done ? `${done}` : "" });
  // From the words to the buttons, it fits a small phone.
  byId("turn").scrollIntoView({ block: "nearest" });
}

const goBy = (by: number) => go(Math.min(moves.length, Number(value("move"))) + by);
byId("back").addEventListener("click", () => goBy(-1));
byId("next").addEventListener("click", () => goBy(1));
byId("outcome").addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || byId("player").hidden) return;
  event.preventDefault();
  goBy(by);
});

/** An even cube has no centres to go by, so the corner in the middle of the picture stands in. */
function holding(net: Net): Child[] {
  const [top, front] = ["U", "F"].map((letter) => centre(net, faceOf(letter)));
  if (top && front) {
    return [
      "Keep the ",
      swatch(top),
      " centre on top, and the ",
      swatch(front),
      " centre facing you.",
    ];
  }
  const area = net.size ** 2;
  const corner = (index: number) => swatch(net.palette[net.colours[index]!]!);
  return [
    "Hold it so that its nearest top right corner has ",
    corner(area - 1),
    " on top, and ",
    corner(2 * area + net.size - 1),
    " facing you.",
  ];
}

function instruction({ face, quarters }: Turn): Child[] {
  const [layer, clockwise, anticlockwise] = face.words;
  const way = quarters < 0 ? anticlockwise : clockwise;
  return ["Turn the ", html("b", {}, layer), quarters === 2 && html("b", {}, " twice"), ` ${way}`];
}

/** `net` is the cube after `done` of the moves. Without moves, it is only drawn. */
export function showPlayer(net: Net, solution: string[], done: number) {
  const isSameSolution = `${solution}` === `${moves}`;
  const by = isSameSolution ? done - drawn : 0;
  [moves, drawn] = [solution, done];
  const next = moves[done] === undefined ? undefined : turnOf(moves[done]);
  const still = { net, camera: USUAL_CAMERA, hasLabels: true };
  if (Math.abs(by) === 1) {
    // The new cube, with the layer swinging in from where it was.
    const { face, quarters } = turnOf(moves[by > 0 ? done - 1 : done]!);
    const duration = QUARTER_TURN_MS * Math.sqrt(Math.abs(quarters));
    // The words for the next turn come with its arrow.
    byId("instruction").animate({ opacity: [0, 0, 0, 1] }, duration);
    solid.animate(
      duration,
      (share) => ({ ...still, tilt: [face, -by * quarters * 90 * (1 - share)] }),
      { ...still, next },
    );
  } else {
    solid.draw({ ...still, next });
  }
  solid.element.toggleAttribute("hidden", net.colours.length === 0);
  for (const id of ["hold", "instruction", "player-buttons"]) byId(id).hidden = moves.length === 0;
  strip.show(moves, done);
  if (moves.length === 0) return;
  fill(byId("hold"), ...holding(net));
  fill(
    byId("instruction"),
    html("code", {}, moves[done] ?? "✓"),
    html(
      "span",
      {},
      ...(next
        ? instruction(next)
        : [html("b", {}, "Solved!"), ` That took ${count(done, "turn")}.`]),
    ),
  );
  say(byId("progress"), next ? `Turn ${done + 1} of ${moves.length}` : "Done");
  set(byId("back"), { "aria-disabled": `${done === 0}` });
  set(byId("next"), { "aria-disabled": `${!next}` });
}
