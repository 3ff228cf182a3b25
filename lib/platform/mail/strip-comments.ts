/**
 * A header's value with its comments and quoted strings blanked: the parts where a sender can write
 * anything. Empty if one is left open.
 */
export function stripComments(value: string): string {
  let kept = "";
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < value.length; at++) {
    const char = value.charAt(at);
    const inside = quoted || depth > 0;
    if (char === "\\" && inside) at++;
    else if (char === '"' && depth === 0) quoted = !quoted;
    else if (char === "(" && !quoted) depth++;
    else if (char === ")" && depth > 0) depth--;
    if (!inside) kept += quoted || depth > 0 ? " " : char;
  }
  return quoted || depth > 0 ? "" : kept;
}
