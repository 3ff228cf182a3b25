import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Countersign } from "@/lib/client/package-entry";
import { modelFrom } from "../ask-model";
import { brief, scoutFeeds } from "./scout";

const [path = "brief.json"] = process.argv.slice(2);
const seenPath = `${path}.seen`;
const seen = new Set(existsSync(seenPath) ? readFileSync(seenPath, "utf8").split("\n") : []);

const { drafts, faults } = await scoutFeeds({
  ...brief.parse(JSON.parse(readFileSync(path, "utf8"))),
  countersign: new Countersign(),
  ask: modelFrom(process.env),
  seen,
});
writeFileSync(seenPath, [...seen].join("\n"));
for (const { state, url } of drafts) console.log(`${state}: ${url}`);
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
