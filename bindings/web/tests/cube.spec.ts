import type { Page } from "@playwright/test";
import { command, expect, hasFocus, json, net, open, PHONE, press, test } from "./support";

const after = (moves: string) => command(["apply", moves]).trim();
const SCRAMBLED = after("R U2 F' L D B2 R' U F2 D' L2 B U' R2 F");
const SOLVED = after("()");
const MISREAD = "wwww rrrr gggg yyyy oroo bbbb";

const solution = (page: Page) => page.locator("#player-moves span");

/** The letters on the top, the right and the front of a picture that is at rest. */
const inSight = (page: Page) =>
  page.locator("#player-cube").evaluate((picture) => {
    const letters: string[] = [];
    for (const sticker of picture.querySelectorAll<SVGElement>("[data-sticker]")) {
      letters[Number(sticker.dataset.sticker)] = sticker.nextSibling!.textContent!;
    }
    return letters.join("");
  });

test("a pasted cube gets the command's solution, and each step shows the cube", async ({
  page,
}) => {
  await open(page, { state: "" });
  await page.getByLabel("Paste the colours").fill(SCRAMBLED);
  const moves = command(["solve", SCRAMBLED]).trim().split(" ");
  await expect(page.locator("#verdict")).toHaveText(`It can be solved in ${moves.length} turns`);
  await expect(solution(page)).toHaveText(moves);
  await expect(page.locator("#hold")).toHaveText(/white centre on top.*green centre facing you/);
  expect(await inSight(page)).toBe(SCRAMBLED.slice(0, 27));
  await press(page, "Next turn");
  const turned = command(["apply", "--to", SCRAMBLED, moves[0]!]);
  await expect.poll(() => inSight(page)).toBe(turned.slice(0, 27));
  await solution(page).last().click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#instruction")).toContainText("Solved!");
  await expect.poll(() => inSight(page)).toBe(SOLVED.slice(0, 27));
});

test("the words and the arrow of each turn go the way that it does", async ({ page }) => {
  // With the way of the arrow on the screen, to the right and downwards, from its tail to its tip.
  const turns: [move: string, words: string, axis: 0 | 1, sign: number][] = [
    ["U", "top layer to the left", 0, -1],
    ["D", "bottom layer to the right", 0, 1],
    ["R", "right side up, away from you", 1, -1],
    ["L", "left side down, towards you", 1, 1],
    ["F", "front clockwise", 0, 1],
    ["B", "back so that its top goes left", 0, -1],
    ["U'", "top layer to the right", 0, 1],
    ["R'", "right side down, towards you", 1, 1],
    ["F2", "front twice clockwise", 0, 1],
  ];
  const moves = turns.map(([move]) => move).join(" ");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, { state: after(`(${moves})'`), solution: moves });
  for (const [move, words, axis, sign] of turns) {
    await expect(page.locator("#instruction")).toHaveText(`${move}Turn the ${words}`);
    const points = (await page.locator(".arrow polygon").getAttribute("points"))!.split(" ");
    const [tail, tip] = [points[0]!, points[4]!].map((point) => Number(point.split(",")[axis]));
    expect(Math.sign(tip! - tail!), move).toBe(sign);
    await press(page, "Next turn");
  }
});

test("the address holds the solution, and a search leaves it alone", async ({ page }) => {
  const moves = "R' U U U F2";
  await open(page, { state: after("F2 U R"), solution: moves, move: "2" });
  await press(page, "Look for a shorter one");
  await expect(page.locator("#search-end")).toHaveText("That is the shortest.");
  await expect(page.locator("#progress")).toHaveText("Turn 3 of 5");
  await page.reload();
  await expect(page.locator("#progress")).toHaveText("Turn 3 of 5");
  await press(page, "Look for a shorter one");
  await press(page, "Start again with 3 turns");
  await expect(page).toHaveURL(/&solution=R%27\+U%27\+F2$/);
  await hasFocus(page);
});

test("faults are in plain words, and a repair is seen before it applies", async ({ page }) => {
  await open(page, { state: MISREAD });
  await expect(page.locator("#verdict")).toHaveText("It cannot be solved");
  await expect(page.locator("#faults li")).toHaveText([
    "There are 5 red and 3 orange stickers. Each colour needs 4.",
    "The top front left corner is white, green and red. No corner has those colours in that order.",
  ]);
  const place = "left sticker of the top front left corner";
  await expect(page.getByRole("button", { name: `${place}: red, faulty` })).toHaveClass("marked");
  await press(page, `Make the ${place} orange, not red`);
  await expect(page.locator("#preview-net")).toHaveText("wwwwrrrrggggyyyyoooobbbb");
  await expect(page.locator("#preview-cube .marked + text")).toHaveText("o");
  await expect(page.locator("#text")).toHaveValue(MISREAD);
  await press(page, "Apply");
  await expect(page.locator("#verdict")).toHaveText("It is solved already");
  await expect(page.locator("#state-facts code")).toHaveText(
    json("check", MISREAD).repairs[0].facelets,
  );
  await hasFocus(page);
});

test("on a phone, faces are large, and the verdict comes into view", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await open(page, { state: SOLVED });
  await press(page, "Paint my cube");
  await expect(page.locator("#directions")).toHaveText(/white centre.*blue centre on top/);
  for (const id of ["#face-title", "#face", "#palette"]) {
    await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
  }
  expect((await page.locator("#face button").first().boundingBox())!.width).toBeGreaterThan(55);
  // The cube after R, without its centres, in the order U L F R B D.
  await page.keyboard.type("wwgwgwwg");
  await expect(page.locator("#directions")).toHaveText(/left side to the front.*orange centre/);
  await page.keyboard.type("oooooooo ggygyggy rrrrrrrr wbbwbwbb yybybyy".replaceAll(" ", ""));
  await press(page, "blue 1 left");
  await expect(page.locator("#verdict")).toHaveText("It can be solved in 1 turn");
  for (const id of ["#verdict", "#player-cube", "#next"]) {
    await expect(page.locator(id)).toBeInViewport({ ratio: 1 });
  }
});

test("typing starts at the first blank, and Backspace and undo take strokes back", async ({
  page,
}) => {
  const state = (left: string) => `U:wwww R:???? F:???? D:???? L:${left} B:????`;
  const text = page.locator("#text");
  await open(page, { state: state("o???") });
  await page.locator('#face [tabindex="0"]').focus();
  await page.keyboard.type("rw");
  await expect(text).toHaveValue(state("orw?"));
  await expect(page.locator("#palette small")).toContainText(["1 over", "3 left", "4 left"]);
  const keys = [
    ["Backspace", "or??"],
    ["Control+z", "orw?"],
    ["Control+z", "or??"],
    ["ArrowUp", "or??"],
    ["Delete", "?r??"],
  ];
  for (const [key, left] of keys) {
    await page.keyboard.press(key!);
    await expect(text).toHaveValue(state(left!));
    await expect(net(page)).toHaveText(`wwww${left!.replaceAll("?", "")}`);
  }
});

test("pasted colours keep their looks and their words", async ({ page }) => {
  const words = ["black", "pink", "green", "yellow", "orange", "blue"];
  const state = words.map((word) => `${word} `.repeat(4)).join("");
  await open(page, { state });
  const fill = (face: number) =>
    net(page)
      .locator("rect")
      .nth(4 * face);
  await expect(fill(0)).toHaveAttribute("fill", "#2b2b33");
  await expect(fill(2)).toHaveAttribute("fill", "#4cc970");
  await page.locator("#face button").nth(1).click();
  await expect(page.locator("#text")).toHaveValue(state);
  await press(page, "pink");
  await expect(page.locator("#text")).toHaveValue(/^U: black pink black black\nR: pink /);
  await expect(page.locator("#faults")).toContainText("3 black and 5 pink");
});

test("a scramble gives the cube that its moves give", async ({ page }) => {
  for (const size of ["2", "3", "4"]) {
    await open(page, { state: command(["apply", "--size", size, "()"]) });
    await press(page, "Scramble");
    const facts = page.locator("#state-facts code");
    await expect(facts).toHaveCount(2);
    const letters = command(["apply", "--size", size, (await facts.first().textContent())!]).trim();
    await expect(net(page)).toHaveText(
      letters.replace(/./g, (it) => "wrgyob"["URFDLB".indexOf(it)]!),
    );
    await expect(page.locator("#verdict")).toContainText("It can be solved");
  }
});

test("a long search can be cancelled, and keeps the solution", async ({ page }) => {
  const state = after(command(["scramble", "--seed=1"]));
  await open(page, { state });
  await press(page, "Look for a shorter one");
  await press(page, "Cancel");
  await expect(page.locator("#busy")).toBeHidden();
  await hasFocus(page);
  const moves = await solution(page).allTextContents();
  expect(command(["apply", "--to", state, moves.join(" ")]).trim()).toBe(SOLVED);
  await press(page, "Paint my cube");
  await expect(page.locator("#blanks")).toHaveText("48 stickers to paint");
});
