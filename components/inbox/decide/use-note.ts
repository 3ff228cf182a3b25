import { useSyncExternalStore } from "react";

const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** A person's words about one draft. They outlive a lost connection and a reload, but not the tab. */
export function useNote(draftId: string, purpose: string): [string, (words: string) => void] {
  const key = `note ${purpose} ${draftId}`;
  const note = useSyncExternalStore(
    subscribe,
    () => sessionStorage.getItem(key) ?? "",
    () => "",
  );
  function setNote(words: string): void {
    if (words) sessionStorage.setItem(key, words);
    else sessionStorage.removeItem(key);
    for (const listener of listeners) listener();
  }
  return [note, setNote];
}
