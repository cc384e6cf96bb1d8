// What runs in Firefox too.
import { expect, open, press, test } from "./support";

test("each view answers, and takes keys", async ({ page }) => {
  await open(page, { alg: "R" });
  await page.locator("#text").press("End");
  await page.keyboard.type(" U");
  await expect(page.locator("#order")).toHaveText("105");
  await press(page, "Invert");
  await expect(page.locator("#text")).toHaveValue("U' R'");
  await page.locator("#text").press("Control+z");
  await expect(page.locator("#text")).toHaveValue("R U");

  await page.getByRole("link", { name: "Cube" }).click();
  await page.getByLabel("Size").selectOption("2");
  await expect(page.locator("#blanks")).toHaveText("24 stickers to paint");
  await page.locator("#face button").first().click();
  await page.keyboard.type("wgwgoooogygyrrrrwbwbybyb");
  await expect(page.locator("#instruction")).toContainText("right side down");
  await press(page, "Next turn");
  await expect(page.locator("#instruction")).toContainText("Solved!");

  await page.getByRole("link", { name: "Sheet" }).click();
  await expect(page.locator("#totals")).toContainText("10 right");
});
