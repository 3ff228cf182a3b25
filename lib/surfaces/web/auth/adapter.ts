import type { Adapter, AdapterUser } from "next-auth/adapters";
import type { SignInMethod } from "@/lib/contract/entries/access-entries";
import { must } from "@/lib/contract/outcome";
import { NOBODY, SYSTEM } from "@/lib/domain/directory/caller";
import type { Installation } from "@/lib/domain/installation";
import { perform } from "@/lib/domain/record/perform";
import { endSession } from "@/lib/domain/sign-in/end-session";
import { findMember } from "@/lib/domain/sign-in/find-member";
import { redeemLink } from "@/lib/domain/sign-in/redeem-link";
import { tokenHash } from "@/lib/domain/sign-in/token-hash";
import { findSession, storeSession } from "./session-cookie";

function userOf(id: string, email = ""): AdapterUser {
  return { id, email, emailVerified: null };
}

/** Gives Auth.js the Directory as its users. It can never add one, and every change it makes is a verb. */
export function directoryAdapter(app: Installation, method: SignInMethod): Adapter {
  async function userAt(address: string): Promise<AdapterUser | null> {
    const person = await findMember(app.read(), address);
    return person ? userOf(person.id, address) : null;
  }

  return {
    getUserByEmail: userAt,
    // An account at the identity provider is known only by its verified address, so nothing is ever linked.
    getUserByAccount: ({ providerAccountId }) => userAt(providerAccountId),
    getUser: (id) => userOf(id),
    updateUser: ({ id }) => userOf(id),
    createUser: refuse,
    linkAccount: refuse,
    createVerificationToken: refuse,

    async useVerificationToken({ token }) {
      const link = must(await perform(app, redeemLink, NOBODY, { hash: token }));
      return link && { token, identifier: link.address, expires: link.expiresAt };
    },

    async createSession(session) {
      must(await storeSession(app, session, method));
      return session;
    },
    async getSessionAndUser(sessionToken) {
      const found = await findSession(app, tokenHash(app, sessionToken));
      if (!found) return null;
      const { personId: userId, expiresAt: expires } = found;
      return { user: userOf(userId), session: { sessionToken, userId, expires } };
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
