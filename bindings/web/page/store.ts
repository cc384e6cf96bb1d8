// All that the user has entered, with its undo, kept in step with the address.
import { examples, type View } from "./examples";
import { OPTIONS, respelt } from "./options";
import type { Form } from "./protocol";

/** What holds only for the very text and options on show. Any edit clears it. */
const POSITION: Record<View, string[]> = {
  alg: ["repeat", "move", "cycle"],
  state: ["scramble", "solution", "move"],
  sheet: [],
};

/** What was set to read one input. The next input starts without it. */
const FOR_ONE_INPUT: Record<View, string[]> = {
  alg: [],
  state: ["layout"],
  sheet: ["size", "buffer", "lowercase", "notation"],
};

const BESIDE_OPTIONS: Record<View, string[]> = {
  alg: ["size"],
  state: [],
  sheet: ["size", "kind"],
};

function fieldsOf(view: View): string[] {
  const options = Object.keys(OPTIONS).filter((name) => OPTIONS[name]!.views.includes(view));
  return [...BESIDE_OPTIONS[view], ...options, ...POSITION[view]];
}

/** A longer text is not put in the address. */
const LONGEST_LINK = 100_000;
/** Browsers ignore a page that writes its address too often. */
const WRITE_DELAY = 350;
const MOST_UNDOS = 200;

export interface LoadedFile {
  name: string;
  bytes: Uint8Array;
}

/** The text and the fields of a view. A file takes the place of the text. */
interface Input {
  values: Form;
  file?: LoadedFile;
}

/** Each view has its own input and its own undo. */
interface Timeline {
  past: Input[];
  now: Input;
  future: Input[];
}

const timelines: Partial<Record<View, Timeline>> = {};
const startingAt = (values: Form): Timeline => ({ past: [], now: { values }, future: [] });
const timeline = () =>
  (timelines[store.view] ??= startingAt({ [store.view]: examples[store.view] }));

export const store = {
  view: "alg" as View,
  /** `isStep` says that only the position has changed. */
  onChange: (_isStep: boolean) => {},
};

let lastRun: string | undefined;
let unwritten: number | undefined;

export const value = (name: string) => timeline().now.values[name] ?? "";
export const text = () => value(store.view);
export const file = () => timeline().now.file;
export const isExample = () => text() === examples[store.view];
export const canUndo = () => timeline().past.length > 0;

/** The fields of the view that are set. */
export function form(): Form {
  return Object.fromEntries(
    fieldsOf(store.view).flatMap((it) => (value(it) ? [[it, value(it)]] : [])),
  );
}

function write(how: "pushState" | "replaceState" = "replaceState") {
  clearTimeout(unwritten);
  unwritten = undefined;
  const linked = text().length > LONGEST_LINK ? "" : text();
  const address = new URLSearchParams({ [store.view]: linked, ...form() });
  try {
    history[how](timeline().now.values, "", `#${address}`);
  } catch {
    // A history that is full costs only this entry.
  }
}

/** A change is written at once, unless it follows closely on another. */
function changed(isStep: boolean) {
  if (unwritten === undefined) {
    write();
    const written = timeline().now;
    const catchUp = () => (written === timeline().now ? (unwritten = undefined) : write());
    unwritten = window.setTimeout(catchUp, WRITE_DELAY);
  }
  store.onChange(isStep);
}

const cleared = (names: string[]) => Object.fromEntries(names.map((name) => [name, ""]));

function commit(next: Input, run?: string) {
  const line = timeline();
  if (run === undefined || run !== lastRun) line.past = [...line.past, line.now].slice(-MOST_UNDOS);
  [line.now, line.future, lastRun] = [next, [], run];
  changed(false);
}

/** An edit. Those of one `run`, such as keys that follow each other, are undone together. */
export function edit(changes: Form, run?: string) {
  const { now } = timeline();
  commit({ ...now, values: { ...now.values, ...cleared(POSITION[store.view]), ...changes } }, run);
}

/** An edit that puts another input in place of this one. */
export function replace(
  changes: Form,
  { run, loaded }: { run?: string; loaded?: LoadedFile } = {},
) {
  // What was set before there was an input is meant for the one that comes.
  const hasInput = file() !== undefined || (text().trim() !== "" && !isExample());
  const stale = [...POSITION[store.view], ...(hasInput ? FOR_ONE_INPUT[store.view] : [])];
  lastRun = undefined;
  commit(
    { values: { ...timeline().now.values, ...cleared(stale), ...changes }, file: loaded },
    run,
  );
}

/** The next edit is undone apart from the last. */
export const endRun = () => (lastRun = undefined);

/** A change of position, which is no edit. */
export function step(changes: Form) {
  const line = timeline();
  line.now = { ...line.now, values: { ...line.now.values, ...changes } };
  changed(true);
}

function travel(from: Input[], to: Input[]) {
  const [line, next] = [timeline(), from.pop()];
  if (!next) return;
  to.push(line.now);
  [line.now, lastRun] = [next, undefined];
  changed(false);
}

export const undo = () => travel(timeline().past, timeline().future);
export const redo = () => travel(timeline().future, timeline().past);

/** Each visit to a view is an entry of the browser's history. */
export function visit(view: View) {
  if (view === store.view) return;
  write();
  [store.view, lastRun] = [view, undefined];
  write("pushState");
  store.onChange(false);
}

/** Goes to the view that the browser is at. A link brings its own input, but a visit does not. */
export function restore() {
  clearTimeout(unwritten);
  lastRun = unwritten = undefined;
  const address = new URLSearchParams(location.hash.slice(1));
  const views = Object.keys(examples) as View[];
  const lastView = store.view;
  const view = (store.view = views.find((name) => address.has(name)) ?? "alg");
  const values: Form = { [view]: address.get(view) ?? examples[view] };
  for (const name of fieldsOf(view)) values[name] = respelt(name, address.get(name) ?? "");
  if (!timelines[view]) timelines[view] = startingAt(history.state ?? values);
  else if (!history.state || view === lastView) return commit({ values: history.state ?? values });
  changed(false);
}
