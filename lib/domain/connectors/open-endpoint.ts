import { type Failure, failure } from "@/lib/contract/outcome";
import { unseal } from "@/lib/platform/vault";
import type { SignedEndpoint } from "@/lib/platform/webhook/send-webhook";
import type { Installation } from "../installation";

type Sealed = { address: string | null; secret: string | null; allowPrivate: boolean };

export const UNREADABLE = "Its stored credentials cannot be read with this secrets.json. Enter them again.";

/** Returns nothing if the credentials were sealed with another key. */
export function openEndpoint(
  { secrets }: Installation,
  { address, secret, allowPrivate }: Sealed,
): SignedEndpoint | undefined {
  try {
    return { url: unseal(secrets, address ?? ""), secret: unseal(secrets, secret ?? ""), allowPrivate };
  } catch {
    return undefined;
  }
}

const SHORTEST_SECRET = 6;

/** A receiver's error can quote the request, and a reason is shown and kept for ever. */
export function redact(text: string, { url, secret }: SignedEndpoint): string {
  const { pathname, searchParams, password } = new URL(url);
  return [secret.slice("whsec_".length), pathname, password, ...searchParams.values()]
    .filter((part) => part.length >= SHORTEST_SECRET)
    .reduce((clean, part) => clean.replaceAll(part, "[hidden]"), text);
}

export function invalidField(field: string, message: string): Failure {
  return { ...failure("invalid", message), fields: { [field]: message } };
}

/** Plain http is for a company's own network, which takes the owner's say. */
export function checkScheme(
  field: string,
  url: string | undefined,
  allowPrivate: boolean,
): Failure | undefined {
  if (!url || allowPrivate || new URL(url).protocol === "https:") return undefined;
  return invalidField(field, "Use https://, or say below that it is on your own network.");
}
