import { isRecord, type JsonObject } from "@/lib/contract/json";

/** The object, or an empty one, so that a path through JSON of any shape can be followed. */
export function fieldsOf(value: unknown): JsonObject {
  return isRecord(value) ? value : {};
}

/** The objects in a list, or a lone object. */
export function objectsIn(value: unknown): JsonObject[] {
  return (Array.isArray(value) ? value : [value]).filter(isRecord);
}

export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

export function wordIn(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}
