// The options: their names in the address, their words, and their values.
import type { View } from "./examples";

export interface Option {
  label: string;
  views: View[];
  /** Each value and its words. The first is the default, which the address leaves out. */
  choices?: [value: string, words: string][];
  /** For an option that is typed: an example, and values to offer. */
  hints?: [placeholder: string, ...values: string[]];
}

const SEQUENCES: View[] = ["alg", "sheet"];

export const OPTIONS: Record<string, Option> = {
  until: {
    label: "Repeat until",
    views: SEQUENCES,
    choices: [
      ["restored", "every sticker is restored"],
      ["solved", "it looks solved"],
      ["supercube", "centres are unturned too"],
    ],
  },
  notation: {
    label: "Notation",
    views: SEQUENCES,
    choices: [
      ["auto", "automatic"],
      ["standard", "standard: R2(U) is R2 U"],
      ["contest", "contest: R2(U) is R U U"],
      ["niss", "NISS: (R) is on the inverse"],
    ],
  },
  lowercase: {
    label: "Small letters",
    views: SEQUENCES,
    choices: [
      ["", "automatic"],
      ["wide", "wide: r is Rw"],
      ["slice", "slice: r is 2R, M is all inner layers"],
      ["single", "single: r is 2R, M is the middle layer"],
      ["inverse", "inverse: r is R'"],
    ],
  },
  letters: { label: "Lettering", views: SEQUENCES, hints: ["speffz, or 24 letters", "speffz"] },
  buffer: { label: "Buffers", views: SEQUENCES, hints: ["such as UFR, UF"] },
  regrip: {
    label: "After each repeat",
    views: SEQUENCES,
    choices: [
      ["no", "hold the cube as it lies"],
      ["yes", "undo any rotation"],
    ],
  },
  layout: { label: "Layout", views: ["state"], hints: ["automatic", "urfdlb", "ulfrbd", "net"] },
  "max-moves": {
    label: "Longest solution",
    views: ["state"],
    choices: [
      ["20", "20 moves"],
      ["21", "21 moves (faster)"],
    ],
  },
};

/** A value from a link as its field spells it. One that is unknown is left for the library to refuse. */
export function respelt(name: string, value: string): string {
  if (name === "size" && /^\s*\+?\d+\s*$/.test(value)) return `${Number(value)}`;
  const choices = OPTIONS[name]?.choices ?? [];
  const at = choices.findIndex(([known]) => known === value.trim().toLowerCase());
  return at < 0 ? value : at === 0 ? "" : choices[at]![0];
}
