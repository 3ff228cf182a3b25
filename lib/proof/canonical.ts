import canonicalize from "canonicalize";

/** RFC 8785: one spelling for each JSON value, so equal values hash alike. Undefined properties are left out. */
export function canonicalJson(value: unknown): string {
  const text = canonicalize(value);
  if (text === undefined) throw new TypeError(`A value of type ${typeof value} has no JSON form.`);
  return text;
}
