import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };
export const FILE = new URL("../dist/cubeorder.html", import.meta.url);

/** Every test also fails if the page throws, logs an error or asks for anything but itself. */
export const test = base.extend({
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(`${error}`));
    page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    page.on("request", (request) => {
      if (!/^(blob|data):|\/cubeorder\.html(#|$)/.test(request.url())) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function open(page: Page, fields: Record<string, string> = {}) {
  await page.goto("about:blank");
  await page.goto(`${FILE}#${new URLSearchParams(fields)}`);
  await page.locator(".answer:not([inert]):visible, #problem .cause").first().waitFor();
}

/** What the command prints. */
export function command(args: string[], input: string | Buffer = ""): string {
  const { stdout, error } = spawnSync(process.env.CUBEORDER ?? "cubeorder", args, { input });
  if (error) throw error;
  return `${stdout}`;
}

export const json = (name: string, ...args: string[]) =>
  JSON.parse(command([name, "--json", ...args]));

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).click();

/** The letters of the net of the sequence, or of the painter, in URFDLB order. */
export const net = (page: Page) => page.locator("#alg-net:visible, #state-net:visible");

export const PHONE = { width: 360, height: 560 };

/** Pastes at the caret, as the browser does. */
export async function paste(page: Page, text: string) {
  await page.evaluate((it) => navigator.clipboard.writeText(it), text);
  await page.locator("#text").press("Control+v");
}

export const hasFocus = (page: Page) =>
  expect.poll(() => page.evaluate(() => document.activeElement?.tagName)).not.toBe("BODY");

export async function downloaded(page: Page, button: Locator, encoding: BufferEncoding = "utf8") {
  const [file] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await file.path(), encoding);
}
