// Buttons and a slider that step through the moves or the repeats.
import { button, fill, html, number, say, set, svg } from "./dom";
import { step } from "./store";

const ICONS = {
  back: "M10 3 5 8l5 5",
  next: "m6 3 5 5-5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10m5-10v10",
};

const icon = (d: string) =>
  svg("svg", { viewBox: "0 0 16 16", "aria-hidden": "true" }, svg("path", { d }));

/** Only one plays at a time. */
let pause = () => {};
export const stopPlaying = () => pause();

/** Moves in a row, of which one is marked. */
export class Strip {
  private moves = "";

  constructor(
    readonly element: HTMLElement,
    onClick: (index: number) => void,
  ) {
    element.addEventListener("click", ({ target }) => {
      const index = [...element.children].indexOf(target as Element);
      if (index >= 0) onClick(index);
    });
  }

  show(moves: string[], current: number) {
    const { element } = this;
    if (this.moves !== moves.join(" ")) {
      this.moves = moves.join(" ");
      // Most of a long strip stays as it is while the user types.
      while (element.childNodes.length > 2 * moves.length) element.lastChild!.remove();
      moves.forEach((move, index) => {
        if (!element.children[index]) element.append(html("span"), " ");
        say(element.children[index]!, move);
      });
    }
    element.querySelector(".current")?.classList.remove("current");
    element.children[current]?.classList.add("current");
  }

  scrollTo(index: number) {
    const chip = this.element.children[index] as HTMLElement | undefined;
    this.element.scrollTop = chip ? chip.offsetTop - chip.offsetHeight : 0;
  }
}

export class Stepper {
  private slider = html("input", { type: "range" });
  private position = html("span", { class: "position", "aria-hidden": "true" });
  private strip = new Strip(html("div", { class: "strip" }), (index) => this.jump(index + 1));
  private playButton = button(() => this.toggle(), { class: "icon" });
  private timer?: number;

  /** `field` is its name in the address, where stepping also sets the fields of `others`. */
  constructor(
    element: HTMLElement,
    private field: "move" | "repeat",
    private first: number,
    private others = {},
  ) {
    const stepBy = (by: number, name: string, shape: string) => {
      const jump = () => this.jump(this.slider.valueAsNumber + by);
      return button(jump, { class: "icon", "aria-label": `${name} ${field}` }, icon(shape));
    };
    set(this.slider, { min: first, "aria-label": `Step through the ${field}s` });
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    const buttons = [
      stepBy(-1, "Previous", ICONS.back),
      this.playButton,
      stepBy(1, "Next", ICONS.next),
    ];
    fill(
      element,
      this.strip.element,
      html("div", { class: "stepper" }, ...buttons, this.slider, this.position),
    );
    this.showPlaying();
  }

  show(at: number, last: number, moves: string[] = []) {
    const words = `${this.field} ${number(at)} of\u00a0${number(last)}`;
    set(this.slider, { max: last, "aria-valuetext": `${words} ${moves[at - 1] ?? ""}`.trim() });
    this.slider.valueAsNumber = at;
    say(this.position, words);
    this.strip.show(moves, at - 1);
  }

  private go(to: number) {
    this.slider.valueAsNumber = to;
    this.strip.scrollTo(to - 1);
    step({ [this.field]: this.slider.value, ...this.others });
  }

  private jump(to: number) {
    pause();
    this.go(to);
  }

  private toggle() {
    const wasPlaying = this.timer !== undefined;
    pause();
    if (wasPlaying) return;
    const last = Number(this.slider.max);
    if (this.slider.valueAsNumber >= last) this.go(this.first);
    // Moves go at a pace that hands can follow. Repeats come home within about ten seconds.
    const delay = this.field === "move" ? 700 : Math.min(700, Math.max(16, 10_000 / last));
    this.timer = window.setInterval(() => {
      this.go(this.slider.valueAsNumber + 1);
      if (this.slider.valueAsNumber >= last) pause();
    }, delay);
    pause = () => {
      clearInterval(this.timer);
      this.timer = undefined;
      this.showPlaying();
    };
    this.showPlaying();
  }

  private showPlaying() {
    const [name, shape] = this.timer ? ["Pause", ICONS.pause] : ["Play", ICONS.play];
    fill(set(this.playButton, { "aria-label": `${name} the ${this.field}s` }), icon(shape));
  }
}
