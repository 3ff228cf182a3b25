import { useEffect, useSyncExternalStore } from "react";

const OFF = "single-key shortcuts off";

function subscribe(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

export function turnSingleKeys(on: boolean): void {
  if (on) localStorage.removeItem(OFF);
  else localStorage.setItem(OFF, "1");
  // A tab is not told of its own changes.
  dispatchEvent(new StorageEvent("storage"));
}

/** A key presses whichever control names it in `aria-keyshortcuts`, so it can do only what the page offers. */
function press(event: KeyboardEvent): void {
  const { key, target } = event;
  const typing = target instanceof Element && target.closest("input, textarea, select, [contenteditable]");
  if (typing || event.metaKey || event.ctrlKey || event.altKey || document.querySelector("dialog:modal"))
    return;
  // A held key may move through the list, but it decides nothing.
  if (event.repeat && key !== "j" && key !== "k") return;
  const control = document.querySelector<HTMLElement>(
    key === "/" ? "input[type=search]" : `[aria-keyshortcuts~="${CSS.escape(key)}"]`,
  );
  if (!control) return;
  event.preventDefault();
  if (key === "/") control.focus();
  else control.click();
}

/** Listens for single keys unless they have been turned off on this device, and says which it is. */
export function useSingleKeys(): boolean {
  const on = useSyncExternalStore(
    subscribe,
    () => localStorage.getItem(OFF) === null,
    () => true,
  );
  useEffect(() => {
    if (!on) return undefined;
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  }, [on]);
  return on;
}
