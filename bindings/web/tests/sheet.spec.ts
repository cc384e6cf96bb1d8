import type { Page } from "@playwright/test";
import { command, downloaded, expect, open, press, test } from "./support";

const GRID = `\tRDF\tFDL\tLDB
RDF\t\t[R U R', D]\t[R U R', D2]
FDL\t[D, R U R']\t\t[D: [D, R U R']]
LDB\t[D2, R U R')\t[D: [D, R U R']]\t`;
const LABELLED = "OLL 27: R U R' U R U2 R'\nOLL 26: R U R' U R U2 R'\nH perm: M2 Q\n";
const TABLE = '\ufeffname;alg\r\nSexy;"R U R’ U’"\r\nOops;R Q\r\n';
const POCKET = "2\nwwww ooggrr ooggrr yyyy bbbb\nwwwg oogrwr ooggrr yyyy bbbb\n";

const download = (page: Page) => downloaded(page, page.getByRole("button", { name: "Download" }));

const KINDS: [name: string, sheet: string, args: string[], totals: string[]][] = [
  ["grid", GRID, ["verify", "--grid"], ["✓ 4 right", "✗ 1 wrong", "? 1 unreadable"]],
  [
    "labelled list",
    LABELLED,
    ["verify", "--labelled"],
    ["✓ 1 right", "✗ 1 wrong", "? 1 unreadable"],
  ],
  ["list with names", "Sexy: [R, U]\nTwo: R U", ["eval", "--labelled"], ["2 orders"]],
  ["plain list", "R U\n\n# note\nR U R', D\nR Q\n", ["eval"], ["2 orders", "? 1 unreadable"]],
  ["long list", "R U\n".repeat(3000) + "R Q", ["eval"], ["3,000 orders", "? 1 unreadable"]],
  ["contest file", "3\n2(RU)F\n\nR2(U)\n", ["eval"], ["3 orders"]],
  ["file of pocket cubes", POCKET, ["check-pocket"], ["✓ 1 solvable", "✗ 1 not solvable"]],
  ["table", TABLE, ["eval", "--column=alg"], ["1 order", "? 1 unreadable"]],
];

for (const [name, sheet, args, totals] of KINDS) {
  test(`a ${name} gets the command's answers`, async ({ page }) => {
    await open(page, { sheet });
    await expect(page.locator(".total")).toHaveText(totals);
    expect(await download(page)).toBe(command(args, sheet));
  });
}

test("a grid comes back as a grid, with its wrong cells marked and explained", async ({ page }) => {
  await open(page, { sheet: "" });
  await page.getByLabel("Paste cells").fill(GRID);
  await expect(page.locator(".grid tr")).toHaveCount(4);
  await expect(page.locator(".grid td.unreadable")).toHaveText("? [D2, R U R')");
  await page.locator(".grid tr:nth-child(3) td:nth-child(4).wrong button").click();
  await expect(page.locator(".list tr:focus")).toContainText(/D3.*inverse.*\[D: \[R U R', D\]\]/);
});

test("a text with two readings gets no answer until one is chosen", async ({ page }) => {
  await open(page, { sheet: "F: R U\nE: R" });
  await expect(page.locator("#results button")).toHaveCount(2);
  await expect(page.locator(".list")).toHaveCount(0);
  await press(page, "A list of sequences");
  await expect(page.locator(".list td:last-child")).toHaveText(["105", "4"]);
});

test("a wrong count is told beside the answers", async ({ page }) => {
  await open(page, { sheet: "3\nRU\nR" });
  await expect(page.locator("#results .cause")).toHaveText(
    "The count is 3, but 2 sequences follow",
  );
});

test("a file is opened or dropped, also in UTF-16, and a workbook is refused", async ({ page }) => {
  const choose = (buffer: Buffer) =>
    page.locator("#file").setInputFiles({ name: "algs.csv", mimeType: "text/csv", buffer });
  await open(page, { sheet: "" });
  await choose(Buffer.from(TABLE, "utf16le"));
  await expect(page.locator(".total")).toHaveText(["1 order", "? 1 unreadable"]);
  await choose(Buffer.from("PK\x03\x04\0\0"));
  await expect(page.getByRole("alert")).toContainText(/workbook.*Export it as CSV/);

  await open(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["R U"], "algs.txt"));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.locator(".list td:last-child")).toHaveText("105");
});
