// Our default system, speaking the protocol of ./contender.ts.
import { createInterface } from "node:readline";
import { load } from "@coref/english";

const pipeline = await load();
for await (const line of createInterface(process.stdin)) {
  const { chains } = pipeline.resolve(Buffer.from(line, "base64").toString());
  const { user, system } = process.cpuUsage();
  console.log(
    JSON.stringify({
      cpu: (user + system) / 1e6,
      chains: chains.map(({ mentions }) => mentions.map(({ start, end }) => [start, end])),
    }),
  );
}
