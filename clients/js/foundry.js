// Turns a reply's dice into Foundry VTT's roll data. It is checked against Foundry's published
// types, and has not been run inside Foundry.

/** @import { common } from "#schema" */

/**
 * @typedef {{ result: number, active: boolean, discarded: boolean, exploded: boolean,
 *   success?: boolean, count?: number }} Result
 * @typedef {{ class: "Die", evaluated: true, number: number, faces: number, method: undefined,
 *   modifiers: string[], results: Result[], options: { flavor: string } }} DieTerm
 * @typedef {{ class: "NumericTerm", evaluated: true, number: number, options: {} }} NumberTerm
 * @typedef {{ class: "OperatorTerm", evaluated: true, operator: "+" | "-", options: {} }} Operator
 * @typedef {DieTerm | NumberTerm | Operator} Term
 */

const POOL_ROLES = ["attribute", "skill", "gear", "base", "stress"];

/**
 * One term for each run of dice with the same owner, role and sides, in the order thrown.
 * Its flavor is the role ("stress", "wild"), by which dice modules can choose a colour.
 * @param {common.Die[]} dice Those of any reply or event.
 */
export function toDieTerms(dice) {
  /** @type {DieTerm[]} */
  const terms = [];
  dice.forEach((die, at) => {
    const flavor = die.role.replace("DIE_ROLE_", "").toLowerCase().replaceAll("_", "-");
    const isPool = POOL_ROLES.includes(flavor);
    const last = dice[at - 1];
    const follows = last?.role === die.role && last.sides === die.sides && last.owner === die.owner;
    if (!follows) {
      terms.push({
        class: "Die",
        evaluated: true,
        number: 0,
        faces: die.sides,
        method: undefined,
        modifiers: isPool ? ["cs=6"] : [],
        results: [],
        options: { flavor },
      });
    }
    const term = terms[terms.length - 1];
    // Foundry leaves the throws that an explosion adds out of a term's number.
    if (!(follows && last.exploded)) term.number += 1;
    term.results.push({
      result: die.face,
      active: !die.dropped,
      discarded: die.dropped,
      exploded: die.exploded,
      ...(isPool && { success: die.face === 6, count: Number(die.face === 6) }),
    });
  });
  return terms;
}

/**
 * What `Roll.fromData` takes, already evaluated, so that Foundry shows these dice and throws none.
 * Its total is the reply's `total` or `successes`: a last number makes up what is not on the dice.
 * For an opposed roll or an attack, give one of its rolls, such as `reply.active`.
 * @param {{ dice: common.Die[], total?: number, successes?: number }} reply
 */
export function toRollData(reply) {
  const dice = toDieTerms(reply.dice);
  const counted = dice.flatMap((term) => term.results).filter((each) => each.active);
  const shown = counted.reduce((sum, each) => sum + (each.count ?? each.result), 0);
  const total = reply.total ?? reply.successes ?? shown;
  /** @type {Term[]} */
  const terms = dice.flatMap((term, at) => (at ? [operator("+"), term] : [term]));
  if (!terms.length) terms.push(number(total));
  else if (total !== shown) terms.push(operator(total > shown ? "+" : "-"), number(Math.abs(total - shown)));
  return { class: "Roll", evaluated: true, formula: terms.map(formula).join(" "), terms, total };
}

/** @type {(operator: "+" | "-") => Operator} */
const operator = (operator) => ({ class: "OperatorTerm", evaluated: true, operator, options: {} });

/** @type {(number: number) => NumberTerm} */
const number = (number) => ({ class: "NumericTerm", evaluated: true, number, options: {} });

/** @param {Term} term */
function formula(term) {
  if (term.class === "OperatorTerm") return term.operator;
  if (term.class === "NumericTerm") return String(term.number);
  return `${term.number}d${term.faces}${term.modifiers.join("")}[${term.options.flavor}]`;
}
