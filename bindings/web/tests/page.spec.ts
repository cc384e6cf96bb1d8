import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, FILE, hasFocus, net, open, paste, press, test } from "./support";

test("the file is at most 800 KB gzipped", () => {
  expect(gzipSync(readFileSync(FILE)).length).toBeLessThanOrEqual(800_000);
});

test("from a static host, each view opens on an example", async ({ page }) => {
  const server = createServer((_, response) => response.end(readFileSync(FILE)));
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/cubeorder.html`);
  server.close();
  await expect(page.locator("#case")).toHaveText("PLL T");
  await page.getByRole("link", { name: "Cube" }).click();
  await expect(page.locator("#verdict")).toContainText(/\d+ turns/);
  await page.getByRole("link", { name: "Sheet" }).click();
  await expect(page.locator(".total")).toHaveText(["✓ 10 right", "✗ 1 wrong", "? 1 unreadable"]);
});

test("the address keeps the input, and Back and Forward go between views", async ({ page }) => {
  const text = page.locator("#text");
  await open(page, { alg: "F" });
  await text.clear();
  await text.pressSequentially("R U");
  await expect(page).toHaveURL(/#alg=R\+U$/);
  await press(page, "Invert");
  await expect(text).toHaveValue("U' R'");
  await page.getByRole("link", { name: "Cube" }).click();
  await page.goBack();
  await expect(text).toHaveValue("U' R'");
  await page.goForward();
  await expect(page.locator("#verdict")).toBeVisible();
  await page.goBack();
  for (const earlier of ["R U", "", "F"]) {
    await press(page, "Undo");
    await expect(text).toHaveValue(earlier);
  }
  for (let redo = 0; redo < 2; redo++) await page.keyboard.press("Control+Shift+z");
  await expect(page.locator("#order")).toHaveText("105");

  await page.getByLabel("Size").selectOption("4");
  await expect(net(page)).toHaveText(/^.{96}$/);
  await press(page, "Next repeat");
  await expect(page).toHaveURL(/#alg=R\+U&size=4&repeat=2$/);
  await expect(page.locator("#alg-caption")).toHaveText("After 2 repeats");
  const [link, shown] = [page.url(), await net(page).textContent()];
  await page.goto("about:blank");
  await page.goto(link);
  await expect(net(page)).toHaveText(shown!);
});

test("a second link in the same tab is shown, and Back shows the first", async ({ page }) => {
  await open(page, { alg: "R" });
  await page.goto(`${FILE}#alg=R+U`);
  await expect(page.locator("#order")).toHaveText("105");
  await page.goBack();
  await expect(page.locator("#order")).toHaveText("4");
});

test("Ctrl+Z takes back a rewrite, and then the typing before it", async ({ page }) => {
  const text = page.locator("#text");
  await open(page, { alg: "" });
  await text.pressSequentially("R U");
  await press(page, "Invert");
  await expect(text).toHaveValue("U' R'");
  for (const earlier of ["R U", "", ""]) {
    await text.press("Control+z");
    await expect(text).toHaveValue(earlier);
  }
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("an option is on show while it is set, and stays with its view and its input", async ({
  page,
}) => {
  await open(page, { state: "wwww oooo gggg rrrr bbbb yyyy", layout: "ulfrbd" });
  await expect(page.locator("#chips")).toHaveText("Layout: ulfrbd ×");
  await page.locator("#text").selectText();
  await paste(page, "wgwg rrrr gygy ybyb oooo wbwb");
  await expect(page.locator("#verdict")).toHaveText("It can be solved in 1 turn");
  await expect(page.locator("#chips")).toBeHidden();

  await open(page, { alg: "R", size: "4", buffer: "UFR" });
  await page.getByRole("link", { name: "Sheet" }).click();
  await expect(page).not.toHaveURL(/size|buffer/);
  await page.goBack();
  await press(page, "Buffers: UFR. Reset");
  await expect(page).toHaveURL(/#alg=R&size=4$/);
  await hasFocus(page);
});

test("the focus stays near a button that goes away", async ({ page }) => {
  const cases: [Record<string, string>, string][] = [
    [{ alg: "4R" }, "Set size to 4"],
    [{ alg: "R", until: "never" }, "Reset repeat until"],
    [{ state: "wgwg rrrr gygy ybyb oooo wbwb", solution: "R R R" }, "Look for a shorter one"],
  ];
  for (const [link, name] of cases) {
    await open(page, link);
    const button = page.getByRole("button", { name });
    await button.press("Enter");
    await expect(button).toBeHidden();
    await hasFocus(page);
  }
});

test("values in a link are read as the fields have them, or refused", async ({ page }) => {
  await open(page, { alg: "x R", regrip: "No", until: "SOLVED", size: "02" });
  await expect(page).toHaveURL(/#alg=x\+R&size=2&until=solved$/);
  await expect(page.locator("#alg-moves .strip")).toHaveText("x R");
  await expect(page.getByLabel("Size")).toHaveValue("2");
  const state = "wgwg rrrr gygy ybyb oooo wbwb";
  const links: Record<string, string>[] = [
    { alg: "R", regrip: "off" },
    { alg: "R", move: "-1" },
    { state, solution: "R" },
    { state, solution: "L' x" },
    { state, scramble: "U" },
  ];
  for (const link of links) {
    await open(page, link);
    await page.getByRole("alert").getByRole("button", { name: "Reset" }).click();
    await expect(page.getByRole("alert")).toBeHidden();
  }
});

test("one line says what the page is for, and opens the help on notation", async ({ page }) => {
  await open(page);
  await page.getByText("solve a cube").click();
  await expect(page.getByText("Anticlockwise; twice")).toBeVisible();
});

test("a bad option in a link is named, and can be reset", async ({ page }) => {
  await open(page, { alg: "R", until: "never" });
  await expect(page.getByRole("alert")).toContainText("there is no choice never");
  await press(page, "Reset repeat until");
  await expect(page.locator("#order")).toHaveText("4");
});

test("text stays text, from a link or a file", async ({ page }) => {
  const markup = `<img src=x onerror=alert(1)></textarea><b id="made">`;
  const links: Record<string, string>[] = [
    { alg: markup },
    { alg: "R", buffer: markup },
    { state: markup },
    { state: "U:wwww R:rrrr F:gggg D:yyyy L:oooo B:bbbb", scramble: markup },
    { sheet: `${markup}\tR U\nSune\tR U F D L ${markup}`, kind: "orders" },
    { sheet: "R", kind: markup },
  ];
  for (const link of links) {
    await open(page, link);
    await expect(page.locator("#made, img[src=x]")).toHaveCount(0);
    expect(
      `${await page.locator("main").textContent()}${await page.inputValue("#text")}`,
    ).toContain("<img");
  }
  await page.setInputFiles("#file", {
    name: markup,
    mimeType: "",
    buffer: Buffer.from(`R ${markup}`),
  });
  await expect(page.locator(".list code").first()).toHaveText(`R ${markup}`);
});

test("past the stated size it refuses, and at that size it answers", async ({ page }) => {
  await open(page, { alg: "RU".repeat(50_000) });
  await expect(page.locator("#order")).toHaveText("21");
  await open(page, { alg: `${"RU".repeat(50_000)}R` });
  await expect(page.getByRole("alert")).toContainText("limit of 100,000 characters");
  await open(page, { sheet: "R" });
  const buffer = Buffer.alloc(10_000_001, "R\n");
  await page.setInputFiles("#file", { name: "large.txt", mimeType: "text/plain", buffer });
  await expect(page.getByRole("alert")).toContainText("limit of 10,000,000");
});

test("a late answer never replaces a newer one, and a stuck job holds nothing up", async ({
  page,
}) => {
  await open(page, { alg: "F" });
  await page.evaluate(() => {
    const order = document.querySelector("#announcement")!;
    const note = () => (document.title += ` ${order.textContent}`);
    new MutationObserver(note).observe(order, { childList: true });
    const text = document.querySelector("textarea")!;
    for (text.value of ["R U", "R U'", "R2 U2"]) text.dispatchEvent(new Event("input"));
  });
  await expect(page).toHaveTitle("cubeorder Order 6");

  await page.workers()[0]!.evaluate(() => (self.postMessage = () => {}));
  await page.locator("#text").fill("R U");
  await expect(page.locator("#busy")).toBeVisible();
  await page.locator("#text").fill("R U'");
  await expect(page.locator("#order")).toHaveText("63");
});

test("a crash of the worker loses no input", async ({ page }) => {
  await open(page, { alg: "F" });
  await page.workers()[0]!.evaluate(() => {
    self.postMessage = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await page.locator("#text").fill("R U");
  await expect(page.getByRole("alert")).toContainText("crashed");
  await expect(page.locator("#text")).toHaveValue("R U");
  await press(page, "Try again");
  await expect(page.locator("#order")).toHaveText("105");
});

for (const [width, colorScheme] of [
  [360, "dark"],
  [1280, "light"],
] as const) {
  test(`at ${width} px, ${colorScheme}: nothing overflows, and axe finds no fault`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme });
    const check = async () => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`)).toEqual([]);
    };
    await open(page);
    await press(page, "Options");
    await check();
    for (const [name, done] of [
      ["Cube", "#next"],
      ["Sheet", ".grid"],
    ]) {
      await page.getByRole("link", { name }).click();
      await page.locator(done!).waitFor();
      await check();
    }
    await open(page, { state: "wwww rrrr gggg yyyy oroo bbbb" });
    await check();
    await open(page, { alg: "(R U) x2" });
    await check();
  });
}
