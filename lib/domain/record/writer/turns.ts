/** A queue per actor, served in turn, so that one busy agent cannot keep a person waiting. */
export class Turns<T> {
  size = 0;
  private readonly queues = new Map<string, T[]>();

  waitingFor(actorId: string): number {
    return this.queues.get(actorId)?.length ?? 0;
  }

  add(actorId: string, item: T): void {
    const queue = this.queues.get(actorId);
    if (queue) queue.push(item);
    else this.queues.set(actorId, [item]);
    this.size += 1;
  }

  take(most: number): T[] {
    const taken: T[] = [];
    // A Map iterates over what is added meanwhile, so putting a queue back sends it to the end of the line.
    for (const [actorId, queue] of this.queues) {
      if (taken.length >= most) break;
      taken.push(queue.shift()!);
      this.queues.delete(actorId);
      if (queue.length > 0) this.queues.set(actorId, queue);
    }
    this.size -= taken.length;
    return taken;
  }
}
