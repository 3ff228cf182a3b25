import { z } from "zod";
import { entryType, opaqueId } from "./entry-type";

export const SIGN_IN_METHODS = ["link", "passkey", "sso", "set-up", "demo"] as const;
export type SignInMethod = (typeof SIGN_IN_METHODS)[number];

export const ACCESS_ENTRIES = {
  "access.denied": entryType("{actor} tried to {attempt} and was denied", { attempt: z.string() }),
  "access.link_issued": entryType("{actor} was given a sign-in link for {person}", {}),
  "access.signed_in": entryType("{person} signed in", { session: opaqueId, method: z.enum(SIGN_IN_METHODS) }),
  "access.signed_out": entryType("{person} signed out", { session: opaqueId }),
};
