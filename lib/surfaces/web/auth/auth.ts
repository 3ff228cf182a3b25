// Auth.js stays behind this folder: the rest of the product knows only an `Actor`.
import "server-only";
import NextAuth from "next-auth";
import { connection, type NextRequest } from "next/server";
import { type Actor, NOBODY } from "@/lib/domain/directory/caller";
import { CALLBACK_PATH } from "@/lib/domain/sign-in/identity-provider";
import { installation } from "../current-installation";
import { configureAuth } from "./configure-auth";
import { currentSessionHash, findSession } from "./session-cookie";
import { finishSingleSignOn } from "./single-sign-on";

const { handlers, signOut } = NextAuth(() => configureAuth(installation(), "link"));

/** Who this request's session cookie says is calling. Asking Auth.js would make a request of its own each time. */
export async function currentActor(): Promise<Actor> {
  // Reading the request first tells the build that no page can be made ahead of one.
  await connection();
  const app = installation();
  const hash = await currentSessionHash(app);
  const session = hash && (await findSession(app, hash));
  return session ? { type: "person", id: session.personId, signedInAt: session.createdAt } : NOBODY;
}

export async function endCurrentSession(): Promise<void> {
  await signOut({ redirect: false });
}

/** Of Auth.js's routes, only these two are served. */
export function handleAuthRequest(request: NextRequest): Promise<Response> | Response {
  const { pathname, search } = request.nextUrl;
  if (request.method === "GET" && pathname === CALLBACK_PATH)
    return finishSingleSignOn(installation(), request);
  // Only a POST from our own page redeems a link, so a mail scanner that opens it uses nothing up.
  if (request.method !== "POST" || pathname !== "/api/auth/callback/email")
    return new Response(null, { status: 404 });
  if (request.headers.get("sec-fetch-site") === "cross-site") return new Response(null, { status: 403 });
  // Next rewrites a loopback host to "localhost", which would send the person back without their cookie.
  const url = installation().settings.appUrl + pathname + search;
  return handlers.POST(new Request(url, { method: "POST", headers: request.headers }) as NextRequest);
}
