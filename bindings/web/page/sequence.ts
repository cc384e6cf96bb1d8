// The Sequence view.
import { ask, LIMITS, live, showProblem, side, tooLong } from "./ask";
import {
  all,
  button,
  byId,
  capital,
  count,
  download,
  fact,
  fill,
  html,
  number,
  pointable,
  prose,
  say,
  set,
} from "./dom";
import { clearFinder } from "./finder";
import { NetPicture } from "./net";
import type { Cycle, Explanation, Until } from "./protocol";
import { Stepper } from "./stepper";
import { edit, step, text, value } from "./store";

const MEANINGS: Record<Until, string> = {
  restored: "until every sticker is restored",
  solved: "until it looks solved",
  supercube: "until the centres are unturned too",
};

const METRICS = {
  htm: "half turn metric",
  qtm: "quarter turn metric",
  stm: "slice turn metric",
  etm: "execution turn metric",
} as const;

/** With more arrows at once, the picture would be a tangle. */
const MOST_ARROWS = 6;
const LONGEST_QUOTE = 200;

const picture = new NetPicture(byId("alg-net"));
const moves = new Stepper(byId("alg-moves"), "move", 0);
const repeats = new Stepper(byId("alg-repeats"), "repeat", 1, { move: "" });

/** What the cards say, which stepping does not change. */
let told = "";
let facts: Explanation;

for (const element of all("[data-rewrite]")) {
  element.addEventListener("click", async () => {
    const alg = await ask(side, "rewrite", element.dataset.rewrite);
    if (alg === undefined) return;
    // It comes back in standard notation, which the options for reading might misread.
    if (alg.length <= LIMITS.alg) edit({ alg, notation: "", lowercase: "" });
    else showProblem(tooLong("alg", "the result"));
  });
}

async function save(view: "net" | "top") {
  const image = await ask(side, "picture", view);
  if (image) download(`cubeorder-${view}.svg`, "image/svg+xml", image);
}
byId("save").addEventListener("click", () => save("net"));

export async function showSequence(isStep: boolean) {
  if (!isStep) clearFinder();
  const answer = await ask(live, "explain");
  if (!answer) return;
  facts = answer;
  const { net, move, repeat, link } = facts;
  const order = facts.orders[facts.until];
  const telling = JSON.stringify({
    ...facts,
    net: net.size,
    carried: 0,
    move: 0,
    repeat: 0,
    text: text(),
  });
  if (telling !== told) {
    told = telling;
    fill(byId("summary"), ...summary(order));
    fill(byId("cycles"), ...cycles());
  }
  picture.draw(net);
  point();
  moves.show(move, facts.moves.length, facts.moves);
  repeats.show(repeat, order);
  const caption = describePosition(order);
  fill(
    byId("alg-caption"),
    net.places.length > 0 ? caption : "Too large to draw here: save the picture.",
  );
  set(picture.element, { "aria-label": `The unfolded cube. ${caption}` });
  set(byId("twizzle"), { href: link ?? "" }).hidden = !link;
}

function describePosition(order: number): string {
  const { move, repeat } = facts;
  if (move < facts.moves.length) {
    if (repeat > 1) return `After ${count(repeat - 1, "repeat")} and ${count(move, "move")}`;
    return move ? `After ${count(move, "move")}` : "At the start";
  }
  if (repeat === order) return `✓ Home after ${count(order, "repeat")}`;
  return repeat === 1 ? "After the sequence" : `After ${count(repeat, "repeat")}`;
}

/** The cycle in the address, which counts from 1. */
const chosen = () => facts.cycles[Number(value("cycle")) - 1];

/** Marks the stickers of one cycle, wherever they are now. Without one, it shows all arrows, if few. */
function point(cycle = chosen()) {
  const isAfterOne = facts.repeat === 1 && facts.move === facts.moves.length;
  const areFew = facts.cycles.flatMap(({ names }) => names).length <= MOST_ARROWS;
  const isBetweenRepeats = facts.move === 0 || facts.move === facts.moves.length;
  const drawn = cycle
    ? isBetweenRepeats
      ? [cycle]
      : []
    : isAfterOne && areFew
      ? facts.cycles
      : [];
  picture.mark(cycle?.path.map((sticker) => facts.carried[sticker]!) ?? [], true);
  // One arrow for each piece. The last of a twisted cycle ends beside the start.
  picture.arrows(drawn.map(({ path, names }) => [...path, path[0]!].slice(0, names.length + 1)));
  for (const row of all("#cycles button")) {
    set(row, { "aria-pressed": `${row.dataset.cycle === value("cycle")}` });
  }
}

function summary(order: number) {
  const { until, cycleOrders, sequence, rotation, note } = facts;
  // The cycles explain when the stickers are back, which may be after it looks solved.
  const explained = until === "solved" ? "restored" : until;
  const source = (of: Until) =>
    of === explained && cycleOrders.length > 1 && ` = lcm(${cycleOrders.join(", ")})`;
  const others = (Object.keys(MEANINGS) as Until[]).filter((of) => facts.orders[of] !== order);
  const isExplained = !others.includes(explained);
  const counts = Object.entries(METRICS).map(([metric, title]) => {
    const length = facts.counts[metric as keyof typeof METRICS];
    return html(
      "span",
      { class: "count" },
      `${length} `,
      html("abbr", { title }, metric.toUpperCase()),
    );
  });
  const quote = sequence.length > LONGEST_QUOTE ? `${sequence.slice(0, LONGEST_QUOTE)}…` : sequence;
  const isRespelt = sequence !== "" && sequence !== text().trim();
  const heading = html(
    "div",
    {},
    html("h2", {}, "Order"),
    html(
      "p",
      { class: "order" },
      html("strong", { id: "order" }, number(order)),
      html("span", {}, isExplained && source(explained)),
    ),
    html("p", { class: "muted" }, `${order === 1 ? "repeat" : "repeats"} ${MEANINGS[until]}`),
  );
  say(byId("announcement"), `Order ${order}${facts.case ? `, ${facts.case}` : ""}`);
  return [
    html("div", { class: "headline" }, heading, caseFigure()),
    html(
      "dl",
      {},
      isRespelt && fact("Read as", html("code", { id: "tidy" }, quote)),
      fact("Moves", ...counts),
      ...others.map((of) =>
        fact("Or", html("b", {}, number(facts.orders[of])), source(of), ` ${MEANINGS[of]}`),
      ),
      rotation &&
        fact(
          "Rotation",
          html("code", {}, rotation),
          value("regrip") ? " is undone" : " is left over",
        ),
    ),
    note && html("p", { class: "note" }, ...prose(note)),
  ];
}

function caseFigure() {
  if (!facts.case || !facts.casePicture) return null;
  const src = `data:image/svg+xml,${encodeURIComponent(facts.casePicture)}`;
  const image = html("img", { src, alt: "", width: 88, height: 88 });
  const label = {
    id: "case",
    title: "Save this picture",
    "aria-label": `Solves ${facts.case}. Save its picture`,
  };
  const figure = html("button", label, image, facts.case);
  figure.addEventListener("click", () => save("top"));
  return figure;
}

function cycles() {
  const row = (cycle: Cycle) => {
    const { names, twist, order } = cycle;
    const shape =
      names.length > 1 ? `${names.length}-cycle${twist ? `, ${twist}` : ""}` : `${twist} in place`;
    const place = `${facts.cycles.indexOf(cycle) + 1}`;
    const item = button(
      () => step({ cycle: value("cycle") === place ? "" : place }),
      { "data-cycle": place },
      html(
        "b",
        { class: "badge", title: "The order of this cycle" },
        html("span", { class: "unseen" }, "Order "),
        `${order}`,
      ),
      html("span", {}, html("code", {}, names.join(" → ")), " ", html("small", {}, shape)),
    );
    return html(
      "li",
      {},
      pointable(item, (isOn) => point(isOn ? cycle : undefined)),
    );
  };
  const kinds = [...new Set(facts.cycles.map(({ kind }) => kind))];
  const hint = "Each cycle is back after the number beside it. Choose one to follow its stickers.";
  return [
    html("h2", {}, "Cycles"),
    html("p", { class: "muted" }, kinds.length > 0 ? hint : "Every piece stays where it is."),
    ...kinds.flatMap((kind) => [
      html("h3", {}, `${capital(kind)}s`),
      html("ul", { class: "rows" }, ...facts.cycles.filter((it) => it.kind === kind).map(row)),
    ]),
    facts.moreCycles > 0 &&
      html("p", { class: "muted" }, `and ${count(facts.moreCycles, "more cycle")}`),
  ];
}
