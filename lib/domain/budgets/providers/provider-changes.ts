import type { ProviderEntry } from "@/lib/contract/provider";
import { newId } from "@/lib/platform/ids";
import { type Effect, entry, insert } from "../../record/effects";
import type { Row } from "../../record/rows";

export type Provider = Row<"Provider">;

export const NO_SUCH_PROVIDER = "There is no such model provider.";

/** All of a provider that may be shown or recorded. */
export type ProviderView = Omit<Provider, "key" | "createdAt">;

export function viewProvider({ key: _key, createdAt: _at, ...shown }: Provider): ProviderView {
  return shown;
}

/** `key` must be sealed already. */
export function addProvider(given: ProviderEntry & { allowPrivate: boolean }, now: Date): Effect[] {
  const provider = { ...given, id: newId("prv", now), createdAt: now };
  const { id, ...after } = viewProvider(provider);
  return [
    insert("Provider", provider),
    entry("provider.added", { facts: { provider: id }, detail: { name: after.name, after } }),
  ];
}
