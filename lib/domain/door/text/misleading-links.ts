import type { Link } from "./read-html";

const LONGEST_HOST = 253;
const HOST = /^(?:[\p{L}\p{M}\p{N}-]+\.)+\p{L}{2,}$/u;
/** Endings that make a label a file's name, unless it is written as a web address. */
const FILE_ENDING =
  /\.(?:pdf|docx?|xlsx?|pptx?|csv|txt|md|rtf|odt|ods|png|jpe?g|gif|svg|mp\d|zip|gz|ics|eml|html?|php|aspx?|json|xml|ya?ml|[jt]sx?|py|log)$/;
const MARKDOWN_LINK = /\[([^[\]\n]*)\]\(([^\s()[\]]+)/g;
const SLACK_LINK = /<([a-z]+:[^\s<>|]+)\|([^<>]*)>/g;

/** The host as a browser would look it up, without "www.". */
function hostOf(address: string): string | undefined {
  return URL.canParse(address) ? new URL(address).hostname.replace(/^www\.|\.$/g, "") : undefined;
}

function siteNamedBy(word: string): string | undefined {
  const address = word.replace(/^https?:\/\//, "");
  const [authority = ""] = address.split(/[/?#:]/, 1);
  const name = authority.slice(authority.lastIndexOf("@") + 1).replace(/\.{1,3}$/, "");
  if (name.length > LONGEST_HOST || !HOST.test(name)) return undefined;
  if (word === name && !name.startsWith("www.") && FILE_ENDING.test(name)) return undefined;
  return hostOf(`https://${name}`);
}

function siteReachedBy(href: string): string | undefined {
  const mailbox = /^\s*mailto:[^@?]*@([^?,]*)/i.exec(href)?.[1];
  return hostOf(mailbox === undefined ? href.replace(/^\/\//, "https://") : `https://${mailbox}`);
}

/** The site that a link's label names and the one it goes to, if they are not the same. */
export function misleadingLink({ label, href }: Link): { named: string; reached: string } | undefined {
  const reached = label.length > 3 ? siteReachedBy(href) : undefined;
  if (!reached) return undefined;
  const shown = label.replace(/\p{Default_Ignorable_Code_Point}/gu, "").replace(/[．․]/g, ".");
  for (const word of new Set(shown.toLowerCase().split(/[\s<>()[\]"'“”‘’,;!*`]+/))) {
    const named = word.includes(".") ? siteNamedBy(word.replace(/\.$/, "")) : undefined;
    if (named && reached !== named && !reached.endsWith(`.${named}`)) return { named, reached };
  }
  return undefined;
}

/** Links in plain text that a chat program would show by their label alone. */
export function chatLinksIn(text: string): Link[] {
  return [
    ...Array.from(text.matchAll(MARKDOWN_LINK), ([, label = "", href = ""]) => ({ label, href })),
    ...Array.from(text.matchAll(SLACK_LINK), ([, href = "", label = ""]) => ({ label, href })),
  ];
}
