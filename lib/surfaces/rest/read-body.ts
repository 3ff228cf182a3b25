import type { IncomingMessage } from "node:http";
import { ExactJsonError, parseExactJson } from "@/lib/contract/exact-json";
import { LIMITS } from "@/lib/contract/limits";
import { failure } from "@/lib/contract/outcome";
import { readBytes } from "@/lib/platform/read-bytes";
import { Declined, orDecline } from "./problem";

const utf8 = new TextDecoder("utf-8", { fatal: true });

/**
 * The body's JSON object, with `added` (from the path and headers) beside its fields, as a verb's input.
 * The verb checks it, which is why the caller may name any type. No body at all is an empty object.
 */
export async function readInput<Input>(
  request: IncomingMessage,
  added: Record<string, unknown> = {},
): Promise<Input> {
  const bytes = orDecline(await readBytes(request));
  const body = bytes.length === 0 ? {} : parse(bytes);
  if (!(body instanceof Object) || Array.isArray(body)) throw invalid("The body must be a JSON object.");
  const reserved = Object.keys(added).find((key) => key in body);
  if (reserved) throw invalid(`Unrecognized key: "${reserved}"`);
  return Object.assign(body, added) as Input;
}

function parse(bytes: Buffer): unknown {
  try {
    return parseExactJson(utf8.decode(bytes), LIMITS.jsonDepth);
  } catch (error) {
    throw invalid(error instanceof ExactJsonError ? error.message : "The body is not valid UTF-8.");
  }
}

function invalid(message: string): Declined {
  return new Declined(failure("invalid", message));
}
