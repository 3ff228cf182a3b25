import { log } from "@/lib/platform/log";

type Work = () => Promise<unknown>;
type Lane = { running: number; waiting: Map<string, Work> };

/** Runs work a few at a time in each lane, so that a slow receiver holds up only its own. */
export class Lanes {
  private readonly lanes = new Map<string, Lane>();
  private readonly underWay = new Set<Promise<void>>();
  private closed = false;

  constructor(private readonly width: number) {}

  /** Work that is already waiting under `key` keeps its place, and is not doubled. */
  add(name: string, key: string, work: Work): void {
    const lane = this.lanes.get(name) ?? { running: 0, waiting: new Map() };
    this.lanes.set(name, lane);
    lane.waiting.set(key, work);
    this.advance(lane);
  }

  /** Starts nothing more, and waits for what has started. */
  async close(): Promise<void> {
    this.closed = true;
    await Promise.all(this.underWay);
  }

  private advance(lane: Lane): void {
    for (const [key, work] of lane.waiting) {
      if (this.closed || lane.running >= this.width) return;
      lane.waiting.delete(key);
      lane.running += 1;
      const running = work()
        .catch((err: unknown) => log.error({ err, key }, "A delivery could not be recorded"))
        .then(() => {
          this.underWay.delete(running);
          lane.running -= 1;
          this.advance(lane);
        });
      this.underWay.add(running);
    }
  }
}
