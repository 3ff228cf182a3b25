// Next and React keep a request's context in AsyncLocalStorage. Before Node 24, its first use hooks every promise in the
// process for ever, which makes an agent's call a quarter dearer. So it is switched off while no page needs it.
import { AsyncLocalStorage } from "node:async_hooks";
import type { ServerResponse } from "node:http";

const QUIET_MS = 50;

export type PageContext = {
  /** For the pages' code to use in place of Node's class. Its next `run` switches it on again. */
  Storage: typeof AsyncLocalStorage;
  /** Keeps the context on until `answer` has ended, or has become a stream of events, which needs none. */
  keepFor: (response: ServerResponse, answer: () => Promise<void>) => Promise<void>;
};

export function createPageContext(): PageContext {
  const storages: AsyncLocalStorage<unknown>[] = [];
  const underWay = new Set<ServerResponse>();
  const quiet = setTimeout(() => {
    if ([...underWay].every(streamsEvents)) for (const storage of storages) storage.disable();
    else quiet.refresh();
  }, QUIET_MS).unref();

  return {
    Storage: class<T> extends AsyncLocalStorage<T> {
      constructor(...options: ConstructorParameters<typeof AsyncLocalStorage<T>>) {
        super(...options);
        storages.push(this);
      }
    },
    async keepFor(response, answer) {
      underWay.add(response);
      quiet.refresh();
      try {
        await answer();
      } finally {
        underWay.delete(response);
        quiet.refresh();
      }
    },
  };
}

function streamsEvents(response: ServerResponse): boolean {
  return response.getHeader("content-type") === "text/event-stream";
}
