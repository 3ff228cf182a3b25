import type { Installation } from "@/lib/domain/installation";

// Next's bundle and the server's each hold their own copy of every module, so the process's one pool and
// one writer are handed across on the global object.
export const SHARED = Symbol.for("countersign.installation");

export function installation(): Installation {
  const app = Reflect.get(globalThis, SHARED) as Installation | undefined;
  if (!app) throw new Error("The pages can only be served by `countersign start`");
  return app;
}
