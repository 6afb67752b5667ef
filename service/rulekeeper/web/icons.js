import { button, svg } from "./dom.js";

const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  options: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4v6M9 14v6",
  shown: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6z",
  hidden: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM4 21L20 3",
  sheet: "M6 3h9l4 4v14H6zM9 12h7M9 16h7",
  shade: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 3v18M12 8l5-3M12 13l8-5M12 18l9-5",
  fallout:
    "M12 11a1 1 0 100 2 1 1 0 000-2zM10 8.5L7 3.3A10 10 0 002 12h6zM14 8.5l3-5.2A10 10 0 0122 12h-6zM10 15.5l-3 5.2a10 10 0 0010 0l-3-5.2z",
  jurassic: "M12 2l2 11 7-6-3 9-6 6-6-6-3-9 7 6z",
  opend6: "M12 2l9 5v10l-9 5-9-5V7zM3 7l9 5 9-5M12 12v10",
  babylon5: "M12 6a6 6 0 100 12 6 6 0 000-12zM6 13c-9 7 2 7 9 2s11-11 1-7.5",
};

export function icon(name) {
  const path = svg("path", { d: PATHS[name] });
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}

export function iconButton(name, label, onclick, key = label) {
  return button(icon(name), onclick, "bare", {
    title: label,
    "aria-label": label,
    "data-key": key,
  });
}
