// What the owner has asked for, and what follows from it, worked out with none of the product's code.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export type Payload =
  | { kind: "email"; to: string[]; subject: string; text: string }
  | { kind: "payment"; payee: string; account: string; amount: string; currency: string; reference: string }
  | { kind: "tool"; name: string; arguments: Record<string, unknown> };

export type Proposed = {
  payload: Payload;
  notBefore?: string;
  resource?: { id: string; version: string };
  /** No two are alike, so that any copy can be found after an erasure. */
  reason?: string;
  runId?: string;
  inReplyTo?: string;
};

type Guest = { name: string; address: string; handle: string; erased: boolean };

type Limits = {
  daily: string | null;
  monthly: string;
  perRun: string | null;
  callsPerRun: number;
  callsAtOnce: number;
};

export type Grant = { scope: string; upTo?: string };

export const STAFF = ["odile", "carl", "priya", "stan"];
export const TWO_PEOPLE_OVER = 3000;

export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Who an address reaches: `stan.webb@` and `stan+news@` are both Stan. */
export function personAt(address: string): string {
  return address.split(/[.+@]/)[0]!;
}

export function statesAPrice(payload: Payload): boolean {
  return payload.kind === "email" && payload.text.includes("£");
}

export function scopeNeeded(payload: Payload): string {
  if (payload.kind === "payment") return "spend";
  if (payload.kind === "tool") return payload.name === "unregistered" ? "the owner's own" : "vendors";
  return statesAPrice(payload) ? "pricing" : "correspondence";
}

export class Rulebook {
  owner = "odile";
  grants: Record<string, Grant[]> = {
    carl: [{ scope: "correspondence" }],
    priya: [{ scope: "pricing" }, { scope: "spend", upTo: "5000.00" }],
  };
  delegations: { id: string; lender: string; delegate: string; scope: string; day: string }[] = [];
  offboarded = new Set<string>();
  /** Agents' names, or "everything". */
  paused = new Set<string>();
  suppressed = new Set(["gone"]);
  /** A person's name and a day. */
  away = new Set<string>();
  twoPeople = false;
  /** Clients who come and go, oldest first. */
  guests: Guest[] = [];
  /** The company's, and those of any agent that has its own. */
  budgets: { company: Limits } & Record<string, Limits> = {
    company: { daily: "20", monthly: "200", perRun: "5", callsPerRun: 100, callsAtOnce: 8 },
  };
  register = {
    dial: "middle" as "nothing" | "middle" | "everything",
    messagesPerPersonPerHour: 2,
    messagesPerAgentPerHour: 4,
    duplicateWindowHours: 6,
    decideWithinHours: 4,
    approvalMinutes: 30,
    undoSeconds: 0,
  };

  get guest(): Guest {
    return this.guests.at(-1)!;
  }

  /** On whose authority a person could approve this, if it brought what is paid to one payee to `total`. */
  authorities(person: string, payload: Payload, total: number, now: number): string[] {
    if (person === this.owner) return [person];
    const scope = scopeNeeded(payload);
    const lenders = this.delegations
      .filter((one) => one.delegate === person && one.scope === scope && one.day === dayOf(now))
      .map(({ lender }) => lender);
    return [person, ...lenders].filter((holder) =>
      this.grants[holder]?.some((grant) => grant.scope === scope && total <= Number(grant.upTo ?? Infinity)),
    );
  }

  isPaused(agent: string): boolean {
    return this.paused.has("everything") || this.paused.has(agent);
  }

  mayGoAlone(agent: string, payload: Payload): boolean {
    const { dial } = this.register;
    if (payload.kind === "tool" && payload.name === "read") return true;
    if (payload.kind === "payment" || agent !== "desk" || dial === "nothing") return false;
    if (payload.kind === "tool") return payload.name.startsWith("internal");
    const people = payload.to.map((address) => (address.includes("+") ? "nobody" : personAt(address)));
    if (statesAPrice(payload) || people.includes("nobody")) return false;
    return dial === "everything" || (people.length === 1 && STAFF.includes(people[0]!));
  }

  /** Sunil keeps office hours. The others take mail at any time. */
  isReachable(person: string, now: number): boolean {
    const [weekday, hour] = [new Date(now).getUTCDay(), new Date(now).getUTCHours()];
    const inHours = person !== "sunil" || (weekday % 6 !== 0 && hour >= 9 && hour < 17);
    return inHours && !this.away.has(`${person} ${dayOf(now)}`);
  }
}
