import { findHiddenCharacters } from "@/lib/contract/hidden-characters";
import { fold } from "./fold";
import { chatLinksIn, misleadingLink } from "./misleading-links";
import { NOT_ASCII } from "./patterns";
import { type HtmlReading, type Link, readHtml } from "./read-html";

const MOST_LISTED = 3;
const LONGEST_SITE = 80;
const ADDRESS = /(?:https?:\/\/|mailto:|tel:)[^\s<>()[\]"]+/g;
/** Everything but letters, digits, signs that qualify a number, and the marks inside a number. */
const LAYOUT = new RegExp(
  String.raw`[^a-z\d$%.,\x80-\u{10ffff}]+|(?<!\d)[.,]|[.,](?!\d)|${NOT_ASCII}[^\p{L}\p{N}\p{M}\p{Sc}]`,
  "gu",
);

function hiddenCharactersIn(place: string, text: string): string[] {
  const names = [...new Set(findHiddenCharacters(text).map(({ name }) => name))];
  if (names.length === 0) return [];
  return [`The ${place} has characters that cannot be seen: ${names.slice(0, MOST_LISTED).join(", ")}.`];
}

function bareAddress(address: string): string {
  return address.replace(/[.,;:!?]$/, "").replace(/\/$/, "");
}

/** The two parts must have the same words in the same order. Either may spell out where a link goes. */
function disagrees(text: string, html: HtmlReading): boolean {
  const targets = new Set(html.links.map(({ href }) => bareAddress(href)));
  const [plain, shown] = [text, html.text].map((part) =>
    fold(part.replace(ADDRESS, (address) => (targets.has(bareAddress(address)) ? "" : address)))
      .toLowerCase()
      .replace(LAYOUT, ""),
  );
  return plain !== shown;
}

function misleadingLinks(links: readonly Link[]): string[] {
  const findings = new Set<string>();
  for (const link of links) {
    const sites = misleadingLink(link);
    if (sites) findings.add(`A link labelled ${sites.named} goes to ${sites.reached.slice(-LONGEST_SITE)}.`);
    if (findings.size === MOST_LISTED) break;
  }
  return [...findings];
}

function hiddenInHtml(text: string, html: HtmlReading): string[] {
  const findings = hiddenCharactersIn("HTML", html.text);
  if (html.tooDeep) findings.push("The HTML is nested too deeply to check.");
  if (html.hidesText) findings.push("The HTML hides some of its text.");
  if (disagrees(text, html)) findings.push("The HTML does not say the same as the plain text.");
  return findings;
}

/** The ways in which a message reads differently from what it is, each as a sentence. */
export function findHidden(message: {
  subject?: string | null;
  text: string;
  html?: string | null;
}): string[] {
  const html = message.html ? readHtml(message.html) : undefined;
  return [
    ...hiddenCharactersIn("subject", message.subject ?? ""),
    ...hiddenCharactersIn("text", message.text),
    ...(html ? hiddenInHtml(message.text, html) : []),
    ...misleadingLinks([...chatLinksIn(message.text), ...(html?.links ?? [])]),
  ];
}
