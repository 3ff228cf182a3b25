import { cookies, headers } from "next/headers";
import { after, DAY } from "@/lib/contract/duration";
import type { SignInMethod } from "@/lib/contract/entries/access-entries";
import { must, type Outcome } from "@/lib/contract/outcome";
import { SYSTEM } from "@/lib/domain/directory/caller";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import type { Row } from "@/lib/domain/record/rows";
import { endSession } from "@/lib/domain/sign-in/end-session";
import { startSession } from "@/lib/domain/sign-in/start-session";
import { tokenHash } from "@/lib/domain/sign-in/token-hash";
import { newSecret } from "@/lib/platform/ids";

export const SESSION_DAYS = 30;

type Cookie = { name: string; options: { httpOnly: true; sameSite: "lax"; path: "/"; secure: boolean } };

/** Browsers share cookies between ports, so the name holds the port: a demo can run beside the real thing. */
export function sessionCookie({ settings }: Installation): Cookie {
  const { protocol, port } = new URL(settings.appUrl);
  const secure = protocol === "https:";
  return {
    name: `${secure ? "__Host-" : ""}countersign.session${port}`,
    options: { httpOnly: true, sameSite: "lax", path: "/", secure },
  };
}

/** How this browser's session is stored, if it has one. */
export async function currentSessionHash(app: Installation): Promise<string | undefined> {
  const token = (await cookies()).get(sessionCookie(app).name)?.value;
  return token ? tokenHash(app, token) : undefined;
}

/** Nothing once it has ended or run out. */
export async function findSession(app: Installation, hash: string): Promise<Row<"Session"> | undefined> {
  const found = await app.read().one("Session", { hash });
  return found && app.clock.now() < found.expiresAt ? found : undefined;
}

type NewSession = { sessionToken: string; userId: string; expires: Date };

/** Stores a session in place of whichever this browser had. */
export async function storeSession(
  app: Installation,
  { sessionToken, userId, expires }: NewSession,
  method: SignInMethod,
): Promise<Outcome<null>> {
  const actor = { type: "person", id: userId, signedInAt: app.clock.now() } as const;
  const device = ((await headers()).get("user-agent") ?? "").slice(0, 300);
  const hash = tokenHash(app, sessionToken);
  const started = await perform(app, startSession, actor, { hash, device, expiresAt: expires, method });
  const replaced = started.ok && (await currentSessionHash(app));
  if (replaced) must(await perform(app, endSession, SYSTEM, { hash: replaced }));
  return started;
}

/** Signs this browser in as the person whom a proof named, where Auth.js did not check that proof itself. */
export async function signInAs(
  app: Installation,
  proof: Outcome<string>,
  method: SignInMethod,
): Promise<Outcome<null>> {
  if (!proof.ok) return proof;
  const expires = after(app.clock.now(), SESSION_DAYS * DAY);
  const sessionToken = newSecret("session");
  const started = await storeSession(app, { sessionToken, userId: proof.value, expires }, method);
  const { name, options } = sessionCookie(app);
  if (started.ok) (await cookies()).set(name, sessionToken, { ...options, expires });
  return started;
}
