// The last dice thrown, large, with what came of them.

import { diceRow } from "../dice/die.js";
import { h, show } from "../dom.js";

// Events that say nothing of a throw's result.
const BOOKKEEPING = ["pending", "answer", "turn", "turn-ends", "round", "note", "dice"];
const MOST_LINES = 3;

/** Whether an event may come between two throws of one roll. */
export const isAside = ({ kind, note }) => kind === "answer" || note || kind.startsWith("seat");

export class LastThrow {
  element = h("div.result.throw", { hidden: true });
  #lines = h("div");
  #settled = true;
  /** The earlier throws of a roll made with real dice. */
  #sofar = [];

  constructor(seat) {
    this.seat = seat;
  }

  add(event) {
    const { hidden, kind, dice, summary, details, undone } = event;
    if (hidden || dice?.[0]?.role === "DIE_ROLE_INITIATIVE") return;
    if (undone || kind === "cancelled") this.element.hidden = true;
    const all = [...this.#sofar, ...(dice ?? [])];
    if (!isAside(event)) this.#sofar = kind === "pending" ? all : [];
    if (dice?.length) {
      show(this.#lines);
      show(
        this.element,
        diceRow(all, (id) => this.seat.nameOf(id)),
        this.#lines,
      );
      this.element.hidden = this.#settled = false;
    }
    if (kind === "turn") this.#settled = true;
    if (this.#settled || BOOKKEEPING.includes(kind)) return;
    if (this.#lines.childElementCount >= MOST_LINES) return;
    const isNews = details && !this.#lines.textContent.includes(details);
    this.#lines.append(h("p", {}, h("b", {}, summary), isNews && h("small", {}, details)));
  }
}
