import { isSupportedCountry, parsePhoneNumberFromString } from "libphonenumber-js";
import { emailAddress } from "@/lib/contract/text";

/** An e-mail address or `service:handle` in lower case, or a phone number in E.164; null if it is none. */
export function normaliseIdentity(text: string, country: string): string | null {
  const given = text.trim();
  if (emailAddress.safeParse(given).success) return given.toLowerCase();
  if (/^(?!mailto:|tel:|sms:)[a-z][a-z0-9-]*:(?!\/\/)[!-~]+$/i.test(given)) return given.toLowerCase();
  return normalisePhone(given, country);
}

export function normalisePhone(text: string, country: string): string | null {
  const defaultCountry = isSupportedCountry(country) ? country : undefined;
  const phone = parsePhoneNumberFromString(text.trim(), { defaultCountry, extract: false });
  return phone?.isPossible() && !phone.ext ? phone.number : null;
}

export function isEmail(identity: string): boolean {
  return identity.includes("@") && !identity.includes(":");
}

/** Trust needs an exact identity. Limits and suppression use this form, which drops a plus-tag. */
export function broaden(identity: string): string {
  return isEmail(identity) ? identity.replace(/(?<=.)\+[^@]*@/, "@") : identity;
}

/** An address's two halves, without plus-tag or dots in the first. A number or handle is all `local`. */
export function splitIdentity(identity: string): { local: string; domain: string } {
  if (!isEmail(identity)) return { local: identity, domain: "" };
  const [local = "", domain = ""] = broaden(identity).split("@");
  return { local: local.replaceAll(".", ""), domain };
}
