import { z } from "zod";
import { SECOND } from "@/lib/contract/duration";
import { invalidField } from "@/lib/contract/outcome";
import { emailAddress, label } from "@/lib/contract/text";
import { isLoopback } from "@/lib/platform/loopback";
import { seal } from "@/lib/platform/vault";
import { guardedRequest } from "@/lib/platform/webhook/guarded-request";
import type { Installation } from "../installation";
import { accept, decline } from "../record/decision";
import { entry, insert, remove, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";

export const PROVIDER_ID = "sso";
export const CALLBACK_PATH = `/api/auth/callback/${PROVIDER_ID}`;

type Provider = Row<"IdentityProvider">;

export function readProvider(read: Read): Promise<Provider | undefined> {
  return read.one("IdentityProvider", { id: PROVIDER_ID });
}

/** What a page or the Record may show. */
export function describeProvider({
  name,
  issuer,
  clientId,
}: Provider): Omit<Provider, "id" | "sealedSecret"> {
  return { name, issuer, clientId };
}

/** The address that a provider vouches for. Microsoft Entra says so with `xms_edov`, not `email_verified`. */
export function verifiedAddress(claims: Record<string, unknown>): string | undefined {
  const vouched = claims.email_verified === true || claims.xms_edov === true;
  return vouched ? emailAddress.safeParse(claims.email).data?.toLowerCase() : undefined;
}

/** The provider's answers are trusted for having come over TLS, so plain http is for this machine only. */
const secureUrl = label(500).refine((text) => {
  const url = URL.parse(text);
  if (!url || url.username || url.password) return false;
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url.hostname));
}, "Give an address that starts with https://");

const discovery = z.object({
  issuer: secureUrl,
  authorization_endpoint: secureUrl,
  token_endpoint: secureUrl,
  userinfo_endpoint: secureUrl,
});

/** Asks the provider to describe itself, so that a mistyped address shows now and not at somebody's sign-in. */
async function discover(given: string): Promise<{ issuer: string } | { fault: string }> {
  const base = given.replace(/\/$/, "");
  // A company's own provider is often on its private network. Nothing of the answer is shown.
  const endpoint = { url: `${base}/.well-known/openid-configuration`, allowPrivate: true };
  const answer = await guardedRequest(endpoint, { method: "GET", headers: {} }, { timeoutMs: 10 * SECOND });
  if (answer.outcome !== "answered") return { fault: answer.reason };
  try {
    const { issuer } = discovery.parse(JSON.parse(answer.body));
    return issuer.replace(/\/$/, "") === base
      ? { issuer }
      : { fault: "That provider gives another address as its issuer." };
  } catch {
    return { fault: "No OpenID Connect provider answers at that address." };
  }
}

export const configureProvider = defineVerb({
  name: "set up single sign-on",
  input: z.strictObject({
    name: label(40),
    issuer: secureUrl,
    clientId: label(500),
    clientSecret: label(2000),
  }),
  who: ["owner"],
  needsRecentSignIn: true,
  async prepare(app: Installation, { clientSecret, ...given }) {
    const found = await discover(given.issuer);
    if ("fault" in found) return invalidField("issuer", found.fault);
    const value: Provider = {
      id: PROVIDER_ID,
      ...given,
      ...found,
      sealedSecret: seal(app.secrets, clientSecret),
    };
    return { ok: true as const, value };
  },
  facts: readProvider,
  decide(stored, provider) {
    const change = { before: stored ? describeProvider(stored) : null, after: describeProvider(provider) };
    return accept(null, [
      stored ? update("IdentityProvider", stored, provider) : insert("IdentityProvider", provider),
      entry("sso.configured", { facts: {}, detail: { name: provider.name, ...change } }),
    ]);
  },
});

export const removeProvider = defineVerb({
  name: "turn off single sign-on",
  input: z.strictObject({}),
  who: ["owner"],
  needsRecentSignIn: true,
  facts: readProvider,
  decide(stored) {
    if (!stored) return decline("not_found", "Single sign-on is already off.");
    const detail = { name: stored.name, before: describeProvider(stored), after: null };
    return accept(null, [remove("IdentityProvider", stored), entry("sso.removed", { facts: {}, detail })]);
  },
});
