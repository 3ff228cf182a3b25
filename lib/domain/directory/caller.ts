import { after, MINUTE } from "@/lib/contract/duration";
import type { Role } from "@/lib/contract/person";
import { type Decision, decline } from "../record/decision";
import { existing, type Read, type SteadyRead } from "../record/read";
import type { Row } from "../record/rows";
import { type Holding, standingOf } from "./standing";

/** Who a surface says is calling, having checked a session or a key. */
export type Actor =
  | { type: "person"; id: string; signedInAt: Date }
  | { type: "agent"; id: string; keyId: string }
  | { type: "channel" | "operator" | "system" | "nobody"; id: string };

/** Whoever runs the `countersign` command, and so holds the data folder. */
export const OPERATOR: Actor = { type: "operator", id: "operator" };
export const SYSTEM: Actor = { type: "system", id: "system" };
export const NOBODY: Actor = { type: "nobody", id: "nobody" };

export type Who = Role | "agent" | "channel" | "operator" | "system" | "nobody";

type Extras<W> = W extends Role
  ? { person: Row<"Person">; holdings: Holding[]; signedInAt: Date }
  : W extends "agent"
    ? { agent: Row<"Agent"> }
    : unknown;

/** An actor with the authority that the Directory gives them now. */
export type Caller<W extends Who = Who> = { [Each in W]: { role: Each; id: string } & Extras<Each> }[W];

export async function identify(read: Read, actor: Actor): Promise<Caller> {
  const { id } = actor;
  if (actor.type === "person") {
    const person = await existing(read, "Person", id);
    const { role, holdings } = await standingOf(read, person);
    return role ? { role, id, person, holdings, signedInAt: actor.signedInAt } : { role: "nobody", id };
  }
  if (actor.type === "agent") {
    const { key, agent } = await read.steady(readKeyAndAgent, actor.keyId, id);
    return key && agent && keyWorks(key, read.now) ? { role: "agent", id, agent } : { role: "nobody", id };
  }
  return { role: actor.type, id };
}

async function readKeyAndAgent(
  read: SteadyRead,
  keyId: string,
  id: string,
): Promise<{ key?: Row<"AgentKey">; agent?: Row<"Agent"> }> {
  return { key: await read.one("AgentKey", { id: keyId }), agent: await read.one("Agent", { id }) };
}

export const KEY_ENDED = "This key is no longer valid.";

export function keyWorks({ endsAt }: { endsAt: Date | null }, now: Date): boolean {
  return !endsAt || now < endsAt;
}

export const RECENT_SIGN_IN_MINUTES = 15;

/** For changes that a borrowed, already signed-in browser must not be able to make. */
export function declineUnlessRecent(caller: Caller, now: Date): Decision<never> | undefined {
  if (!("signedInAt" in caller) || now < after(caller.signedInAt, RECENT_SIGN_IN_MINUTES * MINUTE))
    return undefined;
  return decline("sign_in_again", `This needs a sign-in from the last ${RECENT_SIGN_IN_MINUTES} minutes.`);
}
