import { domainToASCII } from "node:url";

const ATOM = /^[^\s\p{C}"(),.:;<>@[\\\]]+$/u;
const LABEL = /^[\p{L}\p{M}\p{N}_-]+$/u;

/**
 * One bare address as SMTP carries it, with an international domain in its ASCII form.
 * Throws on anything that a mail server could read as another address, or as several.
 */
export function toWireAddress(address: string): string {
  const [local = "", domain = "", ...more] = address.split("@");
  const wellFormed =
    address.length <= 254 &&
    more.length === 0 &&
    !local.includes("=?") &&
    local.split(".").every((atom) => ATOM.test(atom)) &&
    domain.split(".").every((label) => LABEL.test(label));
  const asciiDomain = wellFormed ? domainToASCII(domain) : "";
  if (!asciiDomain) throw new Error(`${JSON.stringify(address)} is not a single e-mail address.`);
  return `${local}@${asciiDomain}`;
}
