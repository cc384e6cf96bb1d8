import { command, expect, json, net, open, press, test } from "./support";

const SCRAMBLED = command(["apply", "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F"]).trim();
const SOLVED = command(["apply", "()"]).trim();
const MISREAD = "wwww rrrr gggg yyyy oroo bbbb";

test("a pasted cube gets the command's solution, which one can step through", async ({ page }) => {
  await open(page, { state: "" });
  await page.getByLabel("Paste a state").fill(SCRAMBLED);
  await expect(page.locator("#verdict h2")).toHaveText("Yes, it can be solved");
  const moves = command(["solve", SCRAMBLED]).trim().split(" ");
  await expect(page.locator("#solution .strip span")).toHaveText(moves);
  await expect(net(page)).toHaveText(SCRAMBLED);
  await press(page, "Next move");
  await expect(net(page)).toHaveText(command(["apply", "--to", SCRAMBLED, moves[0]!]).trim());
  await page.locator("#solution .strip span").last().click();
  await expect(net(page)).toHaveText(SOLVED);
});

test("faults are the command's, their stickers are marked, and a repair applies", async ({
  page,
}) => {
  const { faults, repairs } = json("check", MISREAD);
  await open(page, { state: MISREAD });
  await expect(page.locator("#verdict h2")).toHaveText("No, it cannot be solved");
  await expect(page.locator("#verdict li")).toContainText(
    faults.map(({ message }: { message: string }) => message.replaceAll("`", "")),
    { ignoreCase: true },
  );
  await expect(page.getByRole("button", { name: "LUF: red, faulty" })).toHaveClass("marked");
  await page.getByRole("button", { name: repairs[0].message }).click();
  await expect(page.locator("#verdict h2")).toHaveText("Yes, it can be solved");
  await expect(page.locator("#verdict code")).toHaveText(repairs[0].facelets);
});

test("an unfinished net counts the colours left, and is painted by pointer or keys", async ({
  page,
}) => {
  await open(page, { state: SOLVED });
  await page.getByLabel("Size").selectOption("2");
  await expect(page.locator("#verdict h2")).toHaveText("24 stickers to paint");
  await press(page, "red 4 left");
  await press(page, "UBL: blank");
  await expect(page.locator("#verdict")).toContainText("4 white, 3 red, 4 green");
  await page.keyboard.type("wwwwrrrrggggyyyyoooobbr");
  await expect(page.locator("#verdict")).toHaveText(
    "1 sticker to paintLeft: 2 blue.Too many: 1 red.",
  );
  await page.keyboard.press("b");
  await expect(page.locator("#verdict h2")).toHaveText("No, it cannot be solved");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("b");
  await expect(page.locator("#verdict h2")).toHaveText("Yes, it can be solved");
});

test("a scramble gives the cube that its moves give", async ({ page }) => {
  await open(page, { state: SOLVED });
  await press(page, "Scramble");
  const facts = page.locator("#verdict code");
  await expect(facts).toHaveCount(2);
  const [scramble, facelets] = await facts.allTextContents();
  expect(facelets).not.toBe(SOLVED);
  expect(command(["apply", scramble!]).trim()).toBe(facelets);
});

test("a long search can be cancelled, and keeps the best solution so far", async ({ page }) => {
  const state = command(["apply", command(["scramble", "--seed=1"])]).trim();
  await open(page, { state });
  await press(page, "Look for a shorter one");
  await press(page, "Cancel");
  await expect(page.locator("#busy")).toBeHidden();
  const moves = await page.locator("#solution .strip span").allTextContents();
  expect(command(["apply", "--to", state, moves.join(" ")]).trim()).toBe(SOLVED);
  await press(page, "Blank");
  await expect(page.locator("#verdict h2")).toHaveText("48 stickers to paint");
});
