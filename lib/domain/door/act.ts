import { currencyCode, type Money, positiveDecimal } from "@/lib/contract/money";
import type { Payload, ToolPayload } from "@/lib/contract/payload";
import type { Action, RegisterSettings } from "@/lib/contract/register";
import { excerpt } from "@/lib/contract/text";
import { normaliseIdentity } from "../directory/identity";
import { bankDetailPaths } from "./bank-details";

export const SMTP_CONNECTOR = "smtp";

/** What a payload would do. The server derives this; nothing that an agent declares is in it. */
export type Act = {
  effect: "message" | "payment" | Action["effect"];
  action?: Action;
  /** Identities in their stored form, or the text as given where it is not one. Empty unless it writes to someone. */
  recipients: string[];
  amount: Money | null;
  /** Who and which account the amount goes to, spelled so that small variations add up together. */
  payee: string | null;
  account: string | null;
  reference: string | null;
  connector: string | null;
};

type Locale = { country: string; currency: string };

const NO_MONEY = { amount: null, payee: null, account: null, reference: null };

export function describeAct(payload: Payload, register: RegisterSettings, locale: Locale): Act {
  switch (payload.kind) {
    case "email": {
      const recipients = identities([...payload.to, ...(payload.cc ?? []), ...(payload.bcc ?? [])], locale);
      return { effect: "message", recipients, ...NO_MONEY, connector: SMTP_CONNECTOR };
    }
    case "message": {
      const connector = register.connectors[payload.channel] ?? null;
      return { effect: "message", recipients: identities([payload.to], locale), ...NO_MONEY, connector };
    }
    case "payment":
      return {
        effect: "payment",
        recipients: [],
        amount: { amount: payload.amount, currency: payload.currency },
        payee: moneyKey(payload.payee),
        account: moneyKey(payload.account),
        reference: moneyKey(payload.reference),
        connector: register.connectors.payment ?? null,
      };
    case "tool":
      return describeTool(payload, register, locale);
  }
}

function describeTool(payload: ToolPayload, register: RegisterSettings, locale: Locale): Act {
  const action = register.actions.find(({ name }) => name === payload.name);
  const bank = bankDetails(payload, action);
  if (!action) return { effect: "external", recipients: [], ...NO_MONEY, ...bank, connector: null };
  const { effect, recipientAt, connector = null } = action;
  const recipients =
    recipientAt && effect !== "read" ? identities(namedAt(payload.arguments, recipientAt), locale) : [];
  const amount = amountOf(payload, action, locale);
  const payee = amount && moneyKey(recipients[0] ?? action.name);
  return { effect, action, recipients, ...NO_MONEY, amount, payee, ...bank, connector };
}

/** A change of bank details is filed under its payee and its new account, where payments look for it. */
function bankDetails(
  { name, arguments: args }: ToolPayload,
  action?: Action,
): Pick<Act, "payee" | "account"> | undefined {
  const paths = bankDetailPaths(name, action, args);
  const keyAt = (path?: string): string => moneyKey(excerpt(textAt(args, path) ?? "", 200));
  return paths && { payee: keyAt(paths.payeeAt), account: keyAt(paths.accountAt) };
}

/** All that is at a path, as one text. */
export function textAt(value: unknown, path: string | undefined): string | undefined {
  return (path && textsIn(valueAt(value, path)).join(" ")) || undefined;
}

/** The value at a dotted path. It looks only at the arguments' own properties. */
export function valueAt(value: unknown, path: string): unknown {
  let found = value;
  for (const key of path.split(".")) {
    found = found instanceof Object && Object.hasOwn(found, key) ? Reflect.get(found, key) : undefined;
  }
  return found;
}

/** Every string and number within a JSON value. */
export function textsIn(value: unknown): string[] {
  const texts: string[] = [];
  function collect(inner: unknown): void {
    if (inner instanceof Object) Object.values(inner).forEach(collect);
    else if (typeof inner === "string" || typeof inner === "number") texts.push(String(inner));
  }
  collect(value);
  return texts;
}

/** A recipient that cannot be read is still a recipient: one who is not in the Directory. */
function namedAt(args: object, path: string): string[] {
  const named = textsIn(valueAt(args, path))
    .flatMap((text) => text.split(/[,;\n]/))
    .flatMap((part) =>
      part.includes("@") ? part.split(/[\s<>()"]+/).filter((word) => word.includes("@")) : part,
    )
    .map((text) => excerpt(text, 254))
    .filter(Boolean);
  return named.length > 0 ? named : ["(nobody named)"];
}

function identities(given: string[], { country }: Locale): string[] {
  return [...new Set(given.map((text) => normaliseIdentity(text, country) ?? text.trim().toLowerCase()))];
}

function amountOf(
  { arguments: args }: ToolPayload,
  { amountAt, currencyAt }: Action,
  locale: Locale,
): Money | null {
  if (!amountAt) return null;
  const given = valueAt(args, amountAt);
  const amount = positiveDecimal.safeParse(typeof given === "number" ? String(given) : given);
  const currency = currencyCode.safeParse(currencyAt ? valueAt(args, currencyAt) : locale.currency);
  return amount.success && currency.success ? { amount: amount.data, currency: currency.data } : null;
}

/** Blind to case, accents, spaces and punctuation. */
export function moneyKey(text: string): string {
  return (
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "") || text
  );
}
