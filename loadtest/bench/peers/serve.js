// `node serve.js PORT`: the npm dice libraries behind fastify.
import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import bcdice from "bcdice";
import Fastify from "fastify";

const YearZero = await new bcdice.DynamicLoader().dynamicLoad("YearZeroEngine");
const app = Fastify();

app.post("/rpg-dice-roller", async ({ body }) => {
  const roll = new DiceRoll(`${body.attribute}d6>=6+${body.skill}d6>=6+${body.gear}d6>=6`);
  return { successes: roll.total, summary: roll.output };
});

app.post("/bcdice", async ({ body }) => {
  const result = YearZero.eval(`MYZ${body.attribute}+${body.skill}+${body.gear}`);
  return { dice: result.rands, summary: result.text };
});

await app.listen({ host: "127.0.0.1", port: Number(process.argv[2]) });
