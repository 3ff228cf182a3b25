// Takes a person out of what agents and other people have written outside any draft.
import { z } from "zod";
import { id } from "@/lib/contract/text";
import { accept } from "../record/decision";
import { type Effect, entry, remove, update } from "../record/effects";
import { existing } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { MOST_MENTIONS_AT_ONCE, withoutMention } from "./erase-mentions";
import { erasePurposes, eraseRunId, readRunRows } from "./erase-run";

const some = <T extends z.ZodType>(item: T): z.ZodArray<T> => z.array(item).max(MOST_MENTIONS_AT_ONCE);

export const eraseTraces = defineVerb({
  name: "erase a person",
  input: z.strictObject({
    personId: id,
    mention: z.instanceof(RegExp),
    runs: some(z.object({ agentId: id, runId: id })),
    spendIds: some(id),
    resourceIds: some(id),
    messageIds: some(id),
  }),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: async (read, { runs, spendIds, resourceIds, messageIds }) => ({
    runs: await Promise.all(runs.map((run) => readRunRows(read, run))),
    spends: await Promise.all(spendIds.map((one) => existing(read, "Spend", one))),
    resources: await Promise.all(resourceIds.map((one) => read.one("Resource", { id: one }))),
    messages: await Promise.all(messageIds.map((one) => read.one("InboundMessage", { id: one }))),
  }),
  decide: ({ runs, spends, resources, messages }, { personId, mention }) =>
    accept(null, [
      ...runs.flatMap(eraseRunId),
      ...erasePurposes(spends),
      ...resources.flatMap((row) => (row ? remove("Resource", row) : [])),
      ...messages.flatMap((row) => (row ? eraseFromMessage(row, mention) : [])),
      entry("erasure.mentions", { person: personId, facts: { entries: [] } }),
    ]),
});

function eraseFromMessage(message: Row<"InboundMessage">, mention: RegExp): Effect {
  const { subject, text, attachments } = message;
  return update("InboundMessage", message, withoutMention({ subject, text, attachments }, mention));
}
