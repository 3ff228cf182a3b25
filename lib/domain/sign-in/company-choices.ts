import { getCountries } from "libphonenumber-js";

export type Choice = { value: string; label: string };

export type CompanyChoices = {
  countries: (Choice & { zones: string[] })[];
  zones: Choice[];
  currencies: Choice[];
};

/** Node 20 has the getter, and later versions the method. */
type ZonedLocale = Intl.Locale & { getTimeZones?: () => string[] | undefined; timeZones?: string[] };

/** What the set-up screen offers, from the runtime's own data, so that whatever is chosen is accepted. */
export function companyChoices(): CompanyChoices {
  const countries = named(getCountries(), "region").map((country) => {
    const locale = new Intl.Locale(`und-${country.value}`) as ZonedLocale;
    return { ...country, zones: locale.getTimeZones?.() ?? locale.timeZones ?? [] };
  });
  return {
    countries,
    zones: [...new Set([...Intl.supportedValuesOf("timeZone"), "UTC"])].map((value) => ({
      value,
      label: value.replaceAll("_", " "),
    })),
    currencies: named(Intl.supportedValuesOf("currency"), "currency"),
  };
}

function named(codes: string[], type: "region" | "currency"): Choice[] {
  const names = new Intl.DisplayNames("en-GB", { type });
  return codes
    .map((value) => ({ value, label: names.of(value) ?? value }))
    .toSorted((a, b) => a.label.localeCompare(b.label, "en"));
}
