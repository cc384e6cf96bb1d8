// Points in space: x to the right, y upwards, and z towards the eye.

export type Vector = [x: number, y: number, z: number];

export const X: Vector = [1, 0, 0];
export const Y: Vector = [0, 1, 0];
export const Z: Vector = [0, 0, 1];

export const times = ([x, y, z]: Vector, factor: number): Vector => [
  x * factor,
  y * factor,
  z * factor,
];

export const sum = (...vectors: Vector[]) =>
  vectors.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Anticlockwise as seen from the tip of `axis`, which has length 1. */
export function rotate(point: Vector, axis: Vector, degrees: number): Vector {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const along = times(axis, dot(axis, point) * (1 - cos));
  return sum(times(point, cos), times(cross(axis, point), sin), along);
}
