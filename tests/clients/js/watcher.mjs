// Watches until a note comes, then prints each state and sequence that it saw.

import { Rulekeeper } from "../../../clients/js/rulekeeper.js";

const [url, id, token] = process.argv.slice(2);
const seen = [];
const table = new Rulekeeper(url).encounter(id, token);
for await (const event of table.watch({ onState: (state) => seen.push(state) })) {
  seen.push(event.sequence);
  if (event.note) break;
  console.log("watching");
}
console.log(JSON.stringify(seen));
