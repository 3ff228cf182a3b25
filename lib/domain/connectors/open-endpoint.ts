import { tryUnseal } from "@/lib/platform/vault";
import type { SignedEndpoint } from "@/lib/platform/webhook/send-webhook";
import type { Installation } from "../installation";

type Sealed = { address: string | null; secret: string | null; allowPrivate: boolean };

export const UNREADABLE = "Its stored credentials cannot be read with this secrets.json. Enter them again.";

/** Returns nothing if the credentials were sealed with another key. */
export function openEndpoint(
  { secrets }: Installation,
  { address, secret, allowPrivate }: Sealed,
): SignedEndpoint | undefined {
  const [url, opened] = [address, secret].map((sealed) => tryUnseal(secrets, sealed ?? ""));
  return url === undefined || opened === undefined ? undefined : { url, secret: opened, allowPrivate };
}
