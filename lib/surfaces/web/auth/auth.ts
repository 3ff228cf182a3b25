// Auth.js stays behind this folder: the rest of the product knows only an `Actor`.
import "server-only";
import NextAuth, { type NextAuthConfig } from "next-auth";
import type { NextRequest } from "next/server";
import { z } from "zod";
import { DAY, SECOND } from "@/lib/contract/duration";
import { type Actor, NOBODY } from "@/lib/domain/directory/caller";
import { log } from "@/lib/platform/log";
import { installation } from "../current-installation";
import { directoryAdapter } from "./adapter";

const SESSION_DAYS = 30;

const signedIn = z.object({ id: z.string(), userId: z.string(), createdAt: z.coerce.date() });

function configure(): NextAuthConfig {
  const app = installation();
  const { appUrl } = app.settings;
  return {
    secret: app.secrets.authSecret,
    basePath: "/api/auth",
    trustHost: true,
    useSecureCookies: appUrl.startsWith("https:"),
    adapter: directoryAdapter(app),
    session: { strategy: "database", maxAge: (SESSION_DAYS * DAY) / SECOND },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    // Links are made by verbs, which record and limit them. Auth.js only redeems them.
    providers: [{ id: "email", type: "email", name: "E-mail", sendVerificationRequest: () => {} }],
    callbacks: {
      session: ({ session }) => ({ ...signedIn.parse(session), expires: session.expires }),
      redirect: ({ url }) => (URL.parse(url, appUrl)?.origin === appUrl ? new URL(url, appUrl).href : appUrl),
    },
    logger: { error: (err) => log.warn({ err }, "A sign-in failed") },
  };
}

const { handlers, auth, signOut } = NextAuth(configure);

/** Who this request's session cookie says is calling. */
export async function currentActor(): Promise<Actor> {
  const session = signedIn.safeParse(await auth());
  return session.success
    ? { type: "person", id: session.data.userId, signedInAt: session.data.createdAt }
    : NOBODY;
}

export async function endCurrentSession(): Promise<void> {
  await signOut({ redirect: false });
}

/** Redeems a sign-in link. Only a POST from our own page does, so a mail scanner that opens it uses nothing up. */
export function handleAuthRequest(request: NextRequest): Promise<Response> | Response {
  const { pathname, search } = request.nextUrl;
  if (request.method !== "POST" || pathname !== "/api/auth/callback/email")
    return new Response(null, { status: 404 });
  if (request.headers.get("sec-fetch-site") === "cross-site") return new Response(null, { status: 403 });
  // Next rewrites a loopback host to "localhost", which would send the person back without their cookie.
  const url = installation().settings.appUrl + pathname + search;
  return handlers.POST(new Request(url, { method: "POST", headers: request.headers }) as NextRequest);
}
