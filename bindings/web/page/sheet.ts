// The Sheet view.
import { ask, describe, LIMITS, live, settingButton, showProblem, tooLong } from "./ask";
import { button, byId, count, download, fill, html, number, prose } from "./dom";
import type { Kind, Result, Row } from "./protocol";
import { edit, replace, text, value, visit } from "./store";

const SIGNS = { answered: "", right: "✓", wrong: "✗", unreadable: "?" };

const chooser = byId<HTMLInputElement>("file");
let result: Result | null = null;

async function open(file?: File) {
  if (!file) return;
  if (file.size > LIMITS.sheet) return showProblem(tooLong("sheet", "the file"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Spreadsheets save "Unicode text" as UTF-16. The mark is kept, for the table that goes back.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[`${bytes.subarray(0, 2)}`];
  const sheet = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  visit("sheet");
  replace({ sheet, kind: "" });
}

const openOrTell = (file?: File) =>
  open(file).catch(() => showProblem({ message: "this file cannot be read" }));

byId("open").addEventListener("click", () => chooser.click());
byId("clear").addEventListener("click", () => replace({ sheet: "", kind: "" }));
chooser.addEventListener("change", () =>
  openOrTell(chooser.files?.[0]).then(() => (chooser.value = "")),
);
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (type === "drop") void openOrTell(event.dataTransfer.files[0]);
  });
}

byId("download").addEventListener("click", () => {
  if (!result) return;
  const isTable = result.kind[0].startsWith("column:");
  const extension = !isTable ? "txt" : /\t(order|verdict)/.test(result.download) ? "tsv" : "csv";
  download(`cubeorder-results.${extension}`, "text/plain", result.download);
});

export async function showSheet() {
  const sheet = await ask(live, "sheet");
  if (!sheet) return;
  const { kinds, fitting } = sheet;
  result = text().trim() ? sheet.result : null;
  const automatic: Kind = [
    "",
    fitting === 1 && result ? `${kinds[0]![1]} (automatic)` : "automatic",
  ];
  const options = [automatic, ...kinds].map(([value, words]) => html("option", { value }, words));
  const chosen = kinds.find(([it]) => it === value("kind"))?.[0];
  fill(byId<HTMLSelectElement>("kind"), ...options).value = chosen ?? "";
  byId("download").hidden = !result?.download;
  fill(
    byId("totals"),
    ...(result ? totals(result) : [text().trim() ? "What is this?" : "Nothing yet"]),
  );
  if (result) fill(byId("results"), ...describeResult(result));
  else fill(byId("results"), ...(text().trim() ? offerKinds(kinds, fitting) : [introduction()]));
}

function introduction() {
  const words =
    "A grid of commutators has each cell checked. A list with labels gets verdicts, a plain list " +
    "gets orders, and a contest file gets its answers.";
  return html("p", { class: "muted" }, words);
}

function offerKinds(kinds: Kind[], fitting: number) {
  const words = fitting
    ? "It can be read in more than one way, and the answers differ. Read it as:"
    : "Most of it cannot be read. To see why, read it as:";
  const offer = ([kind, name]: Kind) =>
    button(() => edit({ kind }), { class: "offer" }, ...prose(name));
  return [
    html("p", {}, words),
    html("div", { class: "bar" }, ...kinds.slice(0, fitting || undefined).map(offer)),
  ];
}

function totals({ kind, totals: [answered, right, wrong, unreadable] }: Result) {
  const [yes, no] = kind[0] === "pocket" ? ["solvable", "not solvable"] : ["right", "wrong"];
  const total = (style: Row["status"], value: number, words: string) =>
    value > 0 && html("span", { class: `total ${style}` }, `${SIGNS[style]} ${words}`.trim());
  return [
    total("answered", answered, count(answered, "order")),
    total("right", right, `${number(right)} ${yes}`),
    total("wrong", wrong, `${number(wrong)} ${no}`),
    total("unreadable", unreadable, `${number(unreadable)} unreadable`),
  ];
}

function describeResult({ rows, cells, notes, settings, problem, totals: counts }: Result) {
  const listed = cells ? rows.filter(({ status }) => status !== "right") : rows;
  const unshown = counts.reduce((sum, value) => sum + value) - rows.length;
  return [
    problem && html("div", { class: "problem", role: "alert" }, ...describe(problem)),
    ...notes.map((note) => html("p", { class: "muted" }, ...prose(note))),
    settings.length > 0 && html("div", { class: "bar" }, ...settings.map(settingButton)),
    cells && grid(cells, rows),
    listed.length > 0 && list(listed, cells ? "Cell" : "Line"),
    unshown > 0 &&
      html("p", { class: "muted" }, `The download has ${count(unshown, "more answer")}.`),
  ];
}

function grid(cells: string[][], rows: Row[]) {
  // A cell with several lines shows its first fault.
  const shown = new Map<string, Row>();
  for (const row of rows) {
    if ((shown.get(`${row.cell}`)?.status ?? "right") === "right") shown.set(`${row.cell}`, row);
  }
  const [top, left] = [0, 1].map((axis) => Math.min(...rows.map(({ cell }) => cell![axis]!)));
  const cell = (content: string, at: [number, number]) => {
    const row = shown.get(`${at}`);
    if (!row) return html(content && (at[0] < top! || at[1] < left!) ? "th" : "td", {}, content);
    if (row.status === "right") return html("td", {}, content);
    const explain = () => byId(`row-${row.place}`).focus();
    const label = { title: row.answer, "aria-label": `${row.place}, ${row.status}: ${content}` };
    return html(
      "td",
      { class: row.status },
      button(explain, label, `${SIGNS[row.status]} ${content}`),
    );
  };
  const lines = cells.map((line, y) =>
    html("tr", {}, ...line.map((content, x) => cell(content, [y, x]))),
  );
  const region = { class: "scroller", tabindex: 0, role: "region", "aria-label": "The grid" };
  return html("div", region, html("table", { class: "grid" }, ...lines));
}

function list(rows: Row[], placeName: string) {
  const [hasLabels, hasInputs] = [rows.some(({ label }) => label), rows.some(({ input }) => input)];
  const names = [placeName, hasLabels && "Label", hasInputs && "Sequence"];
  names.push(rows.some(({ status }) => status === "answered") ? "Order" : "Answer");
  const line = ({ status, place, label, input, answer, corrected }: Row) =>
    html(
      "tr",
      { id: `row-${place}`, class: status, tabindex: -1 },
      html("th", { scope: "row" }, place),
      hasLabels && html("td", { class: "label" }, label),
      hasInputs && html("td", {}, html("code", {}, input)),
      html(
        "td",
        {},
        SIGNS[status] && html("b", { class: "sign", "aria-hidden": "true" }, `${SIGNS[status]} `),
        ...prose(answer),
        corrected && html("div", {}, "Corrected: ", html("code", { class: "copy" }, corrected)),
      ),
    );
  const head = html("tr", {}, ...names.map((name) => name && html("th", { scope: "col" }, name)));
  return html(
    "table",
    { class: "list" },
    html("thead", {}, head),
    html("tbody", {}, ...rows.map(line)),
  );
}
