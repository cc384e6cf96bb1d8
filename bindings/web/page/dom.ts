// Builds elements. Strings only ever become text nodes, so no input can turn into markup.

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number>;

export const byId = <E extends Element = HTMLElement>(id: string) =>
  document.querySelector<E>(`#${id}`)!;

export const all = <E extends Element = HTMLElement>(selector: string) => [
  ...document.querySelectorAll<E>(selector),
];

export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.filter((child) => !!child).map((child) => child as Node));
  return element;
}

/** Leaves the same words alone, so that a screen reader does not read them again. */
export function say(element: Element, words: string) {
  if (element.textContent !== words) element.textContent = words;
}

export function set<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
  return element;
}

export function html<T extends keyof HTMLElementTagNameMap>(
  tag: T,
  attributes: Attributes = {},
  ...children: Child[]
) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

export function button(onClick: () => void, attributes: Attributes, ...children: Child[]) {
  const element = html("button", attributes, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/** Calls `point` with true while the pointer or the focus is on the element, and then with false. */
export function pointable<E extends HTMLElement>(element: E, point: (isOn: boolean) => void): E {
  for (const type of ["mouseenter", "focus"]) element.addEventListener(type, () => point(true));
  for (const type of ["mouseleave", "blur"]) element.addEventListener(type, () => point(false));
  return element;
}

/** The colour for a letter on `#rrggbb`. */
export function inkOn(hex: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return 0.3 * red! + 0.59 * green! + 0.11 * blue! < 110 ? "#fff" : "#14141f";
}

/** The name of a colour, on that colour. */
export function swatch({ name, hex }: { name: string; hex: string }) {
  const element = html("b", { class: "swatch" }, name);
  Object.assign(element.style, { background: hex, color: inkOn(hex) });
  return element;
}

/** Moves, and a button that copies them. Where the browser forbids that, they are left selected. */
export function copyable(moves: string) {
  const code = html("code", {}, moves);
  const copy = async () => {
    getSelection()?.selectAllChildren(code);
    await navigator.clipboard.writeText(moves);
    say(copier, "Copied");
  };
  const copier = button(
    () => void copy().catch(() => {}),
    { "aria-label": `Copy ${moves}` },
    "Copy",
  );
  return html("span", { class: "copyable" }, code, copier);
}

/** A row of a list of facts. */
export const fact = (name: string, ...value: Child[]) =>
  html("div", {}, html("dt", {}, name), html("dd", {}, ...value));

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A message of the library, whose `backticks` mark code. */
export function prose(message: string): Child[] {
  const parts = capital(message).split("`");
  return parts.map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/** With commas between thousands. The first use of a locale would delay the start. */
export const number = (value: number) => `${value}`.replace(/\B(?=(\d{3})+$)/g, ",");
export const count = (value: number, noun: string) =>
  `${number(value)} ${noun}${value === 1 ? "" : "s"}`;

export function download(name: string, type: string, content: BlobPart) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
