/** A queue per caller, served in turn, so that a busy one cannot keep the others waiting. */
export class Turns<T> {
  size = 0;
  private readonly queues = new Map<string, T[]>();

  waitingFor(caller: string): number {
    return this.queues.get(caller)?.length ?? 0;
  }

  add(caller: string, item: T): void {
    const queue = this.queues.get(caller);
    if (queue) queue.push(item);
    else this.queues.set(caller, [item]);
    this.size += 1;
  }

  take(most: number): T[] {
    const taken: T[] = [];
    // A Map iterates over what is added meanwhile, so putting a queue back sends it to the end of the line.
    for (const [caller, queue] of this.queues) {
      if (taken.length >= most) break;
      taken.push(queue.shift()!);
      this.queues.delete(caller);
      if (queue.length > 0) this.queues.set(caller, queue);
    }
    this.size -= taken.length;
    return taken;
  }
}
