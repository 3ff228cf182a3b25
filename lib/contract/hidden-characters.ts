/** A run of one kind of character that a reader cannot see. Positions are in UTF-16 units. */
export type HiddenCharacters = { index: number; length: number; name: string };

const UNSEEN = /[^\P{Cc}\t\n\r]|[\p{Default_Ignorable_Code_Point}\u2028\u2029\ufff9-\ufffb]/gu;

const NAMES: Record<string, string> = {
  "\u00ad": "soft hyphen",
  "\u061c": "Arabic letter mark",
  "\u200b": "zero-width space",
  "\u200c": "zero-width non-joiner",
  "\u200d": "zero-width joiner",
  "\u200e": "left-to-right mark",
  "\u200f": "right-to-left mark",
  "\u2028": "line separator",
  "\u2029": "paragraph separator",
  "\u202a": "left-to-right embedding",
  "\u202b": "right-to-left embedding",
  "\u202c": "end of direction change",
  "\u202d": "left-to-right override",
  "\u202e": "right-to-left override",
  "\u2060": "word joiner",
  "\u2066": "left-to-right isolate",
  "\u2067": "right-to-left isolate",
  "\u2068": "first-strong isolate",
  "\u2069": "end of direction isolate",
  "\ufeff": "zero-width no-break space",
};

function scripts(names: string): string {
  const classes = names.split(" ").map((name) => String.raw`\p{scx=${name}}`);
  return String.raw`(?:(?!\p{DI})(?=[\p{L}\p{M}\p{N}])[${classes.join("")}])`;
}

/** The invisible letters that turn a black flag into that of a country. */
function flagTags(region: string): string {
  return Array.from(`${region}\x7f`, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join(
    "",
  );
}

const JOINING = scripts(
  "Arab Syrc Nkoo Mong Hebr Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr",
);
const UNSPACED = scripts("Thai Laoo Khmr Mymr");

/** Invisible characters doing the job they exist for. */
const ORDINARY = new RegExp(
  [
    String.raw`(?<=\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]?)\u200d(?=\p{Extended_Pictographic})`,
    String.raw`(?<=\p{Extended_Pictographic})[\ufe0e\ufe0f]`,
    String.raw`(?<=[\d#*])\ufe0f(?=\u20e3)`,
    String.raw`(?<=\u{1f3f4})(?:${["gbeng", "gbsct", "gbwls"].map(flagTags).join("|")})`,
    String.raw`(?<=${JOINING})(?<![a-zA-Z\u0300-\u036f])(?:\u200c|\u200d|\u034f)`,
    String.raw`(?<!\p{DI})[\u200c\u200d](?=${JOINING})`,
    String.raw`(?<=${UNSPACED})\u200b`,
    String.raw`(?<=\p{sc=Han})[\ufe00-\ufe02\u{e0100}-\u{e01ef}]`,
    String.raw`(?<=\p{sc=Mong})(?<!\p{DI})[\u180b-\u180f]`,
    String.raw`^\ufeff`,
  ].join("|"),
  "uy",
);

/** Direction marks, but never overrides, belong in right-to-left text: a few at a time, between words. */
const MARK = String.raw`[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]`;
const DIRECTION_MARKS = new RegExp(
  String.raw`(?<!${MARK})(?:(?<![a-zA-Z\d])${MARK}{1,4}(?!${MARK})|${MARK}{1,4}(?![a-zA-Z\d]|${MARK}))`,
  "uy",
);
const RIGHT_TO_LEFT = /(?=\p{L})[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}]/u;

function nameOf(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  if (code >= 0xe0000 && code <= 0xe007f) return "tag character";
  if (/\p{Variation_Selector}/u.test(character)) return "variation selector";
  const kind = code < 0xa0 ? "control character" : "invisible character";
  return `${kind} U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
}

function lengthAt(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0].length ?? 0;
}

/** Invisible characters and direction overrides, leaving out those that emoji and ordinary writing need. */
export function findHiddenCharacters(text: string): HiddenCharacters[] {
  const found: HiddenCharacters[] = [];
  let line = { end: -1, rightToLeft: false };
  let ordinaryUntil = 0;

  function inRightToLeftLine(index: number): boolean {
    if (index > line.end) {
      const next = text.indexOf("\n", index);
      const end = next < 0 ? text.length : next;
      line = { end, rightToLeft: RIGHT_TO_LEFT.test(text.slice(text.lastIndexOf("\n", index) + 1, end)) };
    }
    return line.rightToLeft;
  }

  for (const { 0: character, index } of text.matchAll(UNSEEN)) {
    if (index < ordinaryUntil) continue;
    const marks = lengthAt(DIRECTION_MARKS, text, index);
    ordinaryUntil = index + (marks && inRightToLeftLine(index) ? marks : lengthAt(ORDINARY, text, index));
    if (index < ordinaryUntil) continue;

    const name = NAMES[character] ?? nameOf(character);
    const last = found.at(-1);
    if (last?.name === name && last.index + last.length === index) last.length += character.length;
    else found.push({ index, length: character.length, name });
  }
  return found;
}
