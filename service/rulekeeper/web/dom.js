// Builds elements. Strings only ever become text nodes, so a name made of HTML stays text.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);

function fill(element, attributes, children) {
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (PROPERTIES.has(name)) element[name] = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  return element;
}

const nodes = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** `h("p.hint", {title: "…"}, "text", child)`. A child that is false or unset is left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return fill(element, attributes, children);
}

export function svg(tag, attributes, ...children) {
  return fill(document.createElementNS(SVG, tag), attributes, children);
}

/** Replaces what an element holds. The focus returns to the element with the same `data-key`. */
export function show(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  parent.replaceChildren(...nodes(children));
  if (!focused || parent.contains(document.activeElement)) return;
  const twin = [...parent.querySelectorAll("[data-key]")].find(
    (each) => each.dataset.key === focused.dataset.key,
  );
  // Never the page's body, from which a keyboard would start all over.
  if (!twin) parent.tabIndex = -1;
  (twin ?? parent).focus({ preventScroll: true });
}

/** `look` is a list of classes, such as "primary.small". */
export function button(label, onclick, look = "", attributes = {}) {
  const key = typeof label === "string" ? label : null;
  const selector = look ? `button.${look}` : "button";
  return h(selector, { type: "button", onclick, "data-key": key, ...attributes }, label);
}

export function chip(label, pressed, onclick, attributes = {}) {
  return button(label, onclick, "chip", { "aria-pressed": String(pressed), ...attributes });
}

export function checkbox(label, checked, change, attributes = {}) {
  const onchange = (event) => change(event.target.checked);
  const box = h("input", { type: "checkbox", checked, onchange, "data-key": label });
  return h("label.check", attributes, box, h("span", {}, label));
}

/** `options` are pairs of a value and its label, or ready elements. */
export function select(options, value, change, attributes = {}) {
  const onchange = (event) => change(event.target.value);
  return h("select", { value, onchange, ...attributes }, options.map(option));
}

export function option(pair) {
  return Array.isArray(pair) ? h("option", { value: pair[0] }, pair[1]) : pair;
}

let lastId = 0;

/** Gives a control, or the first one within it, a visible label. */
export function labelled(label, control, attributes = {}) {
  const input = control.querySelector("input, select") ?? control;
  input.id ||= `field-${++lastId}`;
  return h("div.field", attributes, h("label", { for: input.id }, label), control);
}

/** Runs `work` once the calls pause, and aborts the run before. */
export function latest(work, pause = 120) {
  let timer;
  let running;
  return () => {
    clearTimeout(timer);
    running?.abort();
    const { signal } = (running = new AbortController());
    timer = setTimeout(() => work(signal), pause);
  };
}
