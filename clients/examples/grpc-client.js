// A gRPC client in Node, made straight from proto/ with no generated code.
//   npm ci --prefix clients/examples && node clients/examples/grpc-client.js [ADDRESS]

import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import grpc from "@grpc/grpc-js";
import { loadSync } from "@grpc/proto-loader";

const address = process.argv[2] ?? "localhost:50051";
const folder = (path) => fileURLToPath(new URL(path, import.meta.url));
const schema = loadSync(["rulekeeper/fallout/v1/service.proto", "rulekeeper/encounter/v1/service.proto"], {
  // protobufjs ships google/api/annotations.proto, which the schema imports.
  includeDirs: [folder("../../proto"), folder("node_modules/protobufjs")],
  enums: String,
  defaults: true,
});
const { rulekeeper } = grpc.loadPackageDefinition(schema);
const fallout = new rulekeeper.fallout.v1.FalloutService(address, grpc.credentials.createInsecure());
const encounters = new rulekeeper.encounter.v1.EncounterService(address, grpc.credentials.createInsecure());

function bearer(token) {
  const metadata = new grpc.Metadata();
  if (token) metadata.set("authorization", `Bearer ${token}`);
  return metadata;
}

const call = (service, method, request, token = process.env.API_KEY) =>
  promisify(service[method]).call(service, request, bearer(token), { deadline: Date.now() + 10_000 });

const roll = await call(fallout, "roll", { attribute: 3, skill: 2, faces: [6, 1, 3, 6, 2] });
console.log(roll.summary);

const { encounter: { id }, gmToken } = await call(encounters, "createEncounter", {
  game: "GAME_FALLOUT",
  name: "The water tower",
  requestId: randomUUID(),
});
const watch = encounters.watch({ id }, bearer(gmToken));
await call(encounters, "command", { id, requestId: randomUUID(), note: { text: "The lights go out." } }, gmToken);
for await (const event of watch) {
  console.log(event.sequence, event.summary);
  if (event.note) break;
}
watch.on("error", () => {}).cancel();

await call(encounters, "deleteEncounter", { id }, gmToken);
fallout.close();
encounters.close();
