// One tab of a sheet: its faults first, and then its cells.
import { button, copyable, count, html, number, prose } from "./dom";
import type { Row, Status, Tab } from "./protocol";

/** In the order of the totals. */
const STATUSES: Status[] = ["answered", "right", "wrong", "unreadable", "unchecked"];
/** In the order of the list. */
const FAULTS: Status[] = ["wrong", "unreadable", "unchecked"];

const SIGNS = { answered: "", right: "✓", wrong: "✗", unreadable: "?", unchecked: "!" };
const wordsOf = (status: Status) => (status === "unchecked" ? "not checked" : status);

const total = (tabs: Tab[], statuses: Status[]) =>
  tabs
    .flatMap((tab) => statuses.map((status) => tab.totals[STATUSES.indexOf(status)]!))
    .reduce((sum, more) => sum + more, 0);

export const faultCount = (tab: Tab) => total([tab], FAULTS);

export function totals(tabs: Tab[], areCubes = false) {
  const names: Partial<Record<Status, string>> = areCubes
    ? { right: "solvable", wrong: "not solvable" }
    : {};
  return STATUSES.map((status) => {
    const sum = total(tabs, [status]);
    const verdicts = `${SIGNS[status]} ${number(sum)} ${names[status] ?? wordsOf(status)}`;
    const words = status === "answered" ? count(sum, "order") : verdicts;
    return sum > 0 && html("span", { class: `total ${status}` }, words);
  });
}

export function tabBody(tab: Tab) {
  // Cells that are right are ticked in the grid.
  const hasCells = tab.cells.length > 0;
  const others: Status[] = hasCells ? ["answered"] : ["answered", "right"];
  const rank = ({ status }: Row) =>
    others.includes(status) ? FAULTS.length : FAULTS.indexOf(status);
  const rows = tab.rows.filter((row) => rank(row) >= 0).toSorted((a, b) => rank(a) - rank(b));
  const unlisted = total([tab], [...FAULTS, ...others]) - rows.length;
  const lines = new Map<string, HTMLElement>();
  return html(
    "div",
    { class: "tab-body" },
    tab.summary && html("p", { class: "muted" }, ...prose(tab.summary)),
    rows.length > 0 && list(rows, hasCells ? "Cell" : "Line", lines),
    unlisted > 0 &&
      html("p", { class: "note" }, `The download has ${count(unlisted, "more answer")}.`),
    hasCells && grid(tab, lines),
    tab.isCut &&
      html("p", { class: "muted" }, "Only the top left is drawn. All cells are counted."),
  );
}

/** `A` for 0, and `AA` for 26. */
const columnName = (column: number): string =>
  (column >= 26 ? columnName(Math.floor(column / 26) - 1) : "") +
  String.fromCharCode(65 + (column % 26));

/** A faulty cell leads to its row among `lines`. */
function grid({ name, cells }: Tab, lines: Map<string, HTMLElement>) {
  const columns = Array.from({ length: Math.max(...cells.map((row) => row.length)) }, (_, at) =>
    columnName(at),
  );
  const cell = (place: string, [content, status]: Tab["cells"][0][0] = ["", null]) => {
    if (!status) return html("td", {}, content);
    const [line, words] = [lines.get(place), `${SIGNS[status]} ${content}`.trim()];
    const label = { "aria-label": `${place}, ${wordsOf(status)}: ${content}` };
    const isLinked = line && FAULTS.includes(status);
    return html(
      "td",
      { class: status },
      isLinked ? button(() => line.focus(), label, words) : words,
    );
  };
  const head = html("tr", {}, html("td"), ...columns.map((it) => html("th", { scope: "col" }, it)));
  const body = cells.map((row, y) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, `${y + 1}`),
      ...columns.map((column, x) => cell(`${column}${y + 1}`, row[x])),
    ),
  );
  const region = {
    class: "scroller",
    tabindex: 0,
    role: "region",
    "aria-label": `Cells of ${name ?? "the sheet"}`,
  };
  return html("div", region, html("table", { class: "grid" }, head, ...body));
}

/** It notes the first row of each place in `lines`. */
function list(rows: Row[], placeName: string, lines: Map<string, HTMLElement>) {
  const [hasLabels, hasInputs] = [rows.some(({ label }) => label), rows.some(({ input }) => input)];
  const names = [placeName, hasLabels && "Label", hasInputs && "Sequence"];
  names.push(rows.some(({ status }) => status === "answered") ? "Order" : "Answer");
  const line = ({ status, place, label, input, answer, corrected }: Row) => {
    const verdict = `${SIGNS[status]} ${status === "unchecked" ? "Not checked. " : ""}`;
    const element = html(
      "tr",
      { class: status, tabindex: -1 },
      html("th", { scope: "row" }, place),
      hasLabels && html("td", { class: "label" }, label),
      hasInputs && html("td", {}, html("code", {}, input)),
      html(
        "td",
        {},
        SIGNS[status] && html("b", { class: "sign" }, verdict),
        ...prose(answer),
        corrected && html("div", {}, "Corrected: ", copyable(corrected)),
      ),
    );
    if (!lines.has(place)) lines.set(place, element);
    return element;
  };
  const head = html("tr", {}, ...names.map((name) => name && html("th", { scope: "col" }, name)));
  return html(
    "table",
    { class: "list" },
    html("thead", {}, head),
    html("tbody", {}, ...rows.map(line)),
  );
}
