// Promise 11: reads an export as plain files, and holds it against all that the oracle has seen happen.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { centsOf } from "./cash-book";
import type { Oracle } from "./oracle";
import { holds } from "./story";

type Line = {
  id: string;
  state: string;
  cost: string | null;
  revision: string;
  sealed: { payload: { from?: object } };
};

/** `leaves` is every leaf that was seen, a line each. */
export function readExport(folder: string, oracle: Oracle, leaves: string): void {
  const names = readdirSync(folder).filter((name) => name.includes("."));
  const files = new Map(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  function lines(name: string, key: "id" | "revision" = "id"): Map<string, Line> {
    holds(11, files.has(name), `the export has no ${name}`);
    const all = files.get(name)!.split("\n").slice(0, -1);
    return new Map(all.map((text) => JSON.parse(text) as Line).map((line) => [line[key], line]));
  }
  holds(11, files.get("leaves.jsonl") === leaves, "the export's Record is not the one that was written");

  const [drafts, payloads] = [lines("drafts.jsonl"), lines("payloads.jsonl", "revision")];
  const marks = new Set([...files.values()].flatMap((text) => text.match(/mark\d+x/g) ?? []));
  for (const { id, state, versions, erased } of oracle.stories.values()) {
    holds(11, drafts.get(id)?.state === state, `the export lacks a draft that is ${state}`);
    for (const { number, payload, reason } of versions) {
      const sealed = payloads.get(`${id}.${number}`)?.sealed;
      if (erased) holds(10, !sealed && !marks.has(reason!), "an erased draft's words are in the export");
      else {
        const { from: _, ...rest } = sealed?.payload ?? {};
        holds(11, isDeepStrictEqual(rest, payload), "the export lacks what a revision said");
        holds(11, !reason || marks.has(reason), "the export lacks an agent's reason");
      }
    }
  }

  const spending = lines("spending.jsonl");
  for (const { id, cost } of oracle.cashBook.reservations.values()) {
    const line = spending.get(id);
    holds(
      11,
      line && (line.cost === null ? undefined : centsOf(line.cost)) === cost,
      "the export lacks a cost",
    );
  }

  const messages = lines("inbound-messages.jsonl");
  for (const { id, person } of oracle.postRoom.received) {
    const erased = oracle.rules.guests.some((guest) => guest.erased && guest.name === person);
    holds(
      erased ? 10 : 11,
      messages.has(id) !== erased,
      `the export is wrong about a message from ${person}`,
    );
  }
}
