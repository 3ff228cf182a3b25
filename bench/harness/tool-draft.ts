import { randomBytes } from "node:crypto";
import type { ToolPayload } from "@/lib/contract/payload";

const noise = randomBytes(1 << 16).toString("base64");
let made = 0;

/** A tool draft of 1 KB, different every time, that does not compress. */
export function toolDraft(name: string): { payload: ToolPayload } {
  made += 1;
  const start = (made * 977) % (noise.length - 950);
  return {
    payload: { kind: "tool", name, arguments: { order: made, note: noise.slice(start, start + 950) } },
  };
}
