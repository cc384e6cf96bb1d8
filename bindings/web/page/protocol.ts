// What the page asks the library, and what comes back. `../src` is the other side.

/** The text of each field, by its name in the address. */
export type Form = Record<string, string>;

export interface Request<Q extends Question = Question> {
  question: Q;
  text: string;
  detail: string;
  form: Form;
}

export type Reply<A> = { answer: A } | { problem: Problem };
export type Question = keyof Answers;

export interface Answers {
  explain: Explanation;
  rewrite: string;
  picture: string;
  check: Checked;
  solve: Solution;
  start: { text: string; scramble: string };
  sheet: Sheet;
}

export interface Setting {
  option: string;
  value: string;
}

export interface Problem {
  message: string;
  help?: string | null;
  /** The text before the fault, and the fault. */
  place?: [string, string] | null;
  fixes?: { text: string; meaning: string }[];
  settings?: Setting[];
  /** Whether asking again may succeed. */
  isPassing?: boolean;
}

export interface Sticker {
  name: string;
  row: number;
  column: number;
  /** Where it stands in the text of a painting. */
  offset: number;
  symbol: string;
  colour: string | null;
  hex: string | null;
}

/** A cube that is too large to draw has no stickers. */
export interface Net {
  size: number;
  stickers: Sticker[];
}

export interface Cycle {
  kind: string;
  order: number;
  names: string[];
  twist: string | null;
  /** The indices of the places that its first sticker visits. */
  path: number[];
}

export type Until = "restored" | "solved" | "supercube";

export interface Explanation {
  sequence: string;
  until: Until;
  orders: Record<Until, number>;
  cycleOrders: number[];
  cycles: Cycle[];
  moreCycles: number;
  counts: Record<"htm" | "qtm" | "stm" | "etm", string>;
  rotation: string;
  case: string | null;
  casePicture: string | null;
  link: string | null;
  note: string | null;
  moves: string[];
  move: number;
  repeat: number;
  net: Net;
}

export interface Colour {
  name: string;
  hex: string;
  symbol: string;
  left: number;
}

export interface Verdict {
  faults: { kind: string; message: string; stickers: number[] }[];
  repairs: { message: string; text: string; stickers: number[] }[];
  facelets: string | null;
  hasSolver: boolean;
  moves: string[];
  move: number;
}

/** An unfinished net has no verdict. */
export interface Checked {
  painting: { text: string; colours: Colour[] };
  net: Net;
  verdict?: Verdict;
}

export interface Solution {
  solution: string;
  length: number;
  isShortest: boolean;
}

export interface Row {
  status: "answered" | "right" | "wrong" | "unreadable";
  place: string;
  label: string;
  input: string;
  cell: [row: number, column: number] | null;
  answer: string;
  corrected: string | null;
}

export type Kind = [value: string, words: string];

export interface Result {
  kind: Kind;
  rows: Row[];
  totals: [answered: number, right: number, wrong: number, unreadable: number];
  notes: string[];
  settings: Setting[];
  problem: Problem | null;
  download: string;
  cells: string[][] | null;
}

/** The first `fitting` of the kinds fit the text. Without a result, the user has to choose. */
export interface Sheet {
  kinds: Kind[];
  fitting: number;
  result: Result | null;
}
