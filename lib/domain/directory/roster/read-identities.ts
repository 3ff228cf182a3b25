import { isEmail, normaliseIdentity, normalisePhone } from "../identity";
import { quoted, RowFault } from "./cell-fault";
import { splitList } from "./cell-list";

/** Addresses as mail programs list them, or Microsoft's "SMTP:a@x.example+smtp:b@x.example+X500:…". */
export function readAddresses(cell: string, country: string): string[] {
  const listed = /^[a-z\d]+:/i.test(cell)
    ? cell
        .split(/[+;,\s] ?(?=[a-z\d]+:)/i)
        .flatMap((proxy) => /^(?:smtp|mailto):(.*)/i.exec(proxy)?.[1] ?? [])
    : cell.split(/[,;\s<>]+/).filter((word) => word.includes("@") || !cell.endsWith(">"));
  // Microsoft gives each guest a made-up sign-in name, which is nobody's address.
  return listed
    .filter((text) => text && !/#EXT#@/i.test(text))
    .map((text) => {
      const address = normaliseIdentity(text, country);
      if (address && isEmail(address)) return address;
      throw new RowFault(`${quoted(cell)} is not an e-mail address`);
    });
}

/** Phone columns collect extensions and remarks, so what is not a number is left out and reported. */
export function readPhones(cell: string, country: string, leftOut: (reason: string) => void): string[] {
  return cell.split(/[,;\n]| \/ /).flatMap((item) => {
    const text = item.trim().replace(/^tel:/i, "");
    const phone = normalisePhone(text, country);
    if (text && !phone) leftOut(`${quoted(text)} is not a whole phone number, so it is left out`);
    return phone ?? [];
  });
}

/** Any kind of identity. With `service`, a bare id becomes that service's handle. */
export function readHandles(cell: string, country: string, service?: string): string[] {
  return splitList(cell).map((text) => {
    const identity = normaliseIdentity(service && !text.includes(":") ? `${service}:${text}` : text, country);
    if (identity) return identity;
    throw new RowFault(`${quoted(text)} is not an address, a phone number or a handle like slack:U024BE7LH`);
  });
}
