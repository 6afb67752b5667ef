// Compiles only while the helper's terms are what Foundry's own classes take.
import type { DieTerm, NumberTerm, Operator } from "../foundry.js";

const { Die, NumericTerm, OperatorTerm } = foundry.dice.terms;

// The published type lists modifiers by name alone, and has no room for the target in "cs=6".
export const die = (term: Omit<DieTerm, "modifiers">) => new Die(term);
export const number = (term: NumberTerm) => new NumericTerm(term);
export const operator = (term: Operator) => new OperatorTerm(term);
export const stored = (term: DieTerm): Roll.Data["terms"][number] => term;
