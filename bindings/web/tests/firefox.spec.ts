import { test } from "./firefox";
import { expect, FILE } from "./support";

const CONTROL = "\uE009";

test("in Firefox, each view answers and takes keys", async ({ firefox }) => {
  const shows = (selector: string, words: string) =>
    expect.poll(() => firefox.read(selector)).toMatch(new RegExp(words));
  await firefox.open(`${FILE}#alg=R`);
  await firefox.type("#text", " U");
  await shows("#order", "^105$");
  await firefox.click("[data-rewrite=invert]");
  await shows("#text", "^U' R'$");
  await firefox.type("#text", `${CONTROL}z`);
  await shows("#text", "^R U$");
  await firefox.click("#find-cross");
  await shows("#found code", "^R'$");

  await firefox.click("[data-view=state]");
  await shows("#verdict", "7 turns");
  await firefox.click("#size [value='2']");
  await shows("#blanks", "24 stickers");
  await firefox.type("#face button", "wgwgoooogygyrrrrwbwbybyb");
  await shows("#instruction", "right side down");
  await firefox.click("#next");
  await shows("#instruction", "Solved!");

  await firefox.click("[data-view=sheet]");
  await shows("#totals", "10 right");
});
