import currencies from "country-to-currency";
import type { CompanyChoices } from "@/lib/domain/sign-in/company-choices";

export type Place = { timeZone: string; country: string; currency: string };

export function currencyOf(country: string): string | undefined {
  return (currencies as Record<string, string>)[country];
}

/** The zone says more than the language does, since browsers everywhere are left in American English. */
export function guessPlace({ countries }: CompanyChoices, timeZone: string, language: string): Place {
  const region = new Intl.Locale(language).maximize().region;
  const found =
    countries.find(({ zones }) => zones.includes(timeZone)) ??
    countries.find(({ value }) => value === region);
  const country = found?.value ?? "";
  return { timeZone, country, currency: currencyOf(country) ?? "" };
}
