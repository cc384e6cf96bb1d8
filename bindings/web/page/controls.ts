// The fields of the options, and a chip for each that is set.
import { all, button, byId, fill, html, set } from "./dom";
import { type Option, OPTIONS } from "./options";
import { edit, form, value } from "./store";

function field(name: string, { choices, hints: [placeholder, ...offered] = [""] }: Option) {
  if (choices) {
    const options = choices.map(([it, words], at) =>
      html("option", { value: at ? it : "" }, words),
    );
    return [html("select", { name }, ...options)];
  }
  const list = `${name}-values`;
  return [
    html("input", { name, list, placeholder, autocapitalize: "off", spellcheck: "false" }),
    html("datalist", { id: list }, ...offered.map((it) => html("option", { value: it }))),
  ];
}

for (const [name, option] of Object.entries(OPTIONS)) {
  const views = { "data-views": option.views.join(" ") };
  byId("options").append(html("label", views, option.label, ...field(name, option)));
}

const fields = all<HTMLInputElement | HTMLSelectElement>("main [name]");
for (const element of fields) {
  const run = element instanceof HTMLInputElement ? element.name : undefined;
  element.addEventListener("input", () => edit({ [element.name]: element.value }, run));
}

byId("more").addEventListener("click", () => {
  const isHidden = byId("options").toggleAttribute("hidden");
  set(byId("more"), { "aria-expanded": `${!isHidden}` });
});

/** Options change the answers, so those that are set show even while the fields are folded away. */
function chip(name: string, { label, choices }: Option) {
  const words = `${label}: ${choices?.find(([it]) => it === value(name))?.[1] ?? value(name)}`;
  const attributes = { class: "chip", title: "Reset", "aria-label": `${words}. Reset` };
  return button(() => edit({ [name]: "" }), attributes, html("span", {}, words), " ×");
}

export function showOptions() {
  for (const element of fields) {
    if (element.value !== value(element.name)) element.value = value(element.name);
  }
  const changed = Object.entries(OPTIONS).filter(([name]) => name in form());
  fill(byId("chips"), ...changed.map(([name, option]) => chip(name, option)));
}
