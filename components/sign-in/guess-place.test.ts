import { expect, test } from "vitest";
import { companyChoices } from "@/lib/domain/sign-in/company-choices";
import { guessPlace } from "./guess-place";

test.each([
  ["Europe/Berlin", "en-US", "DE", "EUR"],
  ["America/Toronto", "fr", "CA", "CAD"],
  ["UTC", "en-GB", "GB", "GBP"],
  ["UTC", "ja", "JP", "JPY"],
  ["UTC", "es-419", "", ""],
])("a browser in %s that speaks %s", (timeZone, language, country, currency) => {
  expect(guessPlace(companyChoices(), timeZone, language)).toEqual({ timeZone, country, currency });
});
