import { IncomingMessage, ServerResponse } from "node:http";
import { Socket } from "node:net";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createPageContext } from "./page-context";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const { Storage, keepFor } = createPageContext();
  const storage = new Storage<string>();
  const disable = vi.spyOn(storage, "disable");
  function begin(name: string, type = "text/html") {
    const response = new ServerResponse(new IncomingMessage(new Socket())).setHeader("content-type", type);
    let end!: () => void;
    let seen: string | undefined;
    const answered = keepFor(response, () =>
      storage.run(name, async () => {
        await new Promise<void>((resolve) => (end = resolve));
        seen = storage.getStore();
      }),
    );
    return () => (end(), answered.then(() => seen));
  }
  return { begin, disable };
}

test("each request keeps its own context, however long it takes and whatever ends beside it", async () => {
  const { begin, disable } = setUp();
  const [slow, quick] = [begin("slow"), begin("quick")];
  expect(await quick()).toBe("quick");
  vi.advanceTimersByTime(60_000);
  expect(await slow()).toBe("slow");
  expect(disable).not.toHaveBeenCalled();
});

test("the context goes off beside a stream of events, and comes back for the next page", async () => {
  const { begin, disable } = setUp();
  begin("events", "text/event-stream");
  vi.advanceTimersByTime(1000);
  expect(disable).toHaveBeenCalledOnce();
  const next = begin("next");
  vi.advanceTimersByTime(1000);
  expect(await next()).toBe("next");
  vi.advanceTimersByTime(1000);
  expect(disable).toHaveBeenCalledTimes(2);
});
