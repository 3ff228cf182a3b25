import { z } from "zod";
import { id, sha256 } from "@/lib/contract/text";
import { accept, decline } from "../record/decision";
import { type Effect, entry, remove } from "../record/effects";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";

function revoked(session: Row<"Session">): Effect[] {
  const noted = entry("access.session_revoked", { person: session.personId, facts: { session: session.id } });
  return [remove("Session", session), noted];
}

export const revokeSession = defineVerb({
  name: "end a sign-in",
  input: z.strictObject({ sessionId: id }),
  who: ["owner", "director", "auditor"],
  facts: (read, { sessionId }) => read.one("Session", { id: sessionId }),
  decide(session, _input, _now, caller) {
    if (session?.personId !== caller.id) return decline("not_found", "That sign-in has already ended.");
    return accept(null, revoked(session));
  },
});

export const revokeOtherSessions = defineVerb({
  name: "end all other sign-ins",
  input: z.strictObject({ keep: sha256 }),
  who: ["owner", "director", "auditor"],
  facts: (read, _input, caller) => read.all("Session", { personId: caller.id }),
  decide: (sessions, { keep }) => accept(null, sessions.filter(({ hash }) => hash !== keep).flatMap(revoked)),
});
