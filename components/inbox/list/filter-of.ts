/** The parts of an address's query that choose the inbox's rows, always in one order. */
export function filterOf(params: URLSearchParams, changes: Record<string, string | undefined> = {}): string {
  const chosen = ["view", "scope", "kind", "q"].flatMap((name) => {
    const value = name in changes ? changes[name] : params.get(name);
    return value ? [[name, value]] : [];
  });
  return new URLSearchParams(chosen).toString();
}

export function inboxHref(filter: string, draftId?: string): string {
  return `/inbox${draftId ? `/${draftId}` : ""}${filter ? `?${filter}` : ""}`;
}
