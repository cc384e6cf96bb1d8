// Takes the colours of a cube, one large face at a time. Each colour goes to the marked sticker.
import { button, byId, type Child, count, fill, html, inkOn, say, set, swatch } from "./dom";
import { centre, FACES, faceOf } from "./faces";
import { NetPicture } from "./net";
import type { Checked } from "./protocol";
import { type Pose, Solid } from "./solid";
import { edit, text } from "./store";

const BLANK = "?";
const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The faces in the order of the net: the face above each, its pose, and how to get there. */
const TOUR: [face: string, above: string, hold: Pose, words: string][] = [
  ["U", "B", [0, 90], "Tip the top of the cube towards you."],
  ["L", "U", [90, 0], "Tip it back up. Then bring the left side to the front."],
  ["F", "U", [0, 0], "Bring the right side to the front."],
  ["R", "U", [-90, 0], "Again, bring the right side to the front."],
  ["B", "U", [-180, 0], "Again, bring the right side to the front."],
  ["D", "F", [-360, -90], "Bring the right side to the front. Then tip the top away from you."],
];
const CAMERA: Pose = [-20, 18];
const REGRIP_MS = 1100;

const overview = new NetPicture(byId("state-net"));
const solid = new Solid(byId("painter-cube"));
const [grid, palette] = [byId("face"), byId("palette")];

let cube: Checked | undefined;
/** The text that `cube` stands for. */
let source = "";
let faulty: number[] = [];
let cursor = 0;
let shownStop = 0;

/** The text after the last stroke. */
let painted: string | undefined;

export const isPaintedHere = () => painted === text();

const area = () => cube!.net.size ** 2;
const firstOf = (stop: number) => FACES.indexOf(faceOf(TOUR[stop]![0])) * area();
const stopOf = (index: number) =>
  TOUR.findIndex((_, it) => firstOf(it) === index - (index % area()));
const isCentre = (index: number) => 2 * (index % area()) + 1 === area();

/** All stickers in the order of the tour. */
const tour = () =>
  TOUR.flatMap((_, stop) => Array.from({ length: area() }, (__, at) => firstOf(stop) + at));

/** The next sticker or the one before. Fixed centres are passed over, unless they are blank. */
function neighbour(by: 1 | -1): number | undefined {
  const order = by > 0 ? tour() : tour().toReversed();
  const rest = order.slice(order.indexOf(cursor) + 1);
  return rest.find((index) => !isCentre(index) || cube!.net.colours[index] === null);
}

const firstBlank = () => tour().find((index) => cube!.net.colours[index] === null);

/** Changes `cube` at once, so that a quick next stroke builds on it. */
function setColour(colour: number | null) {
  const { net, prefixes } = cube!;
  if (source !== text() || net.colours[cursor] === colour) return;
  net.colours[cursor] = colour;
  const words = net.colours.map(
    (it, index) => prefixes[index] + (net.palette[it ?? -1]?.word ?? BLANK),
  );
  painted = source = words.join("");
  edit({ state: source, layout: "" });
}

function paint(colour: number, movesOn = true) {
  setColour(colour);
  moveCursor(movesOn ? (neighbour(1) ?? firstBlank()) : cursor);
}

/** As in a text, it takes back what stands before the cursor, unless that is on a colour. */
function backspace() {
  if (cube!.net.colours[cursor] === null || isCentre(cursor)) cursor = neighbour(-1) ?? cursor;
  setColour(null);
  moveCursor(cursor);
}

function moveCursor(index = cursor) {
  if (index >= 0) cursor = index;
  draw();
}

export function focusPainter() {
  (grid.children[cursor % area()] as HTMLElement | undefined)?.focus({ preventScroll: true });
}

overview.element.addEventListener("click", ({ target }) => {
  moveCursor(overview.cells.findIndex((cell) => cell.contains(target as Node)));
  focusPainter();
});
for (const [id, by] of [
  ["previous-face", 5],
  ["next-face", 1],
] as const) {
  byId(id).addEventListener("click", () => {
    const stop = (stopOf(cursor) + by) % TOUR.length;
    const stickers = tour().filter((index) => stopOf(index) === stop);
    moveCursor(stickers.find((index) => cube!.net.colours[index] === null) ?? stickers[0]);
  });
}

byId("painter").addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { places, palette: colours } = cube!.net;
  const [key, arrow] = [event.key.toLowerCase(), ARROWS[event.key]];
  const colour = colours.findIndex(({ letter }) => letter.toLowerCase() === key);
  if (arrow) {
    const [row, column] = places[cursor]!;
    moveCursor(places.findIndex(([y, x]) => y === row + arrow[0] && x === column + arrow[1]));
  } else if (colour >= 0) {
    paint(colour);
  } else if (key === "backspace") {
    backspace();
  } else if (key === "delete") {
    setColour(null);
  } else {
    return;
  }
  event.preventDefault();
  focusPainter();
});

/** Gives `parent` so many buttons. It keeps those that it has, and so the focus. */
function buttons(parent: HTMLElement, wanted: number, onClick: (at: number) => void) {
  while (parent.children.length > wanted) parent.lastChild!.remove();
  for (let at = parent.children.length; at < wanted; at++)
    parent.append(button(() => onClick(at), {}));
  return [...parent.children] as HTMLElement[];
}

function tint(element: HTMLElement, hex?: string) {
  element.style.setProperty("--paint", hex ?? "transparent");
  element.style.color = hex ? inkOn(hex) : "";
  element.classList.toggle("blank", !hex);
  return element;
}

function drawFace(first: number) {
  const { net, names } = cube!;
  grid.style.setProperty("--size", `${net.size}`);
  const choose = (at: number) => moveCursor(firstOf(stopOf(cursor)) + at);
  buttons(grid, area(), choose).forEach((cell, at) => {
    const [index, colour] = [first + at, net.palette[net.colours[first + at] ?? -1]];
    const isFaulty = faulty.includes(index);
    set(tint(cell, colour?.hex), {
      "aria-label": `${names[index]}: ${colour?.name ?? "blank"}${isFaulty ? ", faulty" : ""}`,
      "aria-current": `${index === cursor}`,
      tabindex: index === cursor ? 0 : -1,
    });
    cell.classList.toggle("marked", isFaulty);
    say(cell, colour?.letter ?? (index === cursor ? BLANK : ""));
  });
}

function drawPalette() {
  const { net } = cube!;
  // On a finished cube a tap is a correction, which the user wants to see.
  const choose = (at: number) => (at < 6 ? paint(at, firstBlank() !== undefined) : backspace());
  buttons(palette, 7, choose).forEach((element, at) => {
    const colour = net.palette[at];
    const left = colour ? area() - net.colours.filter((it) => it === at).length : 0;
    const remark = left > 0 ? `${left} left` : left < 0 ? `${-left} over` : "";
    const name = colour?.name ?? "Erase";
    set(element, { "aria-label": `${name} ${remark}`.trim(), title: name });
    const patch = tint(html("b", {}, colour?.letter ?? "⌫"), colour?.hex);
    fill(element, patch, html("small", { class: left < 0 ? "over" : "" }, remark));
  });
}

function directions(stop: number): Child[] {
  const [face, above, , words] = TOUR[stop]!;
  const [facing, top] = [face, above].map((letter) => centre(cube!.net, faceOf(letter)));
  if (!facing || !top) return [stop === 0 && "Hold the cube any way. ", words];
  return [
    stop > 0 && `${words} `,
    "Look at the ",
    swatch(facing),
    " centre, with the ",
    swatch(top),
    " centre on top.",
  ];
}

/** The small cube turns as the user's must: it is tipped only while its front is forward. */
function drawHold(stop: number) {
  const [from, to] = [TOUR[shownStop]![2], TOUR[stop]![2]];
  const end = { net: cube!.net, camera: CAMERA, hold: to };
  if (stop === shownStop) return solid.redraw(end);
  const during = (share: number) => {
    const stages = [from[1] !== 0, true, to[1] !== 0];
    const length = stages.filter(Boolean).length;
    const done = (stage: number) => Math.max(0, Math.min(1, share * length - stage));
    const turning = Number(stages[0]);
    const pitch = from[1] * (1 - done(0)) + to[1] * done(turning + 1);
    return { ...end, hold: [from[0] + (to[0] - from[0]) * done(turning), pitch] as Pose };
  };
  solid.animate(REGRIP_MS, during, end);
  byId("directions").animate([{ background: "#ffd21f88" }, {}], 2 * REGRIP_MS);
}

function draw() {
  const { net } = cube!;
  const stop = stopOf(cursor);
  const blanks = net.colours.filter((colour) => colour === null).length;
  say(byId("face-title"), `Side ${stop + 1} of 6: ${faceOf(TOUR[stop]![0]).name}`);
  const words = html("p", {}, ...directions(stop));
  if (byId("directions").textContent !== words.textContent) fill(byId("directions"), words);
  say(byId("blanks"), blanks ? `${count(blanks, "sticker")} to paint` : "");
  drawFace(firstOf(stop));
  drawPalette();
  drawHold(stop);
  shownStop = stop;
  overview.draw(net);
  overview.mark(faulty);
  overview.cells.forEach((cell, index) => cell.classList.toggle("cursor", index === cursor));
}

/** For a cube that was not painted here just now, the cursor starts where the work is. */
export function showPainter(checked: Checked, faults: number[]) {
  const isNew = source !== text() || !cube;
  const before = cube?.net.colours ?? [];
  const changed = checked.net.colours.flatMap((it, index) => (it === before[index] ? [] : [index]));
  [cube, source, faulty] = [checked, text(), faults];
  byId("painter").hidden = checked.net.colours.length === 0;
  if (byId("painter").hidden) return;
  if (isNew) {
    // One sticker changes when a stroke is undone.
    cursor = changed.length === 1 ? changed[0]! : (firstBlank() ?? faults[0] ?? 0);
    shownStop = stopOf(cursor);
  }
  draw();
}
