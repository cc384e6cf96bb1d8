// The Sheet view.
import { ask, describe, LIMITS, live, settingButton, showProblem, side, tooLong } from "./ask";
import { button, byId, download, fill, html, prose, say } from "./dom";
import type { Sheet } from "./protocol";
import { edit, file, replace, text, value, visit } from "./store";
import { faultCount, tabBody, totals } from "./tab";

const chooser = byId<HTMLInputElement>("file");
const kinds = [...byId<HTMLSelectElement>("kind").options];
const wordsOf = (kind: string) => kinds.find((option) => option.value === kind)!.text;

async function open(chosen?: File) {
  if (!chosen) return;
  if (chosen.size > LIMITS.sheet) return showProblem(tooLong("sheet", "the file"));
  let bytes = new Uint8Array(await chosen.arrayBuffer());
  // Spreadsheets save "Unicode text" as UTF-16.
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[`${bytes.subarray(0, 2)}`];
  if (encoding) bytes = new TextEncoder().encode(new TextDecoder(encoding).decode(bytes));
  visit("sheet");
  replace({ sheet: "", kind: "" }, { loaded: { name: chosen.name, bytes } });
}

const openOrTell = (chosen?: File) =>
  open(chosen).catch(() => showProblem({ message: "this file cannot be read" }));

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

byId("download").addEventListener("click", async () => {
  const saved = await ask(side, "download");
  if (!saved) return;
  const bytes = Uint8Array.from(saved.bytes, (byte) => byte.charCodeAt(0));
  const type = saved.extension === "csv" ? "text/csv" : "text/plain";
  download(`cubeorder-results.${saved.extension}`, type, bytes);
});

export async function showSheet() {
  const sheet = await ask(live, "sheet");
  if (!sheet) return;
  const isEmpty = !file() && !text().trim();
  const isFound = !isEmpty && !value("kind") && sheet.kinds.length === 1;
  say(kinds[0]!, isFound ? `${wordsOf(sheet.kinds[0]!)} (automatic)` : "automatic");
  byId("download").hidden = isEmpty || sheet.tabs.length === 0;
  if (isEmpty) {
    const words =
      "Each algorithm is checked against its row and column, its label, or those around it. " +
      "A plain list gets orders, and a contest file gets its answers.";
    fill(byId("totals"), "Nothing yet");
    fill(byId("results"), html("p", { class: "muted" }, words));
  } else if (sheet.kinds.length > 1) {
    const offer = (kind: string) =>
      button(() => edit({ kind }), { class: "offer" }, ...prose(wordsOf(kind)));
    fill(byId("totals"), "What is this?");
    fill(
      byId("results"),
      html("p", {}, "It can be read in two ways, and the answers differ. Read it as:"),
      html("div", { class: "bar" }, ...sheet.kinds.map(offer)),
    );
  } else {
    fill(byId("totals"), ...totals(sheet.tabs, sheet.kinds[0] === "pocket"));
    fill(byId("results"), ...results(sheet));
  }
}

function results({ tabs, notes, settings, problem }: Sheet) {
  // Tabs with faults come first. The first is open, and the others are laid out when they are opened.
  const sorted = tabs.toSorted((a, b) => Math.sign(faultCount(b)) - Math.sign(faultCount(a)));
  const sections = sorted.map((tab, index) => {
    if (tab.name === null) return tabBody(tab);
    const title = html("summary", {}, html("b", {}, tab.name), ...totals([tab]));
    const section = html("details", { class: "tab" }, title);
    section.addEventListener("toggle", () => section.append(tabBody(tab)), { once: true });
    section.open = index === 0;
    return section;
  });
  return [
    problem && html("div", { class: "problem", role: "alert" }, ...describe(problem)),
    settings.length > 0 && html("div", { class: "bar" }, ...settings.map(settingButton)),
    ...sections,
    ...notes.map((note) => html("p", { class: "muted" }, ...prose(note))),
  ];
}
