import { z } from "zod";
import { entryType, opaqueId } from "./entry-type";

export const ACCESS_ENTRIES = {
  "access.denied": entryType("{actor} tried to {attempt} and was denied", { attempt: z.string() }),
  "access.link_issued": entryType("{actor} was given a sign-in link for {person}", {}),
  "access.signed_in": entryType("{person} signed in", { session: opaqueId }),
  "access.signed_out": entryType("{person} signed out", { session: opaqueId }),
};
