// Nothing here is a guard: what has run out is refused where it is used. This only removes it for good.
import { z } from "zod";
import { after } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { id } from "@/lib/contract/text";
import { SYSTEM } from "../directory/caller";
import { standingOf } from "../directory/standing";
import type { Installation } from "../installation";
import { accept } from "../record/decision";
import { type Effect, entry, remove } from "../record/effects";
import { perform } from "../record/perform";
import { existing, type Read } from "../record/read";
import { defineVerb } from "../record/verb";
import { LINK_ALLOWANCE } from "./request-link";

const PAGE = 200;

export const lapseSessions = defineVerb({
  name: "end sign-ins that have run out",
  input: z.strictObject({ personId: id }),
  who: ["system"],
  facts: async (read, { personId }) => ({
    sessions: await read.all("Session", { personId }),
    standing: await standingOf(read, await existing(read, "Person", personId)),
  }),
  decide({ sessions, standing }, { personId }, now) {
    const reason = standing.role ? "its time ran out" : "their access ended";
    const lapsed = sessions.filter(({ expiresAt }) => !standing.role || now >= expiresAt);
    return accept(
      null,
      lapsed.flatMap((session) => [
        remove("Session", session),
        entry("access.session_lapsed", {
          person: personId,
          facts: { session: session.id },
          detail: { reason },
        }),
      ]),
    );
  },
});

/** Links, answered challenges and allowances. They have no effect any more, so the Record is not told. */
export const removeLeftovers = defineVerb({
  name: "remove expired sign-in links",
  input: z.strictObject({}),
  who: ["system"],
  facts: findLeftovers,
  decide: (removals) => accept(removals.length, removals),
});

async function findLeftovers({ db, now }: Read): Promise<Effect[]> {
  const expired = { where: { expiresAt: { lte: now } }, take: PAGE };
  const meters = await db.meter.findMany({
    where: { id: { startsWith: LINK_ALLOWANCE.prefix }, since: { lte: after(now, -LINK_ALLOWANCE.per) } },
    take: PAGE,
  });
  return [
    ...meters.map((row) => remove("Meter", row)),
    ...(await db.signInLink.findMany(expired)).map((row) => remove("SignInLink", row)),
    ...(await db.spentChallenge.findMany(expired)).map((row) => remove("SpentChallenge", row)),
  ];
}

/** Also ends an auditor's sign-ins after their last day, so that a later extension does not bring them back. */
export async function clearOutSignIns(app: Installation): Promise<void> {
  const { db } = app;
  const read = app.read();
  const expired = await db.session.findMany({
    select: { personId: true },
    where: { expiresAt: { lte: read.now } },
  });
  const due = new Set(expired.map(({ personId }) => personId));
  const dated = await db.person.findMany({
    select: { id: true },
    where: { kind: "auditor", accessUntil: { not: null } },
  });
  for (const { personId } of await db.session.findMany({
    where: { personId: { in: dated.map((one) => one.id) } },
  })) {
    if (!(await standingOf(read, await existing(read, "Person", personId))).role) due.add(personId);
  }
  for (const personId of due) must(await perform(app, lapseSessions, SYSTEM, { personId }));
  while (must(await perform(app, removeLeftovers, SYSTEM, {})) >= PAGE);
}
