import { z } from "zod";
import { MINUTE } from "@/lib/contract/duration";
import { nextPath } from "@/lib/contract/next-path";
import { emailAddress } from "@/lib/contract/text";
import { accept, postpone } from "../record/decision";
import { job } from "../record/effects";
import { spendAllowance } from "../record/meter";
import { defineVerb } from "../record/verb";
import { LINK_MINUTES } from "./link";
import { stamp } from "./token-hash";

/** The period is a link's life, so someone who uses up another's allowance leaves them links that still work. */
export const LINK_ALLOWANCE = { prefix: "link:", most: 5, per: LINK_MINUTES * MINUTE };

/**
 * Anyone may ask. It never looks at the Directory, so neither its answer nor its timing can tell who is in
 * it: the worker finds that out afterwards.
 */
export const requestLink = defineVerb({
  name: "ask for a sign-in link",
  input: z.strictObject({
    address: z.string().trim().pipe(emailAddress.toLowerCase()),
    next: z.string().optional().transform(nextPath),
  }),
  who: ["nobody"],
  prepare(app, asked) {
    const meterId = LINK_ALLOWANCE.prefix + stamp(app, "link allowance", asked.address);
    return Promise.resolve({ ok: true as const, value: { asked, meterId } });
  },
  facts: (read, { meterId }) => read.one("Meter", { id: meterId }),
  decide(meter, { asked, meterId }, now) {
    const spent = spendAllowance(meter, { ...LINK_ALLOWANCE, id: meterId }, now);
    if ("effect" in spent) return accept(null, [spent.effect, job("send_link", asked)]);
    const minutes = Math.ceil((spent.retryAt.getTime() - now.getTime()) / MINUTE);
    const wait = minutes === 1 ? "a minute" : `${minutes} minutes`;
    const message = `Too many links have been asked for at this address. Use the latest, or try again in ${wait}.`;
    return postpone("rate_limited", message, spent.retryAt);
  },
});
