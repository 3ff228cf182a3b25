import { MINUTE } from "@/lib/contract/duration";
import { watchInbox } from "@/lib/domain/inbox/watch-inbox";
import { log } from "@/lib/platform/log";
import { answerViewer } from "@/lib/surfaces/web/answer-viewer";

/** The browser then connects again, which checks its session. Proxies drop a stream that is quiet for a minute. */
const LONGEST = 0.9 * MINUTE;

/** Server-sent events that say only "look again". */
export function GET(request: Request): Promise<Response> {
  return answerViewer(async ({ app, viewer }) => {
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const timer = setTimeout(end, LONGEST);
    for (const signal of [request.signal, app.feed.closed]) {
      if (signal.aborted) end();
      signal.addEventListener("abort", end, { signal: ending.signal });
    }

    const { readable, writable } = new TextEncoderStream();
    const writer = writable.getWriter();
    async function tell(): Promise<void> {
      const actor = { type: "person", id: viewer.id, signedInAt: viewer.signedInAt } as const;
      for await (const _ of watchInbox(app, actor, ending.signal))
        await writer.write("retry: 500\ndata: changed\n\n");
    }
    void tell()
      .catch((err: unknown) => log.debug({ err }, "An inbox's stream ended early"))
      .finally(() => {
        clearTimeout(timer);
        end();
        writer.close().catch(() => {});
      });
    return new Response(readable, {
      headers: {
        "content-type": "text/event-stream",
        "cache-control": "no-store, no-transform",
        "x-accel-buffering": "no",
      },
    });
  });
}
