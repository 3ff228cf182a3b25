// Receivers, and a wire that loses and delays. An exchange stays open across steps, so anything can come between.
import type { Consignment, Delivery, LookUp } from "@/lib/domain/connectors/carrier";
import { dispatchDraft } from "@/lib/domain/dispatch/dispatch-draft";
import type { Installation } from "@/lib/domain/installation";
import type { Dice } from "./dice";
import type { Oracle } from "./oracle";

/** Just inside the 30 seconds that the manual allows a request to be in transit. */
const LONGEST_IN_TRANSIT = 29_999;

const DELIVERY_FATES = {
  answered: 8,
  unsent: 3,
  refused: 1,
  changed: 1,
  "request lost": 2,
  "answer lost": 2,
  "request delayed": 2,
  "crash before sending": 1,
  "crash before recording": 1,
};

type Exchange = {
  /** Not known where two processes raced for it. */
  app: Installation | undefined;
  closesAt: number;
  /** Plays out the receiver's side. What it returns tells the sender, unless the sender has died. */
  play(now: number): (() => void) | undefined;
  tell?: () => void;
  recorded: Promise<void>;
};

export class FakeNetwork {
  private open: Exchange[] = [];
  private delayed: { consignment: Consignment; landsAt: number }[] = [];
  /** Each receiver's first result for a key. */
  private readonly results = new Map<string, Delivery>();

  constructor(
    private readonly dice: Dice,
    private readonly oracle: Oracle,
  ) {}

  get isBusy(): boolean {
    return this.open.length > 0;
  }

  /** Runs the real dispatch until it has nothing to do, or has reached the network. */
  dispatch(app: Installation, draftId: string, racing = false): Promise<void> {
    return new Promise((reached, failed) => {
      const exchange = <T>({ timeoutMs }: Consignment, fate: (now: number) => T | undefined) =>
        new Promise<T>((answer) => {
          const play = (now: number) => {
            const result = fate(now);
            return result === undefined ? undefined : () => answer(result);
          };
          const closesAt = app.clock.now().getTime() + timeoutMs;
          this.open.push({ app: racing ? undefined : app, closesAt, play, recorded });
          reached();
        });
      const recorded: Promise<void> = dispatchDraft(app, draftId, {
        deliver: (_app, consignment) => {
          this.oracle.handedOver(consignment.key, consignment.payload, consignment.revision.bytes);
          return exchange(consignment, (now) => this.deliver(consignment, now));
        },
        lookUp: (_app, consignment) => exchange(consignment, () => this.lookUp(consignment)),
      });
      recorded.then(reached, failed);
    });
  }

  /** Moves one exchange on. Now and then its answer is held up, perhaps past its lease. */
  async carry(now: number): Promise<void> {
    const exchange = this.dice.pick(this.open);
    this.play(exchange, now);
    if (!exchange.tell || this.dice.chance(15)) return;
    this.forget((one) => one === exchange);
    exchange.tell();
    await exchange.recorded;
  }

  /** Whatever must have reached a receiver before `later` does so now. */
  passTime(now: number, later: number): void {
    for (const exchange of this.open) if (exchange.closesAt <= later) this.play(exchange, now);
    const landing = this.delayed.filter(({ landsAt }) => landsAt <= later);
    this.delayed = this.delayed.filter((one) => !landing.includes(one));
    for (const { consignment } of landing) this.receive(consignment, now);
  }

  /** What a dying process had sent may still arrive, but it hears no answer. */
  cutOff(app: Installation, now: number): void {
    const dies = (exchange: Exchange) => (exchange.app ?? app) === app;
    for (const exchange of this.open.filter(dies)) this.play(exchange, now);
    this.forget(dies);
  }

  private play(exchange: Exchange, now: number): void {
    exchange.tell ??= exchange.play(now);
    if (!exchange.tell) this.forget((one) => one === exchange);
  }

  private forget(which: (exchange: Exchange) => boolean): void {
    this.open = this.open.filter((exchange) => !which(exchange));
  }

  private deliver(consignment: Consignment, now: number): Delivery | undefined {
    const reason = this.dice.weighted(DELIVERY_FATES);
    this.oracle.count(`network: ${reason}`);
    if (reason === "answered") return this.receive(consignment, now);
    if (reason === "unsent" || reason === "refused" || reason === "changed")
      return { outcome: reason, reason };
    if (reason === "answer lost" || reason === "crash before recording") this.receive(consignment, now);
    if (reason === "request delayed")
      this.delayed.push({ consignment, landsAt: now + this.dice.pick([1000, 10_000, LONGEST_IN_TRANSIT]) });
    return reason.startsWith("crash") ? undefined : { outcome: "unknown", reason };
  }

  private receive(consignment: Consignment, now: number): Delivery {
    const first = this.results.get(placeOf(consignment));
    if (first && consignment.connector?.deduplicates) return first;
    this.oracle.acted(consignment.key);
    const receipt = { at: new Date(now).toISOString(), via: consignment.connectorName, reply: "Done" };
    const result = { outcome: "sent" as const, reason: "It was carried out.", receipt };
    this.results.set(placeOf(consignment), result);
    return result;
  }

  private lookUp(consignment: Consignment): LookUp | undefined {
    const fate = this.dice.weighted({ answered: 8, unavailable: 2, crash: 1 });
    if (fate === "crash") return undefined;
    if (fate === "unavailable") return { outcome: fate, reason: "It is down." };
    const delivery = this.results.get(placeOf(consignment));
    return delivery ? { outcome: "found", delivery } : { outcome: "absent" };
  }
}

/** A receiver at a new address knows nothing of what the old one did. */
function placeOf({ connector, key }: Consignment): string {
  return `${connector?.host} ${key}`;
}
