import type { NextAuthConfig } from "next-auth";
import { DAY, SECOND } from "@/lib/contract/duration";
import type { SignInMethod } from "@/lib/contract/entries/access-entries";
import { nextPath } from "@/lib/contract/next-path";
import type { Installation } from "@/lib/domain/installation";
import { log } from "@/lib/platform/log";
import { directoryAdapter } from "./adapter";
import { SESSION_DAYS, sessionCookie } from "./session-cookie";

export function configureAuth(app: Installation, method: SignInMethod): NextAuthConfig {
  const { appUrl } = app.settings;
  return {
    secret: app.secrets.authSecret,
    basePath: "/api/auth",
    trustHost: true,
    useSecureCookies: appUrl.startsWith("https:"),
    cookies: { sessionToken: sessionCookie(app) },
    adapter: directoryAdapter(app, method),
    session: { strategy: "database", maxAge: (SESSION_DAYS * DAY) / SECOND },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    // Links are made by verbs, which record and limit them. Auth.js only redeems them.
    providers: [{ id: "email", type: "email", name: "E-mail", sendVerificationRequest: () => {} }],
    callbacks: {
      redirect: ({ url }) => appUrl + nextPath(url.startsWith(appUrl) ? url.slice(appUrl.length) : url),
    },
    logger: { error: ({ message }) => log.warn({ reason: message }, "A sign-in failed") },
  };
}
