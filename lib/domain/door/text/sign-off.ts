import { fold } from "./fold";
import { FORWARDED, withoutQuotedHistory } from "./quoted-history";

const MOST_NAMES = 16;
const LONGEST_NAME = 80;
/** A signature, with its job title, address and small print, lies within this many lines of the end. */
const SIGNATURE_LINES = 12;

const FORMAL =
  "(?:(?:kind(?:est)?|best|warm(?:est)?) )?regards|(?:best|warm) wishes|all the best|yours(?: sincerely| faithfully| truly)?|sincerely(?: yours)?|respectfully|warmly|signed|mit freundlichen grussen|(?:viele|beste) grusse|cordialement|saludos|atentamente";
const CASUAL =
  "(?:many )?thanks(?: again| so much| in advance)?|thank you|cheers|best|br|take care|(?:speak|talk) soon";
const CLOSING = `(?:(?:with |thanks (?:and|&) )?(?:${FORMAL})|(?:with )?(?:${CASUAL}))`;

const CLOSING_LINE = new RegExp(`(?:^|[.!?] )${CLOSING}[,.!:]?$|^--$`, "i");
// "Thanks Ann" thanks her; only "Thanks, Ann" may be from her.
const CLOSING_AND_NAME = new RegExp(
  `(?:^|[.,!?] )(?:${CLOSING}(?:[,:!.]| -)|${FORMAL}) (.{1,${LONGEST_NAME}})$`,
  "i",
);
const DASH_AND_NAME = new RegExp(`(?:^|[.!?] | (?=-{1,2} ))(?:-{1,2}|~) ?([^-].{0,${LONGEST_NAME}})$`);
/** "Ann, could you look?" speaks to her. */
const ADDRESSES = /\?$|, (?:I |[a-z]+ [a-z])/;
const ON_BEHALF = /\bon behalf of ([a-z]{1,30}(?: [a-z]{1,30})?)/;
const CLAIM = /\b(?:on behalf of|this is|my name is|i am|i'm|sent by|signed by|p\.?p\.?)\s+/gi;
const NAME_HERE = /(?:^|[.!,] )(\p{Lu}[\p{L}'-]{1,30}(?: \p{Lu}[\p{L}'-]{1,30})?) here\b/mu;

const NAME_WORD = String.raw`(?:\p{Lu}\.|(?:Dr|Mrs?|Ms|Prof)\.|[\p{Lu}\p{Lo}][\p{L}\p{M}'-]*)`;
const CAPITALISED = new RegExp(
  `^${NAME_WORD}(?: (?:(?:van|von|der|den|de|da|di|la|al|bin) ){0,2}${NAME_WORD}){0,3}`,
  "u",
);
const AFTER_NAME = /[,|(</!]| - | (?:from|at|for|in) |(?<=\p{L}{5})\. /u;
const TITLE = /^(?:dr|mrs?|ms|miss|prof|sir)\.? /i;

/** A name with case, accents, punctuation and spacing left out. */
export function nameKey(name: string): string {
  return fold(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]/gu, "");
}

/** The start of a signature line, without the job title or company. */
function nameOn(line: string): string {
  const [name = ""] = line
    .slice(0, LONGEST_NAME)
    .replace(/^[-~ ]+/, "")
    .split(AFTER_NAME, 1);
  return name.trim().replace(/\.$/, "");
}

function capitalisedName(line: string): string {
  const name = nameOn(line);
  return CAPITALISED.exec(name)?.[0] === name ? name : "";
}

/** The name that a line signs with, given its neighbours. */
function signature(lines: readonly string[], index: number): string {
  const line = lines[index] ?? "";
  const above = lines[index - 1] || lines[index - 2] || "";
  if (CLOSING_LINE.test(line)) return "";
  // "Thanks!" may open a message, and then a sentence follows it, not a name.
  if (CLOSING_LINE.test(above)) {
    return nameOn(line).split(" ").length <= 4 && !ADDRESSES.test(line) ? nameOn(line) : "";
  }

  const isLast = index === lines.length - 1;
  if (index < lines.length - SIGNATURE_LINES || (index === 0 && !isLast)) return "";
  const closed = CLOSING_AND_NAME.exec(line)?.[1];
  if (closed && ADDRESSES.test(closed)) return "";
  if (closed)
    return isLast && nameOn(closed).split(" ").length <= 2 ? nameOn(closed) : capitalisedName(closed);

  const inList = above.endsWith(":") || above.startsWith("- ") || lines[index + 1]?.startsWith("- ");
  if (inList) return "";
  const dashed = DASH_AND_NAME.exec(line)?.[1];
  if (dashed) return capitalisedName(dashed);
  const standsApart = index > 0 && (lines[index - 1] === "" || /[.!?]$/.test(above));
  return standsApart && !line.endsWith(",") && !ADDRESSES.test(line) ? capitalisedName(line) : "";
}

function claimedNames(text: string): string[] {
  const names: string[] = [];
  for (const claim of text.matchAll(CLAIM)) {
    const start = claim.index + claim[0].length;
    const name = CAPITALISED.exec(text.slice(start, start + LONGEST_NAME))?.[0];
    if (name && !name.includes("'s")) names.push(name);
  }
  const here = text.includes(" here") ? NAME_HERE.exec(text)?.[1] : undefined;
  return [...names, here ?? "", ON_BEHALF.exec(text)?.[1] ?? ""];
}

/** The keys of the names that a body is signed with or claims to come from. */
export function signOffNames(text: string): string[] {
  const [own = ""] = withoutQuotedHistory(text).split(FORWARDED, 1);
  const plain = fold(own)
    .replace(/[*_]/g, "")
    .replace(/[ \t]{2,}|\t/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
  const lines = plain.split("\n");
  const signed = lines.map((line, index) => line && signature(lines, index)).toReversed();

  const keys = new Set<string>();
  for (const name of [...signed, ...claimedNames(plain)]) {
    if (!name) continue;
    const untitled = name.replace(TITLE, "");
    const words = untitled.split(" ");
    // Further words may be a job title or a middle name.
    const shorter = words.length > 2 ? [`${words[0]} ${words[1]}`, `${words[0]} ${words.at(-1)}`] : [];
    for (const form of [name, untitled, ...shorter]) keys.add(nameKey(form));
    if (keys.size > MOST_NAMES) break;
  }
  keys.delete("");
  return [...keys].slice(0, MOST_NAMES);
}
