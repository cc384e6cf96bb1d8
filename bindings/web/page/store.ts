// All that the user has entered, kept in step with the address and the browser's history.
import { examples } from "./examples";
import type { Form } from "./protocol";

/** A view goes by the name that its text has in the address. */
export type View = keyof typeof examples;
export const VIEWS = Object.keys(examples) as View[];

const READING = ["size", "until", "notation", "lowercase", "letters", "buffer", "regrip"];
const FIELDS: Record<View, string[]> = {
  alg: [...READING, "repeat", "move"],
  state: ["layout", "max-moves", "scramble", "move"],
  sheet: [...READING, "kind"],
};

/** A longer text is in the history, but not in the address. */
const LONGEST_LINK = 100_000;

/** Browsers ignore a page that writes its address too often. */
const WRITE_DELAY = 350;

export const store = {
  view: "alg" as View,
  values: { ...examples } as Form,
  /** `isStep` says that only the position in the moves has changed. */
  onChange: (_isStep: boolean) => {},
};

let lastCause: string | undefined;
let unwritten: number | undefined;

export const text = () => store.values[store.view] ?? "";

/** The fields of the view that are set. */
export function form(): Form {
  const fields = FIELDS[store.view].map((name) => [name, store.values[name]]);
  return Object.fromEntries(fields.filter(([, value]) => value));
}

function write(how: "pushState" | "replaceState") {
  clearTimeout(unwritten);
  unwritten = undefined;
  const linked = text().length > LONGEST_LINK ? "" : text();
  const address = new URLSearchParams({ [store.view]: linked, ...form() });
  try {
    history[how]({ view: store.view, values: store.values }, "", `#${address}`);
  } catch {
    // A history that is full costs only this entry.
  }
}

/** Changes with the same `cause`, such as the keys of one text, are one entry of the history. */
export function update(changes: Form, cause?: string, view = store.view) {
  const isStep = cause === "step";
  const isNewEntry = !isStep && (cause === undefined || cause !== lastCause);
  if (isNewEntry && unwritten) write("replaceState");
  store.view = view;
  store.values = { ...store.values, ...(isStep ? {} : { move: "", repeat: "" }), ...changes };
  if (!isStep) lastCause = cause;
  if (isNewEntry) write("pushState");
  else unwritten ??= window.setTimeout(() => write("replaceState"), WRITE_DELAY);
  store.onChange(isStep);
}

/** Takes the entry of the history that the browser is at, or else its address. */
export function restore() {
  clearTimeout(unwritten);
  lastCause = unwritten = undefined;
  if (history.state?.values) {
    Object.assign(store, history.state);
  } else {
    const address = new URLSearchParams(location.hash.slice(1));
    const view = (store.view = VIEWS.find((name) => address.has(name)) ?? "alg");
    for (const name of FIELDS[view]) store.values[name] = address.get(name) ?? "";
    store.values[view] = address.get(view) ?? examples[view];
  }
  store.onChange(false);
}
