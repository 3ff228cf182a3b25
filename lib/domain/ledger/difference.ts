import { isDeepStrictEqual } from "node:util";
import { isRecord } from "@/lib/contract/json";
import { capitalise } from "@/lib/contract/wording";
import type { Fields } from "./open-entry";

/** One thing that changed. An empty side means that it was not there. */
export type Change = { field: string; before: string; after: string };

/** "messagesPerHour" as "messages per hour". A key that is somebody's own name for something is left alone. */
export function spellOut(key: string): string {
  return /^[a-z]+([A-Z][a-z]+)+$/.test(key) ? key.replace(/[A-Z]/g, (c) => ` ${c.toLowerCase()}`) : key;
}

/** Any JSON value as words, for a reader who should never meet JSON. */
export function inPlainWords(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value === "number") return String(value);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(inPlainWords).join(value.some(isRecord) ? "; " : ", ");
  if (!isRecord(value)) return "";
  return Object.entries(value)
    .map(([key, inner]) => [spellOut(key), inPlainWords(inner)] as const)
    .flatMap(([key, words]) => (words ? `${key}: ${words}` : []))
    .join(", ");
}

export function difference(before: unknown, after: unknown, path: readonly string[] = []): Change[] {
  if (isDeepStrictEqual(before, after)) return [];
  const [older, newer] = [partsOf(before), partsOf(after)];
  if (older && newer) {
    const keys = new Set([...older.keys(), ...newer.keys()]);
    return [...keys].flatMap((key) => difference(older.get(key), newer.get(key), [...path, key]));
  }
  const change = { before: inPlainWords(before), after: inPlainWords(after) };
  return change.before === change.after
    ? []
    : [{ field: capitalise(path.join(" › ")) || "Value", ...change }];
}

/** An object's fields, or a list's items by their names, so that a long list shows only what changed in it. */
function partsOf(value: unknown): Map<string, unknown> | undefined {
  if (value === null || value === undefined) return new Map();
  if (isRecord(value)) return new Map(Object.entries(value).map(([key, inner]) => [spellOut(key), inner]));
  if (!Array.isArray(value) || !value.every(isNamed)) return undefined;
  const items = new Map(value.map(({ name, ...rest }) => [name, rest]));
  const tellsAll = items.size === value.length && value.every((item) => Object.keys(item).length > 1);
  return tellsAll ? items : undefined;
}

function isNamed(item: unknown): item is Fields & { name: string } {
  return isRecord(item) && typeof item.name === "string";
}
