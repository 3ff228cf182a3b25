import type { ReactNode } from "react";

export function CurrencyOptions({ first }: { first: string }): ReactNode {
  return [...new Set([first, ...Intl.supportedValuesOf("currency")])].map((code) => (
    <option key={code}>{code}</option>
  ));
}
