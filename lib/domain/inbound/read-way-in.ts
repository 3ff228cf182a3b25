import { after, HOUR } from "@/lib/contract/duration";
import { readCompany } from "../directory/company";
import { normaliseIdentity } from "../directory/identity";
import type { Installation } from "../installation";
import { type Row, typed } from "../record/rows";
import type { Channel } from "./channels/channel-changes";
import { LISTED_AN_HOUR } from "./turn-away";

const PAGE = 25;

export type ListedChannel = Omit<Channel, "hash" | "password"> & {
  checkedAt?: Date | null;
  fault?: string | null;
};
export type AgentChoice = { id: string; name: string };

export async function listChannels({
  db,
}: Installation): Promise<{ channels: ListedChannel[]; agents: AgentChoice[] }> {
  const [rows, cursors, agents] = await Promise.all([
    db.channel.findMany({ omit: { hash: true, password: true }, orderBy: { name: "asc" } }),
    db.mailboxCursor.findMany({ select: { id: true, checkedAt: true, fault: true } }),
    db.agent.findMany({
      select: { id: true, name: true },
      where: { retired: false },
      orderBy: { name: "asc" },
    }),
  ]);
  const states = new Map(cursors.map((cursor) => [cursor.id, cursor]));
  return { channels: rows.map((row) => ({ ...typed("Channel", row), ...states.get(row.id) })), agents };
}

export type ListedRefusal = Row<"TurnedAway"> & {
  channel?: string;
  /** Whose address it is today. */
  person?: { id: string; name: string };
  addable: boolean;
};

/** Newest first. `unlisted` counts those of the last hour that were too many to list. */
export async function listTurnedAway(
  app: Installation,
  cursor = "",
): Promise<{ refusals: ListedRefusal[]; next?: string; unlisted: number }> {
  const { db } = app;
  const where = /^away_\w{1,60}$/.test(cursor) ? { id: { lt: cursor } } : {};
  const found = await db.turnedAway.findMany({ where, orderBy: { id: "desc" }, take: PAGE + 1 });
  const rows = found.slice(0, PAGE).map((row) => typed("TurnedAway", row));
  const [{ country }, channels, identities, floods] = await Promise.all([
    readCompany(app.read()),
    db.channel.findMany({ select: { id: true, name: true } }),
    db.identity.findMany({
      select: { id: true, person: { select: { id: true, name: true } } },
      where: { id: { in: rows.map(({ from }) => from) } },
    }),
    db.flood.findMany({
      where: { count: { gt: LISTED_AN_HOUR }, since: { gt: after(app.clock.now(), -HOUR) } },
    }),
  ]);
  const refusals = rows.map((row) => {
    const person = identities.find(({ id }) => id === row.from)?.person;
    const addable = !person && row.cause === "stranger" && normaliseIdentity(row.from, country) !== null;
    return { ...row, channel: channels.find(({ id }) => id === row.channelId)?.name, person, addable };
  });
  return {
    refusals,
    next: found.length > PAGE ? rows.at(-1)?.id : undefined,
    unlisted: floods.reduce((sum, { count }) => sum + count - LISTED_AN_HOUR, 0),
  };
}
