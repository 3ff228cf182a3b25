// Where an action that changes bank details says whose they are, and what they become.
import type { Action } from "@/lib/contract/register";

/** An action of this name changes bank details even when its entry does not say so. */
const USUAL_NAME = "change_bank_details";

export type BankDetailPaths = { payeeAt?: string; accountAt?: string };

/** Nothing, for an action that does not change bank details. A path that the entry leaves out is guessed. */
export function bankDetailPaths(
  name: string,
  action: Action | undefined,
  args: object,
): BankDetailPaths | undefined {
  if (name !== USUAL_NAME && !action?.payeeAt && !action?.accountAt) return undefined;
  const keys = Object.keys(args).filter((key) => !/^(old|previous|current)/i.test(key));
  const accountAt =
    action?.accountAt ?? keys.find((key) => /account|iban/i.test(key) && !/name|holder/i.test(key));
  const others = keys.filter((key) => key !== accountAt);
  const named = [/payee/i, /supplier|vendor|beneficiary/i, /name|holder/i].flatMap((pattern) =>
    others.filter((key) => pattern.test(key)),
  );
  return {
    accountAt,
    payeeAt: action?.payeeAt ?? named.find((key) => !/id$/i.test(key)) ?? named[0] ?? others[0],
  };
}
