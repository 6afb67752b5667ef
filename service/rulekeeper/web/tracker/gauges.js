import { h } from "../dom.js";

// A longer scale is drawn as one bar, not as boxes.
const MOST_BOXES = 14;

const meter = ({ name, value, max, label }) => ({
  role: "meter",
  "aria-label": name,
  "aria-valuemin": 0,
  "aria-valuemax": max,
  "aria-valuenow": value,
  "aria-valuetext": label || null,
});

export function gauge(each) {
  const { id, name, value, max, label, harmful } = each;
  const share = Math.min(1, Math.max(0, value / max));
  const boxes = max <= MOST_BOXES ? max : 1;
  const bar = max > 0 && h("div.bar", { ...meter(each), "--share": share, "--boxes": boxes });
  const figure = max > 0 ? `${value}/${max}` : String(value);
  return h(
    harmful ? "div.gauge.harmful" : "div.gauge",
    { "data-gauge": id },
    h("span", {}, name),
    h("b", {}, label && label !== figure && h("em", {}, label), figure),
    bar,
  );
}

/** The pursuer stands at the start, and the prey as far along as the gauge says. */
export function chaseTrack(each) {
  const { name, value, label } = each;
  const max = each.max || Math.max(2 * value, 1);
  const stops = max <= MOST_BOXES ? max + 1 : 2;
  return h(
    "section.panel.chase",
    {},
    h("h2", {}, name),
    h(
      "div.road",
      { ...meter({ ...each, max }), "--share": Math.min(1, Math.max(0, value / max)) },
      Array.from({ length: stops }, () => h("i")),
      h("span.prey"),
    ),
    h("strong", {}, label || String(value)),
  );
}
