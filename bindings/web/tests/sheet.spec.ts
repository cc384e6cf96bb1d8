import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Page } from "@playwright/test";
import { command, downloaded, expect, open, paste, press, test } from "./support";
import { ods, xlsx } from "./workbook";

const GRID = `\tRDF\tFDL\tLDB
RDF\t\t[R U R', D]\t[R U R', D2]

FDL\t[D, R U R']\t\t[D: [D, R U R']]
LDB\t[D2, R U R')\t[D: [D, R U R']]\t`;
const SUNE = "R U R' U R U2 R'";
const TABLE = '\ufeffname;alg\r\nSexy;"R U R’ U’"\r\nOops;R U Q\r\n';
const POCKET = "2\nwwww ooggrr ooggrr yyyy bbbb\nwwwg oogrwr ooggrr yyyy bbbb\n";

const download = (page: Page, encoding?: BufferEncoding) =>
  downloaded(page, page.getByRole("button", { name: "Download" }), encoding);
const totals = (page: Page) => page.locator("#totals .total");
const choose = (page: Page, buffer: Buffer) =>
  page.locator("#file").setInputFiles({ name: "my algs", mimeType: "", buffer });

test("a list and a contest file get the command's answers", async ({ page }) => {
  const lists: [sheet: string, totals: string[]][] = [
    ["R U\n\n# note\nR U R', D\nR Q\n", ["2 orders", "? 1 unreadable"]],
    ["3\n2(RU)F\n\nR2(U)\n", ["3 orders"]],
    ["R U\n".repeat(3000) + "R Q", ["3,000 orders", "? 1 unreadable"]],
  ];
  for (const [sheet, expected] of lists) {
    await open(page, { sheet });
    await expect(totals(page)).toHaveText(expected);
    const answers = (await download(page)).match(/(?<=,)(\d+|unreadable)(?=,)/g)!;
    expect(`${answers.join("\n")}\n`.replace("unreadable", "error")).toBe(command(["eval"], sheet));
  }
  await expect(page.locator("#results .note")).toHaveText("The download has 2,800 more answers.");
  await open(page, { sheet: POCKET });
  await expect(totals(page)).toHaveText(["✓ 1 solvable", "✗ 1 not solvable"]);
  expect(await download(page)).toBe(command(["check-pocket"], POCKET));
});

test("a grid has its faults first, and then its cells with letters and numbers", async ({
  page,
}) => {
  await open(page, { sheet: GRID });
  await expect(totals(page)).toHaveText(["✓ 4 right", "✗ 1 wrong", "? 1 unreadable"]);
  await expect(page.locator(".grid th")).toHaveText([..."ABCD12345"]);
  await expect(page.locator(".list ~ .scroller td.unreadable")).toHaveText("? [D2, R U R')");
  await expect(page.getByText("more answer")).toHaveCount(0);
  await page.getByRole("button", { name: "D4, wrong" }).click();
  await expect(page.locator(".list tr:focus")).toContainText(/D4.*inverse/);
  await press(page, "Copy [D: [R U R', D]]");
  await page.locator("#text").clear();
  await page.locator("#text").press("Control+v");
  await expect(page.locator("#text")).toHaveValue("[D: [R U R', D]]");
});

for (const write of [xlsx, ods]) {
  test(`an .${write.name} gets the command's audit, tab by tab`, async ({ page }) => {
    const workbook = write({
      OLL: [["OLL 27", SUNE]],
      Notes: [["Practise daily"]],
      Corners: GRID.split("\n").map((row) => row.split("\t")),
      Ideas: [["R U F"], ["M2 U M2"]],
    });
    await open(page);
    await choose(page, workbook);
    await expect(totals(page)).toHaveText([
      "✓ 5 right",
      "✗ 1 wrong",
      "? 1 unreadable",
      "! 2 not checked",
    ]);
    await expect(page.locator(".tab summary b")).toHaveText(["Corners", "Ideas", "OLL"]);
    await expect(page.locator("#results")).toContainText("Tabs without algorithms: Notes");
    await page.getByText("Ideas").click();
    await expect(page.locator("td.unchecked")).toHaveText(["! R U F", "! M2 U M2"]);

    const path = test.info().outputPath(`algs.${write.name}`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, workbook);
    const cells = command(["verify", "--json", "--file", path]).trim().split("\n");
    const rows = (await download(page)).trim().split("\r\n").slice(1);
    expect(rows.map((row) => [...row.split(",", 2), row.includes(",right,")])).toEqual(
      cells.map((line) => JSON.parse(line)).map(({ tab, cell, correct }) => [tab, cell, !!correct]),
    );
  });
}

test("a table downloads with its own columns and bytes, and with the reasons", async ({ page }) => {
  await open(page, { sheet: `#\tcase\talg\n1\tOLL 27\t${SUNE}\n=2\tOLL 26\t${SUNE}` });
  await expect(totals(page)).toHaveText(["✓ 1 right", "✗ 1 wrong"]);
  const [header, right, wrong] = (await download(page)).split("\r\n");
  expect(header).toBe("\ufeff#,case,alg,answer,reason,corrected");
  expect(right).toBe(`1,OLL 27,${SUNE},right,,`);
  expect(wrong).toMatch(/^'=2,OLL 26,[^,]*,wrong,.*OLL 27/);

  await choose(page, Buffer.from(`Zoë, 1;OLL 27;${SUNE}\n`, "latin1"));
  await expect(totals(page)).toHaveText(["✓ 1 right"]);
  expect(await download(page, "latin1")).toBe(`"Zoë, 1";OLL 27;${SUNE};right;;\r\n`);
});

test("two readings get no answer until one is chosen, and a paste keeps the choice", async ({
  page,
}) => {
  await open(page, { sheet: `F: R U\nR: U F\nSune: ${SUNE}` });
  await expect(page.locator("#results button")).toHaveCount(2);
  await expect(page.locator(".list")).toHaveCount(0);
  await press(page, "A sequence on each line");
  await expect(totals(page)).toHaveText(["2 orders", "? 1 unreadable"]);
  await page.locator("#text").selectText();
  await paste(page, "F: R U\nE: R");
  await expect(page.locator(".list td:last-child")).toHaveText(["105", "4"]);
});

test("a bad first line and a wrong count are told beside the answers", async ({ page }) => {
  await open(page, { sheet: "oops\nR U\nR" });
  await expect(totals(page)).toHaveText(["2 orders", "? 1 unreadable"]);
  await open(page, { sheet: "3\nRU\nR" });
  await expect(page.locator("#results .cause")).toHaveText(
    "The count is 3, but 2 sequences follow",
  );
});

test("a file is opened or dropped, also in UTF-16, and no key replaces it", async ({ page }) => {
  await open(page, { sheet: "R", size: "2" });
  await page.locator("#text").focus();
  await choose(page, Buffer.from(TABLE, "utf16le"));
  await expect(totals(page)).toHaveText(["1 order", "? 1 unreadable"]);
  await expect(page).not.toHaveURL(/size/);
  await page.keyboard.press("R");
  await expect(page.locator("#loaded b")).toHaveText("my algs");
  await choose(page, Buffer.from("PK\x03\x04\0\0"));
  await expect(page.locator("#problem")).toContainText("workbook");
  await press(page, "Undo");
  await expect(page.locator(".list .answered td:last-child")).toHaveText("6");

  await open(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["R U"], "algs.txt"));
    return transfer;
  });
  await page.dispatchEvent("body", "drop", { dataTransfer });
  await expect(page.locator(".list td:last-child")).toHaveText("105");
});
