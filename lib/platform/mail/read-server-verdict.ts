import { stripComments } from "./strip-comments";

/** The id to configure for Microsoft 365, which does not name itself in Authentication-Results. */
export const MICROSOFT_365 = "microsoft-365";

/** Whether an RFC 8601 Authentication-Results value is from `serverId` and vouches for exactly `domain`. */
export function serverVouches(value: string, serverId: string, domain: string): boolean {
  const clauses = stripComments(value)
    .toLowerCase()
    .split(";")
    .map((clause) => clause.trim().split(/\s+/));
  const id = clauses[0]?.[0] ?? "";
  if (serverId === MICROSOFT_365 ? !id.startsWith("spf=") : !id || id !== serverId.toLowerCase())
    return false;

  function passed(result: string, ...properties: string[]): boolean {
    return clauses.some(
      ([first, ...rest]) => first === result && rest.some((word) => names(word, properties, domain)),
    );
  }
  if (clauses.some(([first]) => first === "dmarc=fail")) return false;
  return (
    passed("dmarc=pass", "header.from") ||
    passed("dkim=pass", "header.d", "header.i") ||
    passed("spf=pass", "smtp.mailfrom")
  );
}

/** Matches `property=domain` and `property=someone@domain`. */
function names(word: string, properties: string[], domain: string): boolean {
  return properties.some(
    (property) =>
      word === `${property}=${domain}` || (word.startsWith(`${property}=`) && word.endsWith(`@${domain}`)),
  );
}
