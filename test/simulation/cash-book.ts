// Promise 8: the oracle's own account of spending, in cents.
import type { Leaf } from "./observe";
import { dayOf, type Rulebook } from "./rulebook";
import { holds } from "./story";

/** A call through the gateway has a provider, and only Countersign can settle it. */
export type Asked = { agent: string; cents: number; runId?: string; holdSeconds: number; provider?: string };

export type Reservation = Asked & { id: string; lapsesAt: number; totals: Total[]; cost?: number };

type Total = { cents: number; calls: number; open: number };

export const centsOf = (dollars: string): number => Math.round(Number(dollars) * 100);

export class CashBook {
  readonly reservations = new Map<string, Reservation>();
  readonly open: Reservation[] = [];
  /** What this step has asked to reserve, and what it has said that a reservation cost. */
  asked: Asked | undefined;
  told: { id: string; cents: number; by: string } | undefined;
  /** The reservations that this step was told it had, and those that it was told were settled. */
  readonly granted = new Set<string>();
  readonly settled = new Set<string>();
  private readonly totals = new Map<string, Total>();

  constructor(private readonly rules: Rulebook) {}

  follow({ type, facts }: Leaf, now: number): void {
    if (type === "spend.reserved") this.reserve(facts, now);
    else if (type === "spend.settled") this.settle(facts, now);
  }

  endStep(): void {
    for (const id of this.granted)
      holds(8, this.reservations.has(id), "a call was let go with no reservation");
    for (const id of this.settled)
      holds(8, this.reservations.get(id)?.cost === this.told?.cents, "a cost was taken, and not recorded");
    this.granted.clear();
    this.settled.clear();
    this.asked = this.told = undefined;
  }

  /** Call it after a sweep. */
  noneIsOverdue(now: number): void {
    holds(8, !this.open.some(({ lapsesAt }) => lapsesAt <= now), "a lapsed reservation was never charged");
  }

  private total(name: string): Total {
    if (!this.totals.has(name)) this.totals.set(name, { cents: 0, calls: 0, open: 0 });
    return this.totals.get(name)!;
  }

  private reserve(facts: Leaf["facts"], now: number): void {
    const { asked, rules } = this;
    holds(8, asked?.cents === centsOf(facts.reserved), "what was reserved is not what was asked for");
    holds(8, this.granted.has(facts.spend), "money was reserved for a call that was refused");
    holds(8, !rules.isPaused(asked.agent), "an agent spent during a pause");
    const { agent, cents, runId } = asked;
    const [company, own, day] = [rules.budgets.company, rules.budgets[agent], dayOf(now)];
    const run = this.total(`${agent}'s run ${runId ?? ""}`);
    const caps = [
      [`the company's ${day}`, company.daily],
      [`the company's ${day.slice(0, 7)}`, company.monthly],
      [`${agent}'s ${day}`, own?.daily],
      [`${agent}'s ${day.slice(0, 7)}`, own?.monthly],
      [`${agent}'s run ${runId ?? ""}`, runId ? (own?.perRun ?? company.perRun) : null],
    ] as const;
    const totals = caps.map(([name, limit]) => {
      const total = this.total(name);
      Object.assign(total, { cents: total.cents + cents, calls: total.calls + 1, open: total.open + 1 });
      holds(8, !limit || total.cents <= centsOf(limit), `a call could pass the budget for ${name}`);
      return total;
    });
    holds(8, !runId || run.calls <= (own?.callsPerRun ?? company.callsPerRun), "a run made too many calls");
    holds(8, run.open <= (own?.callsAtOnce ?? company.callsAtOnce), "too many calls were open at once");
    const reservation = { ...asked, id: facts.spend, lapsesAt: now + asked.holdSeconds * 1000, totals };
    this.reservations.set(facts.spend, reservation);
    this.open.push(reservation);
  }

  private settle(facts: Leaf["facts"], now: number): void {
    const held = this.reservations.get(facts.spend);
    holds(8, held && held.cost === undefined, "a reservation that is not open was settled");
    const { told } = this;
    held.cost = centsOf(facts.cost);
    if (facts.basis === "lapsed") {
      holds(8, now >= held.lapsesAt, "a reservation lapsed early");
      holds(8, held.cost === held.cents, "a lapsed reservation was not charged in full");
    } else {
      holds(8, told?.id === held.id && told.cents === held.cost, "the recorded cost is not the true one");
      holds(8, told.by === (held.provider ? "gateway" : held.agent), `${told.by} settled another's call`);
      const inBounds = now < held.lapsesAt && held.cost <= held.cents;
      holds(8, held.provider ?? inBounds, "an agent settled late, or for more than it reserved");
    }
    for (const total of held.totals) {
      total.cents += held.cost - held.cents;
      total.open--;
    }
    this.open.splice(this.open.indexOf(held), 1);
  }
}
