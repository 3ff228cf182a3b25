import { BROWSER_PRIMITIVES } from "@/lib/proof/browser-primitives";
import { NODE_PRIMITIVES } from "@/lib/proof/node-primitives";
import type { Primitives } from "@/lib/proof/primitives";

/** A vector passes only if the server and an auditor's browser both get it right. */
export const PLATFORMS: readonly Primitives[] = [NODE_PRIMITIVES, BROWSER_PRIMITIVES];
