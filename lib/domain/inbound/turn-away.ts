import { z } from "zod";
import { after, HOUR } from "@/lib/contract/duration";
import { TURN_AWAY_WORDS, type TurnAwayCause } from "@/lib/contract/inbound";
import { newId } from "@/lib/platform/ids";
import { SYSTEM } from "../directory/caller";
import type { Installation } from "../installation";
import { accept } from "../record/decision";
import { type Effect, entry, insert, remove, update } from "../record/effects";
import { perform } from "../record/perform";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";

/** Each cause has its own allowance, so that a flood of strangers cannot hide a forgery. */
export const LISTED_AN_HOUR = 30;

type Flood = Row<"Flood">;
export type Refusal = {
  from: string;
  personId?: string;
  channelId: string;
  cause: TurnAwayCause;
  reason?: string;
};

/** Lists the first of each hour one by one, with `whenListed`, and only counts the rest. */
export function turnAway(
  refusal: Refusal,
  flood: Flood | undefined,
  now: Date,
  whenListed: Effect[],
): Effect[] {
  const { from, personId, channelId, cause, reason = "" } = refusal;
  const current = flood && !isOver(flood, now) ? flood : undefined;
  const counted = { since: current?.since ?? now, count: (current?.count ?? 0) + 1 };
  const counting = flood ? update("Flood", flood, counted) : insert("Flood", { id: cause, ...counted });
  if (counted.count > LISTED_AN_HOUR) return [counting];
  const id = newId("away", now);
  return [
    ...(flood && !current ? summarise(flood) : []),
    counting,
    ...whenListed,
    insert("TurnedAway", { id, from, personId: personId ?? null, channelId, cause, reason, at: now }),
    entry("message.turned_away", {
      facts: { cause },
      subject: personId ?? id,
      detail: { from, reason: `${TURN_AWAY_WORDS[cause]}. ${reason}`.trim() },
    }),
  ];
}

function isOver({ since }: Flood, now: Date): boolean {
  return now >= after(since, HOUR);
}

function summarise({ id: cause, since, count }: Flood): Effect[] {
  if (count <= LISTED_AN_HOUR) return [];
  const facts = { cause, count: count - LISTED_AN_HOUR, since: since.toISOString() };
  return [entry("message.flood", { facts, detail: { reason: `${TURN_AWAY_WORDS[cause]}.` } })];
}

const closeFloods = defineVerb({
  name: "sum up a flood of messages",
  input: z.strictObject({}),
  who: ["system"],
  facts: (read) => read.all("Flood", {}),
  decide: (floods, _input, now) =>
    accept(
      null,
      floods
        .filter((flood) => isOver(flood, now))
        .flatMap((flood) => [remove("Flood", flood), ...summarise(flood)]),
    ),
});

/** Puts each flood whose hour is over on the Record, without waiting for another message. */
export async function summariseFloods(app: Installation): Promise<void> {
  const where = { count: { gt: LISTED_AN_HOUR }, since: { lte: after(app.clock.now(), -HOUR) } };
  if (await app.db.flood.findFirst({ where })) await perform(app, closeFloods, SYSTEM, {});
}
