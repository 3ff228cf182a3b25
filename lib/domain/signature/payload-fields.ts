// A payload as a flat list of named values, which is how a person edits it and how revisions are compared.
import { failure, invalidField, type Outcome, parseInput } from "@/lib/contract/outcome";
import { type Payload, proposedPayload } from "@/lib/contract/payload";
import { excerpt } from "@/lib/contract/text";
import { typedAmount } from "@/lib/contract/typed-amount";

export type PayloadField = { name: string; label: string; value: string };

/** Past this many values, a tool call is no longer something to edit in a form. */
export const MOST_FIELDS = 100;

type Place = PayloadField & { holder: object; key: string };

const LABELS = {
  email: { to: "To", cc: "Cc", bcc: "Bcc", subject: "Subject", text: "Message" },
  message: { text: "Message" },
  payment: {
    payee: "Payee",
    account: "Account",
    amount: "Amount",
    currency: "Currency",
    reference: "Reference",
  },
};
const ADDRESS_LISTS = new Set(["to", "cc", "bcc"]);

export function fieldsOf(payload: Payload): PayloadField[] {
  return placesIn(payload).map(({ name, label, value }) => ({ name, label, value }));
}

function placesIn(payload: Payload): Place[] {
  if (payload.kind === "tool") return leavesOf(payload.arguments, "", []);
  return Object.entries(LABELS[payload.kind]).map(([key, label]) => {
    const value = [Reflect.get(payload, key) ?? []].flat().join(", ");
    return { name: key, label, value, holder: payload, key };
  });
}

function leavesOf(holder: object, path: string, found: Place[]): Place[] {
  for (const [key, value] of Object.entries(holder as Record<string, unknown>)) {
    if (found.length === MOST_FIELDS) break;
    const label = path + (Array.isArray(holder) ? Number(key) + 1 : excerpt(key, 60));
    if (value instanceof Object) leavesOf(value, `${label} › `, found);
    else found.push({ name: `value${found.length}`, label, value: String(value), holder, key });
  }
  return found;
}

/** The payload with some of its fields replaced, held to the same rules as an agent's. */
export function withFields(payload: Payload, changes: Record<string, string>): Outcome<Payload> {
  const edited = structuredClone(payload);
  const places = new Map(placesIn(edited).map((place) => [place.name, place]));
  for (const [name, text] of Object.entries(changes)) {
    const place = places.get(name);
    if (!place) return failure("invalid", "That is not a part of this draft that can be edited.");
    if (text === place.value) continue;
    const isList = edited.kind === "email" && ADDRESS_LISTS.has(name);
    const value = isList
      ? text.split(/[\s,;]+/).filter(Boolean)
      : asTypeOf(Reflect.get(place.holder, place.key), text);
    if (value instanceof Error) return invalidField(name, value.message);
    Reflect.set(place.holder, place.key, value);
  }
  if (edited.kind === "payment") edited.amount = typedAmount(edited.amount, edited.currency);
  // The formatted version would still say what the agent wrote.
  if (edited.kind === "email" && payload.kind === "email" && edited.text !== payload.text) delete edited.html;

  const { from: _from, attachments: _attachments, ...proposed } = edited as Record<string, unknown>;
  const checked = parseInput(proposedPayload, proposed);
  return checked.ok ? { ok: true, value: edited } : checked;
}

/** A tool expects a number to stay a number, and a yes or no to stay one. */
function asTypeOf(before: unknown, text: string): string | number | boolean | Error {
  const word = text.trim();
  if (typeof before === "number") {
    return /^-?\d+(\.\d+)?$/.test(word) && word.replace(/\D/g, "").length <= 15
      ? Number(word)
      : new Error("Give a number of up to 15 digits");
  }
  if (typeof before !== "boolean") return text;
  return word === "true" || word === "false" ? word === "true" : new Error("Give true or false");
}
