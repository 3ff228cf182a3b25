const HERE = "http://here.invalid";
const HOME = "/inbox";
const LONGEST = 2000;

/** Where to go after signing in: a page of this site, whatever was asked for. */
export function nextPath(asked: unknown): string {
  const url = typeof asked === "string" && asked.startsWith("/") ? URL.parse(asked, HERE) : null;
  if (url?.origin !== HERE) return HOME;
  const path = url.pathname + url.search + url.hash;
  // Dot segments can leave two slashes in front, which a browser reads as another site.
  return path.length > LONGEST || /^\/(\/|(sign-in|setup|api\/auth)([/?#]|$))/.test(path) ? HOME : path;
}
