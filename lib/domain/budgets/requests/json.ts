export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return value instanceof Object && !Array.isArray(value);
}

/** The object, or an empty one, so that a path through JSON of any shape can be followed. */
export function fieldsOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

/** The objects in a list, or a lone object. */
export function objectsIn(value: unknown): JsonObject[] {
  return (Array.isArray(value) ? value : [value]).filter(isObject);
}

export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

export function wordIn(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

/** Nothing for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
