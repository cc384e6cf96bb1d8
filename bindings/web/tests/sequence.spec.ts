import type { Page } from "@playwright/test";
import { command, downloaded, expect, json, net, open, paste, PHONE, press, test } from "./support";

const CASES: [alg: string, options: Record<string, string>][] = [
  ["R U", {}],
  ["R U R’ U R U2 R’ // Sune", {}],
  ["[R U R', D]", { letters: "speffz", buffer: "UFR" }],
  ["R2(U)", { notation: "standard" }],
  ["R2(U)", { notation: "contest" }],
  ["M E", { until: "solved" }],
  ["R U", { until: "supercube" }],
  ["r U", { size: "4", lowercase: "slice" }],
  ["(3Rw U)1000000001 F", { size: "7" }],
];

test("the order, cycles, case, counts and picture are the command's", async ({ page }) => {
  for (const [alg, options] of CASES) {
    const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    const facts = json("explain", ...flags, alg);
    await open(page, { alg, ...options });
    await expect(page.locator("#order")).toHaveText(facts.order.toLocaleString("en"));
    await expect(net(page)).toHaveText(facts.facelets);
    await expect(page.locator("#case")).toHaveText(facts.case ? [facts.case] : []);
    await expect(page.locator("#cycles code")).toHaveText(
      facts.cycles.map(({ stickers }: { stickers: string[] }) => stickers.join(" → ")),
    );
    await expect(page.locator(".count")).toHaveText(
      Object.entries(facts.moves).map(([metric, count]) => `${count} ${metric.toUpperCase()}`),
    );
  }
});

test("it answers as one types, and follows the options", async ({ page }) => {
  await open(page, { alg: "" });
  await page.getByLabel("Type or paste moves").pressSequentially("R U");
  await expect(page.locator(".order")).toHaveText("105 = lcm(15, 3, 7)");
  await page.getByLabel("Size").selectOption("2");
  await expect(page.locator("#order")).toHaveText("15");
  await page.locator("#text").fill("x R");
  await press(page, "Options");
  await page.getByLabel("After each repeat").selectOption("yes");
  await expect(page.locator("#order")).toHaveText("4");
  await expect(page.locator("#alg-moves .strip")).toHaveText("x R x'");
});

const marked = (page: Page) =>
  net(page).evaluate(({ children }) =>
    [...children].flatMap((cell, index) => (cell.matches(".marked") ? [index] : [])),
  );

test("pointing at a cycle, or tabbing to it, marks its stickers", async ({ page }) => {
  await open(page, { alg: "[R U R', D]" });
  const cycle = page.locator("#cycles button");
  await cycle.hover();
  // UFR, RDF and FDL in a facelet string.
  expect(await marked(page)).toEqual([8, 15, 24]);
  await page.mouse.move(0, 0);
  expect(await marked(page)).toEqual([]);
  await cycle.focus();
  expect(await marked(page)).toEqual([8, 15, 24]);
});

test("it steps through moves and repeats until the cube is home", async ({ page }) => {
  const after = (alg: string) => command(["apply", alg]).trim();
  await open(page, { alg: "[R, U]" });
  await press(page, "Previous move");
  await expect(net(page)).toHaveText(after("R U R'"));
  await press(page, "Next repeat");
  await expect(net(page)).toHaveText(after("[R, U]2"));
  await page.getByRole("slider", { name: "moves" }).fill("1");
  await expect(net(page)).toHaveText(after("[R, U] R"));
  await press(page, "Play the repeats");
  await expect(page.locator("#alg-caption")).toHaveText("✓ Home after 6 repeats");
  await expect(net(page)).toHaveText(after("()"));
});

test("the buttons rewrite as the command does, and save its picture", async ({ page }) => {
  const alg = "[F: [R, U]] F F";
  for (const name of ["Invert", "Mirror", "Expand", "Simplify"]) {
    await open(page, { alg });
    await press(page, name);
    const rewritten = command(["rewrite", `--${name.toLowerCase()}`, alg]).trim();
    await expect(page.locator("#text")).toHaveValue(rewritten);
  }
  await open(page, { alg });
  const picture = await downloaded(page, page.getByRole("button", { name: "Save picture" }));
  expect(picture).toBe(command(["explain", "--svg", "-", alg]));
});

test("an error is underlined, and a click applies a fix or a setting", async ({ page }) => {
  await open(page, { alg: "R’ /* é🎲 */ (R U) x2 F" });
  await expect(page.locator("mark")).toHaveText("x2");
  await expect(page.getByRole("alert")).toContainText("may be a repeat or a rotation");
  await press(page, "Write 2 for a repeat");
  await expect(page.locator("#text")).toHaveValue("R’ /* é🎲 */ (R U)2 F");
  await expect(page.locator("mark")).toHaveCount(0);

  await page.locator("#text").fill("U 4R");
  await expect(page.locator("mark")).toHaveText("4R");
  await expect(page.locator("#alg")).toHaveAttribute("inert");
  await press(page, "Set size to 4");
  await expect(page.locator("#order")).toHaveText(command(["eval", "--size=4", "U 4R"]).trim());
});

test("a chosen cycle stays marked and in view while its stickers move", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, { alg: "[R U R', D]" });
  await page.locator("#cycles button").click();
  await expect(net(page)).toBeInViewport({ ratio: 1 });
  await page.getByRole("slider", { name: "moves" }).fill("1");
  await page.mouse.move(0, 0);
  // R takes UFR to BUR and RDF to RUF, and leaves FDL.
  await expect.poll(() => marked(page)).toEqual([9, 24, 45]);
});

test("the saved picture is of the step on show", async ({ page }) => {
  await open(page, { alg: "[R, U]", repeat: "3", move: "2" });
  const picture = await downloaded(page, page.getByRole("button", { name: "Save picture" }));
  expect(picture).toBe(command(["explain", "--svg", "-", "([R, U])2 R U"]));
});

test("a fix says what it means, and an error far down comes into view", async ({ page }) => {
  await open(page, { alg: "R U R' U' x6" });
  await expect(page.getByRole("alert").getByRole("button")).toHaveText(/for a rotation$/);
  await open(page, { alg: `${"R U\n".repeat(60)}Q${"\nR U".repeat(60)}` });
  await expect(page.locator("mark")).toBeInViewport();
  await open(page, { alg: "R U R' / F R F'" });
  await expect(page.getByRole("alert")).toContainText("Keep one algorithm");
});

test("a buffer of another size is ignored, and a bad one costs no lettering", async ({ page }) => {
  const letters = "abcdefghijklmnopqrstuvwx";
  await open(page, { alg: "[R U R', D]", size: "2", buffer: "UF, RDF", letters });
  await expect(page.locator("#cycles code")).toHaveText(/^p → /i);
  await open(page, { alg: "R", buffer: "UD", letters });
  await press(page, "Reset buffers");
  await expect(page).toHaveURL(new RegExp(`#alg=R&letters=${letters}$`));
});

test("a first paste replaces the example, and a second adds to it", async ({ page }) => {
  await open(page);
  await paste(page, "R U");
  await paste(page, " F");
  await expect(page.locator("#text")).toHaveValue("R U F");
});

test("it finds what the command finds, in chosen moves and for a cross", async ({ page }) => {
  const alg = "R U R' U R U2 R'";
  const lines = (...args: string[]) =>
    command(["find", "--count=10", ...args])
      .trim()
      .split("\n");
  await open(page, { alg });
  await page.getByLabel("In the moves").fill("R, U");
  await press(page, "Algorithms with the same effect");
  await expect(page.locator("#found code")).toHaveText(lines("--equals", alg, "--moves=R,U"));
  await page.locator("#text").fill("R F D L B");
  await expect(page.locator("#found code")).toHaveCount(0);
  await press(page, "Algorithms with the same effect");
  await expect(page.locator("#find-status .cause")).toBeVisible();
  await page.getByLabel("In the moves").clear();
  await press(page, "Cross for this scramble");
  await expect(page.locator("#found code")).toHaveText(
    lines("--solves", "R F D L B", "--stage=cross"),
  );
});

test("results come before a search ends, and stay when it is cancelled", async ({ page }) => {
  // Its other spellings are so long that the search goes on and on.
  const alg = "R U F' D L B' U R' F D' B L'";
  await open(page, { alg });
  await press(page, "Algorithms with the same effect");
  await expect(page.locator("#found code").first()).toHaveText(alg);
  await press(page, "Cancel");
  await expect(page.locator("#find-status")).toHaveText("Cancelled");
  await expect(page.locator("#found code").first()).toBeVisible();
});

test("a missing bracket has a fix", async ({ page }) => {
  await open(page, { alg: "[R, U" });
  await page.getByRole("alert").getByRole("button", { name: "Write ]" }).click();
  await expect(page.locator("#order")).toHaveText("6");
});
