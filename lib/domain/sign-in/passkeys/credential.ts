// What a browser answers with, cut down to the parts that are checked.
import { z } from "zod";

const bytes = z.base64url().max(20_000);
const transport = z.enum(["ble", "cable", "hybrid", "internal", "nfc", "smart-card", "usb"]);

const credential = z.object({
  id: z.base64url().max(1400),
  rawId: bytes,
  type: z.literal("public-key"),
  clientExtensionResults: z.object({}),
});

export const attestation = credential.extend({
  response: z.object({
    clientDataJSON: bytes,
    attestationObject: bytes,
    transports: z.array(transport).max(10).optional().catch(undefined),
  }),
});

export const assertion = credential.extend({
  response: z.object({ clientDataJSON: bytes, authenticatorData: bytes, signature: bytes }),
});
export type Assertion = z.infer<typeof assertion>;

/** A counter has 32 bits and the column 31. One that is stored too low only ever passes the check. */
export function storableCounter(counter: number): number {
  return Math.min(counter, 2 ** 31 - 1);
}
