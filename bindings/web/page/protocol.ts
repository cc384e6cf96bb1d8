// What the page asks the library, and what comes back. `../src` is the other side.

/** The text of each field, by its name in the address. */
export type Form = Record<string, string>;

export interface Request<Q extends Question = Question> {
  question: Q;
  /** A text, or the bytes of a file. */
  input: string | Uint8Array;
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
  /** The number that were found. Each has come as a `FindProgress`. */
  find: number;
  sheet: Sheet;
  /** Each character is one byte. */
  download: { extension: string; bytes: string };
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
  fixes?: { text: string; edit: [removed: string, added: string]; meaning: string }[];
  settings?: Setting[];
  /** Whether asking again may succeed. */
  isPassing?: boolean;
}

export interface Colour {
  /** What stands for it in the text of a state. */
  word: string;
  name: string;
  hex: string;
  letter: string;
}

/** For each sticker in URFDLB order, the index of its colour in the palette, or a blank. */
export type Colours = (number | null)[];

/** A cube that is too large to draw has no stickers. */
export interface Net {
  size: number;
  /** Where each sticker lies in the unfolded cross. */
  places: [row: number, column: number][];
  palette: Colour[];
  colours: Colours;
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
  /** Where each sticker of the solved cube is at this step. */
  carried: number[];
}

export interface Fault {
  message: string;
  stickers: number[];
}

export interface Repair extends Fault {
  /** The cube after it. */
  colours: Colours;
  text: string;
}

export interface Verdict {
  faults: Fault[];
  repairs: Repair[];
  facelets: string | null;
  scramble: string | null;
  isSolved: boolean;
  hasSolver: boolean;
  /** The form's solution, how much of it is done, and the cube at that point. */
  moves: string[];
  move: number;
  turned: Colours;
}

/** An unfinished cube has no verdict. */
export interface Checked {
  net: Net;
  /** What stands before each sticker in the text of the cube. */
  prefixes: string[];
  /** The place of each sticker, in words. */
  names: string[];
  verdict?: Verdict;
}

export interface Solution {
  solution: string;
  length: number;
  isShortest: boolean;
}

export interface FindProgress {
  /** All shorter lengths are done. */
  atLeast: number;
  found: { sequence: string; length: number } | null;
  isForSolver: boolean;
}

export type Status = "answered" | "right" | "wrong" | "unreadable" | "unchecked";

export interface Row {
  status: Status;
  place: string;
  label: string;
  input: string;
  answer: string;
  corrected: string | null;
}

/** Only those of a workbook have names, and a list has no cells. */
export interface Tab {
  name: string | null;
  summary: string;
  totals: [answered: number, right: number, wrong: number, unreadable: number, unchecked: number];
  rows: Row[];
  cells: [text: string, status: Status | null][][];
  isCut: boolean;
}

/** If two kinds fit, the user has to choose, and there are no tabs. */
export interface Sheet {
  kinds: string[];
  tabs: Tab[];
  notes: string[];
  settings: Setting[];
  problem: Problem | null;
}
