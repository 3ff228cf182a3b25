import { domainToASCII } from "node:url";
import { newId } from "@/lib/platform/ids";
import { sha256Hex } from "@/lib/proof/digest";
import { broaden, normaliseIdentity, splitIdentity } from "../directory/identity";
import { REASSESS } from "../drafts/jobs";
import { type Effect, entry, insert } from "../record/effects";

/** A site's front page stands for its domain. A page within one, such as a profile, does not. */
const DOMAIN = /^(?:\*?@|\*\.|(?:https?:\/\/)?(?:www\.)?)((?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+)\/?$/;
/** Mail to bücher.example goes to xn--bcher-kva.example. */
const LAST_PART = /(?<=^|[@/]|^\*\.)[\p{L}\p{M}\p{N}.-]+(?=\/?$)/u;
const NOT_ASCII = /[^\P{L}a-zA-Z]|\p{M}/u;

/** An address, number, handle or domain as the list stores it; null if it is none of them. */
export function suppressionValue(given: string, country: string): string | null {
  const text = given
    .trim()
    .replace(LAST_PART, (part) => (NOT_ASCII.test(part) ? domainToASCII(part) || part : part));
  const identity = normaliseIdentity(text, country);
  if (identity) return broaden(identity);
  const domain = DOMAIN.exec(text.toLowerCase())?.[1];
  return domain ? `@${domain}` : null;
}

const UNREADABLE = "sha256:";

/** How the list keeps an erased person's identity. It has the form of a handle, so a company file can hold it. */
export function unreadable(value: string): string {
  return UNREADABLE + sha256Hex(value);
}

export function isUnreadable(value: string): boolean {
  return value.startsWith(UNREADABLE);
}

/** Every value that would suppress this identity: itself, its domain, and each domain above that. */
export function valuesCovering(identity: string): string[] {
  const labels = splitIdentity(identity).domain.split(".");
  const broad = broaden(identity);
  return [broad, unreadable(broad), ...labels.slice(0, -1).map((_, i) => `@${labels.slice(i).join(".")}`)];
}

export function addSuppression(value: string, reason: string, now: Date): Effect[] {
  const id = newId("sup", now);
  return [
    insert("Suppression", { id, value, reason, createdAt: now }),
    entry("suppression.added", { facts: { suppression: id }, subject: id, detail: { value, reason } }),
    REASSESS,
  ];
}
