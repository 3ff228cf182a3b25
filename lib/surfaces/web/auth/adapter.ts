import { headers } from "next/headers";
import type { Adapter, AdapterUser } from "next-auth/adapters";
import { must } from "@/lib/contract/outcome";
import { NOBODY, SYSTEM } from "@/lib/domain/directory/caller";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { endSession } from "@/lib/domain/sign-in/end-session";
import { findMember } from "@/lib/domain/sign-in/find-member";
import { redeemLink } from "@/lib/domain/sign-in/redeem-link";
import { startSession } from "@/lib/domain/sign-in/start-session";
import { tokenHash } from "@/lib/domain/sign-in/token-hash";

function userOf(id: string, email = ""): AdapterUser {
  return { id, email, emailVerified: null };
}

/** Gives Auth.js the Directory as its users. It can never add one, and every change it makes is a verb. */
export function directoryAdapter(app: Installation): Adapter {
  return {
    async getUserByEmail(email) {
      const person = await findMember(app.read(), email);
      return person ? userOf(person.id, email) : null;
    },
    getUser: (id) => userOf(id),
    updateUser: ({ id }) => userOf(id),
    getUserByAccount: () => null,
    createUser: refuse,
    linkAccount: refuse,
    createVerificationToken: refuse,

    async useVerificationToken({ token }) {
      const link = must(await perform(app, redeemLink, NOBODY, { hash: token }));
      return link && { token, identifier: link.address, expires: link.expiresAt };
    },

    async createSession(session) {
      const actor = { type: "person", id: session.userId, signedInAt: app.clock.now() } as const;
      const device = ((await headers()).get("user-agent") ?? "").slice(0, 300);
      const hash = tokenHash(app, session.sessionToken);
      must(await perform(app, startSession, actor, { hash, device, expiresAt: session.expires }));
      return session;
    },
    async getSessionAndUser(sessionToken) {
      const found = await app.read().one("Session", { hash: tokenHash(app, sessionToken) });
      if (!found) return null;
      const { id, personId, createdAt, expiresAt } = found;
      return {
        user: userOf(personId),
        session: { id, createdAt, sessionToken, userId: personId, expires: expiresAt },
      };
    },
    // A session is never extended.
    updateSession: () => null,
    async deleteSession(sessionToken) {
      must(await perform(app, endSession, SYSTEM, { hash: tokenHash(app, sessionToken) }));
    },
  };
}

function refuse(): never {
  throw new Error("Accounts and sign-in links come only from the Directory");
}
