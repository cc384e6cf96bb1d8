// Draws the cube in three dimensions, with an arrow on the layer that turns next.
import { type Child, fill, inkOn, set, svg } from "./dom";
import { FACES, type Face, type Turn } from "./faces";
import type { Net } from "./protocol";
import { cross, dot, rotate, sum, times, type Vector, X, Y } from "./vector";

/** In degrees: first about the upright axis, with the left side coming forward; then top forward. */
export type Pose = [yaw: number, pitch: number];

export interface Scene {
  net: Net;
  /** Where the eye is. */
  camera: Pose;
  /** How the whole cube is turned in the hands. */
  hold?: Pose;
  /** The turn to draw an arrow for. */
  next?: Turn;
  /** A layer that stands so many degrees clockwise of its place. */
  tilt?: [Face, number];
  marked?: number[];
  hasLabels?: boolean;
}

/** It shows the top, the front and the right. */
export const USUAL_CAMERA: Pose = [-33, 29];

/** Letters on a larger cube would be too small to read. */
const LARGEST_LETTERED = 4;

const posed = (point: Vector, [yaw, pitch]: Pose) => rotate(rotate(point, Y, yaw), X, pitch);

/** The eye's distance from the middle, in half widths of the cube. */
const DISTANCE = 12;

function flat([x, y, z]: Vector) {
  const scale = (100 * DISTANCE) / (DISTANCE - z);
  return [(scale * x).toFixed(1), (-scale * y).toFixed(1)] as const;
}

/** Whether the eye is in front of the plane that lies `height` along `normal`, as the eye has it. */
const isSeen = (normal: Vector, height = 1) => normal[2] * DISTANCE > height;

/** The view from one of the eight corners that shows most of `stickers`, and then of `others`. */
export function cameraFor(net: Net, stickers: number[], others: number[]): Pose {
  const [yaw, pitch] = USUAL_CAMERA;
  const yaws = [yaw, -yaw, 180 + yaw, 180 - yaw];
  const cameras = [pitch, -pitch].flatMap((down) => yaws.map((round): Pose => [round, down]));
  const normal = (sticker: number) => FACES[Math.floor(sticker / net.size ** 2)]!.normal;
  const seen = (some: number[], camera: Pose) =>
    some.filter((it) => isSeen(posed(normal(it), camera))).length;
  return cameras.toSorted(
    (a, b) => seen(stickers, b) - seen(stickers, a) || seen(others, b) - seen(others, a),
  )[0]!;
}

export class Solid {
  private frame = 0;
  /** What a running animation ends in. */
  private end?: Scene;

  constructor(readonly element: SVGElement) {}

  /** Ends any animation. */
  draw(scene: Scene) {
    cancelAnimationFrame(this.frame);
    this.end = undefined;
    this.render(scene);
  }

  /** Lets an animation run to its end first. */
  redraw(scene: Scene) {
    if (this.end) this.end = scene;
    else this.draw(scene);
  }

  private render(scene: Scene) {
    const view = (point: Vector) => posed(posed(point, scene.hold ?? [0, 0]), scene.camera);
    set(this.element, { viewBox: scene.hasLabels ? "-190 -180 380 360" : "-170 -170 340 340" });
    fill(
      this.element,
      ...blocks(scene, view),
      scene.next && arrow(scene.next, scene.net.size, view),
      ...(scene.hasLabels ? labels(view) : []),
    );
  }

  /** Draws `during` with a share that grows from 0 to 1, and then `end`. */
  animate(milliseconds: number, during: (share: number) => Scene, end: Scene) {
    if (matchMedia("(prefers-reduced-motion)").matches) return this.draw(end);
    cancelAnimationFrame(this.frame);
    this.end = end;
    const start = performance.now();
    const next = () => {
      const share = (performance.now() - start) / milliseconds;
      if (share >= 1) return this.draw(this.end!);
      this.render(during(share * share * (3 - 2 * share)));
      this.frame = requestAnimationFrame(next);
    };
    next();
  }
}

type View = (point: Vector) => Vector;

/** The layer that turns and the rest are two boxes. The nearer one is drawn last. */
function blocks(scene: Scene, view: View): Child[] {
  const { normal } = scene.tilt?.[0] ?? scene.next?.face ?? FACES[0]!;
  const cut = 1 - 2 / scene.net.size;
  const tilted = (point: Vector) => view(rotate(point, normal, -(scene.tilt?.[1] ?? 0)));
  const layer = svg("g", {}, ...box(scene, normal, [cut, 1], tilted));
  const rest = svg("g", {}, ...box(scene, normal, [-1, cut], view));
  return isSeen(view(normal), cut) ? [rest, layer] : [layer, rest];
}

/** The sides that face the eye, of the part of the cube between two heights along `axis`. */
function box(scene: Scene, axis: Vector, [low, high]: [number, number], view: View): Child[] {
  const { size, colours, palette } = scene.net;
  const clamped = (point: Vector) => {
    const height = dot(point, axis);
    return sum(point, times(axis, Math.min(high, Math.max(low, height)) - height));
  };
  return FACES.flatMap(({ normal, right, down }, face) => {
    if (!isSeen(view(normal), dot(clamped(normal), normal))) return [];
    const square = (middle: Vector, half: number) =>
      [-1, 1, 1, -1].map((x, at) =>
        sum(middle, times(right, x * half), times(down, at < 2 ? -half : half)),
      );
    const points = (corners: Vector[]) => corners.map((corner) => flat(view(corner))).join(" ");
    const shapes = [
      svg("polygon", { class: "body", points: points(square(normal, 1).map(clamped)) }),
    ];
    for (let at = 0; at < size * size; at++) {
      const [x, y] = [at % size, Math.floor(at / size)].map((it) => (2 * it + 1) / size - 1);
      const middle = sum(normal, times(right, x!), times(down, y!));
      if (dot(middle, axis) < low || dot(middle, axis) > high) continue;
      const index = face * size * size + at;
      const colour = palette[colours[index] ?? -1];
      const attributes = {
        class: scene.marked?.includes(index) ? "marked" : "",
        points: points(square(middle, 0.88 / size)),
        fill: colour?.hex ?? "#6b6e7a",
        "data-sticker": index,
      };
      shapes.push(svg("polygon", attributes));
      if (colour && scene.hasLabels && size <= LARGEST_LETTERED) {
        const [left, top] = flat(view(middle));
        const place = { x: left, y: top, fill: inkOn(colour.hex), "font-size": 54 / size };
        shapes.push(svg("text", place, colour.letter));
      }
    }
    return shapes;
  });
}

/** It runs along the two strips of the layer that can be seen, the way that their stickers go. */
function arrow({ face: { normal }, quarters }: Turn, size: number, view: View) {
  const sides = FACES.map((face) => face.normal);
  const seen = sides.filter((side) => dot(side, normal) === 0 && isSeen(view(side)));
  if (dot(cross(normal, seen[0]!), seen[1]!) * quarters > 0) seen.reverse();
  const [from, to] = seen as [Vector, Vector];
  const at = (towardsFrom: number, towardsTo: number, aside = 0) =>
    flat(
      view(
        sum(times(normal, 1 - 1 / size + aside), times(from, towardsFrom), times(to, towardsTo)),
      ),
    );
  const edge = (side: number) => [
    at(1, -0.8, side * 0.06),
    at(1, 1, side * 0.06),
    at(-0.3, 1, side * 0.06),
    at(-0.3, 1, side * 0.27),
  ];
  const points = [...edge(1), at(-0.95, 1), ...edge(-1).toReversed()].join(" ");
  return svg(
    "g",
    { class: "arrow" },
    svg("polygon", { points }),
    quarters === 2 && svg("text", { x: 150, y: -145 }, "2×"),
  );
}

/** The name of each face in sight, beyond the edge of it that is part of the outline. */
function labels(view: View): Child[] {
  const lid = isSeen(view(Y)) ? 1 : -1;
  return FACES.map(({ normal, name }) => {
    const beside = sum(times(normal, 1.3), times(Y, -1.2 * lid));
    const [x, y] = normal[1] ? [0, -163 * lid] : flat(view(beside));
    return isSeen(view(normal)) && svg("text", { class: "label", x, y }, name);
  });
}
