import { LIMITS } from "@/lib/contract/limits";

/** The path of the first value that JSON would change or drop, such as a Date or NaN. */
export function findNonJson(value: unknown, path: string, depth = 0): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : path;
  if (typeof value !== "object" || depth > LIMITS.jsonDepth) return path;
  const list = Array.isArray(value);
  if (!list && ![Object.prototype, null].includes(Reflect.getPrototypeOf(value))) return path;
  for (const [key, item] of list ? value.entries() : Object.entries(value)) {
    const found = item === undefined && !list ? undefined : findNonJson(item, `${path}.${key}`, depth + 1);
    if (found) return found;
  }
  return undefined;
}
