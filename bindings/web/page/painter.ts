// The palette, and a net that takes its colours by pointer or by keyboard.
import { button, byId, fill, html, set } from "./dom";
import { NetPicture } from "./net";
import type { Checked } from "./protocol";
import { update } from "./store";

const BLANK = "?";
const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const picture = new NetPicture(byId("state-net"));
const palette = byId("palette");

let painting: Checked["painting"];
let brush = "w";
/** The one sticker that Tab stops at. */
let cursor = 0;

function paint(index: number, symbol: string) {
  if (picture.element.classList.contains("turned")) return;
  const { offset } = picture.net.stickers[index]!;
  // Changed here at once, so that a quick next stroke builds on it.
  painting.text = painting.text.slice(0, offset) + symbol + painting.text.slice(offset + 1);
  update({ state: painting.text, scramble: "", layout: "" }, "paint");
}

function moveCursor(index: number) {
  if (!picture.cells[index]) return;
  set(picture.cells[cursor]!, { tabindex: -1 });
  set(picture.cells[(cursor = index)]!, { tabindex: 0 }).focus();
}

picture.element.addEventListener("click", ({ target }) => {
  const index = picture.cells.findIndex((cell) => cell.contains(target as Node));
  if (index < 0) return;
  moveCursor(index);
  paint(index, brush);
});

picture.element.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { stickers } = picture.net;
  const [key, arrow, here] = [event.key.toLowerCase(), ARROWS[event.key], stickers[cursor]!];
  if (arrow) {
    const [row, column] = [here.row + arrow[0], here.column + arrow[1]];
    moveCursor(stickers.findIndex((other) => other.row === row && other.column === column));
  } else if (painting.colours.some(({ symbol }) => symbol === key)) {
    paint(cursor, key);
    moveCursor(cursor + 1);
  } else if (key === "enter" || key === " ") {
    paint(cursor, brush);
  } else if (key === "backspace" || key === "delete") {
    paint(cursor, BLANK);
  } else {
    return;
  }
  event.preventDefault();
});

function showPalette() {
  const eraser = { name: "blank", hex: "transparent", symbol: BLANK, left: 0 };
  [...painting.colours, eraser].forEach(({ name, hex, symbol, left }, index) => {
    const choose = () => {
      brush = symbol;
      showPalette();
    };
    const swatch = (palette.children[index] ??
      palette.appendChild(button(choose, {}))) as HTMLElement;
    const remark = left > 0 ? `${left} left` : left < 0 ? `${-left} over` : "";
    set(swatch, {
      "aria-pressed": `${symbol === brush}`,
      "aria-label": `${name} ${remark}`.trim(),
      title: name,
    });
    swatch.style.setProperty("--paint", hex);
    fill(
      swatch,
      html("b", { class: symbol === BLANK ? "blank" : "" }, symbol),
      html("small", {}, remark),
    );
  });
}

export function showPainting(checked: Checked, faulty: number[]) {
  painting = checked.painting;
  picture.draw(checked.net);
  picture.mark(faulty);
  if (!picture.cells[cursor]) cursor = 0;
  checked.net.stickers.forEach(({ name, colour }, index) => {
    const label = `${name}: ${colour ?? "blank"}${faulty.includes(index) ? ", faulty" : ""}`;
    const tabindex = index === cursor ? 0 : -1;
    set(picture.cells[index]!, { role: "button", "aria-label": label, tabindex });
  });
  showPalette();
}
