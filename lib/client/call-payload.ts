// A function's arguments as a payload, and back.
import { isRecord } from "@/lib/contract/json";
import { failure, type Outcome } from "@/lib/contract/outcome";
import type { Payload, ProposedPayload } from "@/lib/contract/payload";
import { findNonJson } from "./plain-json";

export type Act = { kind: "tool" | "payment" | "message"; name: string };

/** One object is shown to the approver field by field; anything else is listed under `args`. */
export function toPayload({ kind, name }: Act, args: unknown[]): Outcome<ProposedPayload> {
  const given = args.slice(0, args.findLastIndex((item) => item !== undefined) + 1);
  const fields = soleObject(given) ?? { args: given };
  const unfit = findNonJson(fields, "arguments");
  if (unfit) return failure("invalid", `${unfit} is not plain JSON, so nobody could approve it exactly.`);
  const payload = kind === "tool" ? { kind, name, arguments: fields } : { ...fields, kind };
  // The server checks a payment's or a message's fields, and names any that is wrong.
  return { ok: true, value: structuredClone(payload) as ProposedPayload };
}

/** The arguments that `payload` stands for, shaped like `sent`; nothing if it is another act altogether. */
export function toArguments(act: Act, payload: Payload, sent: unknown[]): unknown[] | undefined {
  if (payload.kind !== act.kind) return undefined;
  if (payload.kind !== "tool") {
    const { kind: _kind, ...fields } = payload;
    return [fields];
  }
  if (payload.name !== act.name) return undefined;
  if (soleObject(sent)) return [payload.arguments];
  return Array.isArray(payload.arguments.args) ? payload.arguments.args : undefined;
}

function soleObject([first, ...others]: unknown[]): Record<string, unknown> | undefined {
  return isRecord(first) && others.every((other) => other === undefined) ? first : undefined;
}

/** True unless `schema` is a Standard Schema that rejects `value`. */
export async function fitsSchema(schema: unknown, value: unknown): Promise<boolean> {
  const standard: unknown = Reflect.get(Object(schema), "~standard");
  if (!isRecord(standard) || typeof standard.validate !== "function") return true;
  const result: unknown = await Reflect.apply(standard.validate, standard, [value]);
  return isRecord(result) && !result.issues;
}
