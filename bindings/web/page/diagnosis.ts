// The faults of a cube that cannot be solved, and its repairs, each of which is seen before it is made.
import { button, byId, count, fill, html, say, set } from "./dom";
import { NetPicture } from "./net";
import type { Net, Repair, Verdict } from "./protocol";
import { cameraFor, Solid } from "./solid";
import { edit } from "./store";

const solid = new Solid(byId("preview-cube"));
const picture = new NetPicture(byId("preview-net"));

function preview(net: Net, marked: number[], faulty: number[], caption: string) {
  solid.draw({ net, camera: cameraFor(net, marked, faulty), marked, hasLabels: true });
  picture.draw(net);
  picture.mark(marked);
  say(byId("preview-caption"), caption);
  byId("preview").hidden = net.colours.length === 0;
}

/** `onRepair` is called once one has been applied. */
export function showDiagnosis(net: Net, { faults, repairs }: Verdict, onRepair: () => void) {
  const faulty = faults.flatMap(({ stickers }) => stickers);
  let chosen: Repair | undefined;

  const apply = (repair: Repair) => {
    edit({ state: repair.text, layout: "" });
    onRepair();
  };
  const rows = repairs.map((repair) => ({
    repair,
    choice: button(
      () => choose(chosen === repair ? undefined : repair),
      { class: "offer" },
      repair.message,
    ),
    confirm: button(() => apply(repair), { class: "primary" }, "Apply"),
  }));
  function choose(repair?: Repair) {
    chosen = repair;
    for (const row of rows) {
      set(row.choice, { "aria-pressed": `${row.repair === repair}` });
      row.confirm.hidden = row.repair !== repair;
    }
    if (repair)
      preview(
        { ...net, colours: repair.colours },
        repair.stickers,
        faulty,
        "Repaired. Is your cube like this?",
      );
    else
      preview(
        net,
        faulty,
        faulty,
        faulty.length ? "Check the outlined stickers." : "Compare it with your cube.",
      );
  }
  choose();

  fill(byId("faults"), ...faults.map(({ message }) => html("li", {}, message)));
  const hint = "A repair assumes a single slip. Tap to see it.";
  const items = rows.map(({ choice, confirm }) =>
    html("div", { class: "repair" }, choice, confirm),
  );
  const heading = [
    html("h3", {}, count(rows.length, "possible repair")),
    html("p", { class: "muted" }, hint),
  ];
  fill(byId("repairs"), ...(rows.length > 0 ? [...heading, ...items] : []));
}
