// The last dice thrown, large, with what came of them.

import { diceRow } from "../dice/die.js";
import { h, show } from "../dom.js";

// Events that say nothing of a throw's result.
const BOOKKEEPING = ["pending", "answer", "turn", "turn-ends", "round", "note", "dice"];
const MOST_LINES = 3;

export class LastThrow {
  element = h("div.result.throw", { hidden: true });
  #lines = h("div");
  #settled = true;

  constructor(seat) {
    this.seat = seat;
  }

  add({ hidden, kind, dice, summary, details, undone }) {
    if (hidden || dice?.[0]?.role === "DIE_ROLE_INITIATIVE") return;
    if (undone || kind === "cancelled") this.element.hidden = true;
    if (dice?.length) {
      show(this.#lines);
      show(
        this.element,
        diceRow(dice, (id) => this.seat.nameOf(id)),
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
