// The six faces: where they lie in a picture, and how their turns are said.
import type { Colour, Net } from "./protocol";
import { times, type Vector, X, Y, Z } from "./vector";

export interface Face {
  letter: string;
  name: string;
  normal: Vector;
  /** The ways in which its rows and its columns run. */
  right: Vector;
  down: Vector;
  /** What its layer is called, and where that goes clockwise and anticlockwise. */
  words: [layer: string, clockwise: string, anticlockwise: string];
}

const [LEFT, DOWN, BACK] = [times(X, -1), times(Y, -1), times(Z, -1)];
const [AWAY, TOWARDS] = ["up, away from you", "down, towards you"];
const [LEFTWARDS, RIGHTWARDS] = ["to the left", "to the right"];

const face = (
  letter: string,
  name: string,
  [normal, right, down]: [Vector, Vector, Vector],
  words: Face["words"],
): Face => ({ letter, name, normal, right, down, words });

/** In the order of the stickers. */
export const FACES = [
  face("U", "top", [Y, X, Z], ["top layer", LEFTWARDS, RIGHTWARDS]),
  face("R", "right", [X, BACK, DOWN], ["right side", AWAY, TOWARDS]),
  face("F", "front", [Z, X, DOWN], ["front", "clockwise", "anticlockwise"]),
  face("D", "bottom", [DOWN, X, BACK], ["bottom layer", RIGHTWARDS, LEFTWARDS]),
  face("L", "left", [LEFT, Z, DOWN], ["left side", TOWARDS, AWAY]),
  face(
    "B",
    "back",
    [BACK, LEFT, DOWN],
    ["back", "so that its top goes left", "so that its top goes right"],
  ),
];

export const faceOf = (letter: string) => FACES.find((it) => it.letter === letter)!;

/** The colour of its fixed centre, if the cube has those. */
export function centre({ size, colours, palette }: Net, of: Face): Colour | undefined {
  return palette[colours[(FACES.indexOf(of) + 0.5) * size * size - 0.5] ?? -1];
}

export interface Turn {
  face: Face;
  /** Clockwise. */
  quarters: 1 | 2 | -1;
}

/** For a move of a solution, such as `R'`. */
export const turnOf = (move: string): Turn => ({
  face: faceOf(move[0]!),
  quarters: move[1] === "2" ? 2 : move[1] === "'" ? -1 : 1,
});
