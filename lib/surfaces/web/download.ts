import { Readable } from "node:stream";

export function download(body: BodyInit, name: string, type = "text/plain; charset=utf-8"): Response {
  return new Response(body, {
    headers: {
      "Content-Type": type,
      "Content-Disposition": `attachment; filename="${name}"`,
      "Cache-Control": "no-store",
    },
  });
}

/** A body that is made only as fast as it is read. */
export function streamOf(parts: AsyncIterable<string>): ReadableStream {
  const strategy = { highWaterMark: 1 };
  return Readable.toWeb(Readable.from(parts, { objectMode: false }), { strategy }) as ReadableStream;
}
