import { readFileSync } from "node:fs";
import { parse } from "node:path";
import { Countersign } from "@/lib/client/package-entry";
import { must } from "@/lib/contract/outcome";
import { modelFrom } from "../ask-model";
import { answerQuestion } from "./correspondent";

const sources = Object.fromEntries(
  process.argv.slice(2).map((path) => [parse(path).name, readFileSync(path, "utf8")]),
);
const desk = { countersign: new Countersign(), ask: modelFrom(process.env), sources };

// It keeps no state: each start reads every message again, and a question that has its draft costs no model call.
for (let cursor: string | undefined; ;) {
  const page = must(await desk.countersign.messages({ cursor, wait: 25 }));
  cursor = page.nextCursor;
  for (const message of page.messages) {
    answerQuestion(desk, message).then(
      (draft) => draft && console.log(`${draft.state}: ${draft.url}`),
      (error: unknown) => console.error(`${message.id}: ${String(error)}`),
    );
  }
}
