import type { Readable } from "node:stream";
import { LIMITS } from "@/lib/contract/limits";
import { failure, type Outcome } from "@/lib/contract/outcome";

type Request = Readable & { headers: { "content-length"?: string } };

const TOO_LARGE = failure("too_large", "The limit is 30 MB a request.");
const CUT_SHORT = failure("invalid", "The request was cut short.");

/** A request's body. It is refused as soon as the limit is known to be passed, whether or not the length was declared. */
export function readBytes(request: Request): Promise<Outcome<Buffer>> {
  return new Promise((resolve) => {
    const refuse = (): void => {
      request.removeAllListeners("data").resume();
      resolve(TOO_LARGE);
    };
    if (Number(request.headers["content-length"]) > LIMITS.requestBytes) return refuse();
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > LIMITS.requestBytes) refuse();
      else chunks.push(chunk);
    });
    request.on("end", () => resolve({ ok: true, value: Buffer.concat(chunks) }));
    request.on("error", () => resolve(CUT_SHORT));
  });
}
