// Buttons and a slider that step through the moves or the repeats.
import { button, fill, html, number, say, set, svg } from "./dom";
import { update } from "./store";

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

export class Stepper {
  private slider = html("input", { type: "range" });
  private position = html("span", { class: "position", "aria-hidden": "true" });
  private strip = html("div", { class: "strip" });
  private playButton = button(() => this.toggle(), { class: "icon" });
  private timer?: number;
  private moves = "";

  /** `field` is its name in the address, where stepping also sets the fields of `others`. */
  constructor(
    element: HTMLElement,
    private field: "move" | "repeat",
    private first: number,
    private others = {},
  ) {
    const stepBy = (by: number, name: string, shape: string) => {
      const step = () => this.jump(this.slider.valueAsNumber + by);
      return button(step, { class: "icon", "aria-label": `${name} ${field}` }, icon(shape));
    };
    set(this.slider, { min: first, "aria-label": `Step through the ${field}s` });
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    this.strip.addEventListener("click", ({ target }) => {
      const index = [...this.strip.children].indexOf(target as Element);
      if (index >= 0) this.jump(index + 1);
    });
    const buttons = [
      stepBy(-1, "Previous", ICONS.back),
      this.playButton,
      stepBy(1, "Next", ICONS.next),
    ];
    fill(
      element,
      this.strip,
      html("div", { class: "stepper" }, ...buttons, this.slider, this.position),
    );
    this.showPlaying();
  }

  show(at: number, last: number, moves: string[] = []) {
    const words = `${this.field} ${number(at)} of\u00a0${number(last)}`;
    set(this.slider, { max: last, "aria-valuetext": `${words} ${moves[at - 1] ?? ""}`.trim() });
    this.slider.valueAsNumber = at;
    say(this.position, words);
    if (this.moves !== moves.join(" ")) {
      this.moves = moves.join(" ");
      // Most of a long strip stays as it is while the user types.
      while (this.strip.childNodes.length > 2 * moves.length) this.strip.lastChild!.remove();
      moves.forEach((move, index) => {
        if (!this.strip.children[index]) this.strip.append(html("span"), " ");
        say(this.strip.children[index]!, move);
      });
    }
    this.strip.querySelector(".current")?.classList.remove("current");
    this.strip.children[at - 1]?.classList.add("current");
  }

  private go(to: number) {
    this.slider.valueAsNumber = to;
    const chip = this.strip.children[to - 1] as HTMLElement | undefined;
    this.strip.scrollTop = chip ? chip.offsetTop - chip.offsetHeight : 0;
    update({ [this.field]: this.slider.value, ...this.others }, "step");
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
