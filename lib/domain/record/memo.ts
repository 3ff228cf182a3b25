import { LRUCache } from "lru-cache";
import type { Feed } from "./feed";

const MOST_PER_TOPIC = 1000;
const LONGEST_MS = 10_000;

/**
 * Remembers settings that every request needs before it reaches the writer, such as a key's agent. A topic
 * is forgotten when an entry of type `<topic>.…` is committed. Another process's change takes a moment to
 * arrive, so whatever must be exact is read again by the verb.
 */
export class Memo {
  private readonly topics = new Map<string, LRUCache<string, Promise<unknown>>>();

  constructor(feed: Feed) {
    feed.onEntry(({ type }) => this.topics.delete(type.slice(0, type.indexOf("."))));
    feed.onGap(() => this.topics.clear());
  }

  /** An absence or a failure is not remembered. */
  get<T>(topic: string, key: string, load: () => Promise<T>): Promise<T> {
    const known = this.topics.get(topic) ?? new LRUCache({ max: MOST_PER_TOPIC, ttl: LONGEST_MS });
    this.topics.set(topic, known);
    const remembered = known.get(key);
    if (remembered) return remembered as Promise<T>;
    const loading = load();
    known.set(key, loading);
    const forget = (): boolean => known.delete(key);
    loading.then((value) => value ?? forget(), forget);
    return loading;
  }
}
