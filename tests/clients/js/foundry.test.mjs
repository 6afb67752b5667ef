// Run by test_javascript.py, which gives it a real server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { toRollData } from "../../../clients/js/foundry.js";
import { Rulekeeper } from "../../../clients/js/rulekeeper.js";

const client = new Rulekeeper(process.env.SERVER_URL);

test("a pool counts its sixes, role by role", async () => {
  const data = toRollData(await client.fallout.roll({ attribute: 2, gear: 1, faces: [6, 3, 6] }));
  assert.equal(data.formula, "2d6cs=6[attribute] + 1d6cs=6[gear]");
  assert.deepEqual(data.terms[0].results.map((each) => [each.result, each.count]), [[6, 1], [3, 0]]);
  assert.equal(data.total, 2);
});

test("a wild die explodes, and the pips are a number", async () => {
  const data = toRollData(await client.opend6.roll({ code: "3D+2", faces: [2, 3, 6, 4] }));
  assert.equal(data.formula, "2d6[ordinary] + 1d6[wild] + 2");
  assert.deepEqual(data.terms[2].results.map((each) => each.exploded), [true, false]);
  assert.equal(data.total, 17);
});

test("a penalty is subtracted", async () => {
  const data = toRollData(await client.babylon5.roll({ skill: 1, characteristic: 2, modifier: -5, faces: [10] }));
  assert.deepEqual([data.formula, data.total], ["1d20[action] - 2", 8]);
});

test("a roll with no dice is still a roll", async () => {
  const data = toRollData(await client.fallout.roll({ attribute: 0 }));
  assert.deepEqual([data.formula, data.total], ["0", 0]);
});
