// Draws the unfolded cube, where the library says that each sticker lies.
import { fill, inkOn, say, set, svg } from "./dom";
import type { Net } from "./protocol";

const FACE = 120;
const GAP = 6;

/** Letters on a larger cube would be too small to read. */
const LARGEST_LETTERED = 9;

export class NetPicture {
  cells: SVGElement[] = [];
  net: Net = { size: 0, places: [], palette: [], colours: [] };
  private overlay = svg("g", { class: "overlay" });

  constructor(readonly element: SVGElement) {
    set(element, { viewBox: `0 0 ${4 * FACE + 5 * GAP} ${3 * FACE + 4 * GAP}` });
  }

  private middle([row, column]: [number, number]): [number, number] {
    const { size } = this.net;
    const place = (at: number) => ((at + 0.5) * FACE) / size + (Math.floor(at / size) + 1) * GAP;
    return [place(column), place(row)];
  }

  /** It keeps its elements while the size stays. */
  draw(net: Net) {
    const [isNew, side] = [net.size !== this.net.size, FACE / net.size];
    this.net = net;
    if (isNew) {
      const inner = side * 0.92;
      const square = { x: -inner / 2, y: -inner / 2, width: inner, height: inner, rx: side / 8 };
      this.cells = net.places.map((place) => {
        const letter = net.size <= LARGEST_LETTERED && svg("text");
        return svg(
          "g",
          { transform: `translate(${this.middle(place)})` },
          svg("rect", square),
          letter,
        );
      });
      set(this.element, { "font-size": Math.min(side * 0.65, 10 + side * 0.2) });
      fill(this.element, ...this.cells, this.overlay);
      this.element.toggleAttribute("hidden", net.places.length === 0);
    }
    net.colours.forEach((at, index) => {
      const [[square, letter], colour] = [this.cells[index]!.children, net.palette[at ?? -1]];
      set(square!, { fill: colour?.hex ?? "transparent" });
      if (letter) say(set(letter, { fill: inkOn(colour?.hex ?? "#ffffff") }), colour?.letter ?? "");
    });
  }

  /** Outlines stickers, and dims the others, or nearly hides them. */
  mark(indices: number[], fadesOthers = false) {
    const marked = new Set(indices);
    this.cells.forEach((cell, index) => cell.classList.toggle("marked", marked.has(index)));
    set(this.element, { "data-others": marked.size === 0 ? "" : fadesOthers ? "faded" : "dim" });
  }

  /** An arrow from each place of a path to the next. They bend, so the two of a swap lie apart. */
  arrows(paths: number[][]) {
    const arrow = (from: number, to: number) => {
      const [[x0, y0], [x1, y1]] = [from, to].map((at) => this.middle(this.net.places[at]!)) as [
        [number, number],
        [number, number],
      ];
      const [bx, by] = [(x0 + x1) / 2 + (y1 - y0) * 0.2, (y0 + y1) / 2 - (x1 - x0) * 0.2];
      const clear = 30 / this.net.size;
      const [start, end] = [Math.atan2(by - y0, bx - x0), Math.atan2(by - y1, bx - x1)];
      const off = (x: number, y: number, angle: number, length: number) =>
        [x + length * Math.cos(angle), y + length * Math.sin(angle)] as const;
      const tip = off(x1, y1, end, clear);
      const head = `M${off(...tip, end + 0.5, 8)} L${tip} L${off(...tip, end - 0.5, 8)}`;
      return `M${off(x0, y0, start, clear)} Q${bx},${by} ${tip} ${head}`;
    };
    const steps = paths.flatMap((path) => path.slice(1).map((to, at) => [path[at]!, to] as const));
    const drawn = steps.filter(([from, to]) => from !== to && this.cells.length > 0);
    const d = drawn.map((step) => arrow(...step)).join(" ");
    fill(this.overlay, d && svg("path", { d, class: "halo" }), d && svg("path", { d }));
  }
}
