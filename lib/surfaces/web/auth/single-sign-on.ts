import "server-only";
import NextAuth, { type NextAuthResult } from "next-auth";
import type { NextRequest } from "next/server";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { Installation } from "@/lib/domain/installation";
import { findMember } from "@/lib/domain/sign-in/find-member";
import {
  CALLBACK_PATH,
  PROVIDER_ID,
  readProvider,
  verifiedAddress,
} from "@/lib/domain/sign-in/identity-provider";
import { log } from "@/lib/platform/log";
import { unseal } from "@/lib/platform/vault";
import { configureAuth } from "./configure-auth";
import { currentSessionHash, sessionCookie } from "./session-cookie";

async function withProvider(app: Installation): Promise<NextAuthResult | undefined> {
  const provider = await readProvider(app.read());
  if (!provider) return undefined;
  const config = configureAuth(app, "sso");
  return NextAuth({
    ...config,
    providers: [
      {
        id: PROVIDER_ID,
        type: "oidc",
        name: provider.name,
        issuer: provider.issuer,
        clientId: provider.clientId,
        clientSecret: unseal(app.secrets, provider.sealedSecret),
        authorization: {
          params: { scope: "openid email", redirect_uri: app.settings.appUrl + CALLBACK_PATH },
        },
        checks: ["pkce", "state", "nonce"],
        // Some providers give the address in the ID token and others only when asked, so both are read.
        idToken: false,
        profile: (userInfo: Record<string, unknown>, { id_token }) => ({
          id: verifiedAddress(claimsOf(id_token)) ?? verifiedAddress(userInfo) ?? "",
        }),
      },
    ],
    callbacks: {
      ...config.callbacks,
      signIn: async ({ account }) =>
        Boolean(account && (await findMember(app.read(), account.providerAccountId))),
    },
  });
}

/** Auth.js has checked the token by now. */
function claimsOf(idToken = ""): Record<string, unknown> {
  return JSON.parse(Buffer.from(idToken.split(".")[1]!, "base64url").toString()) as Record<string, unknown>;
}

/** Where to send the browser. Someone who is signing in again is asked to prove themselves there again, too. */
export async function beginSingleSignOn(app: Installation, next: string): Promise<Outcome<string>> {
  const auth = await withProvider(app);
  if (!auth) return failure("wrong_state", "Single sign-on is not set up.");
  const again = (await currentSessionHash(app)) ? { prompt: "login" } : undefined;
  try {
    return {
      ok: true,
      value: String(await auth.signIn(PROVIDER_ID, { redirect: false, redirectTo: next }, again)),
    };
  } catch (err) {
    log.warn({ err }, "The identity provider did not answer");
    return failure("unavailable", "The sign-in provider cannot be reached. Try again, or ask for a link.");
  }
}

export async function finishSingleSignOn(app: Installation, request: NextRequest): Promise<Response> {
  const auth = await withProvider(app);
  if (!auth) return new Response(null, { status: 404 });
  // Shown a session, Auth.js would keep it. Signing in again must make a new one.
  const cookie = request.cookies
    .getAll()
    .filter(({ name }) => name !== sessionCookie(app).name)
    .map(({ name, value }) => `${name}=${encodeURIComponent(value)}`)
    .join("; ");
  const url = app.settings.appUrl + CALLBACK_PATH + request.nextUrl.search;
  return auth.handlers.GET(new Request(url, { headers: { cookie } }) as NextRequest);
}
