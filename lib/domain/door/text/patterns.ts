/** A group that matches any of the alternatives, each given as regular-expression source. */
export function anyOf(alternatives: Iterable<string>): string {
  return `(?:${[...alternatives].join("|")})`;
}

/** A group that matches any of the literal spellings, preferring the longest. */
export function anySpelling(spellings: Iterable<string>): string {
  const longestFirst = [...spellings].toSorted((a, b) => b.length - a.length);
  return anyOf(longestFirst.map((spelling) => spelling.replace(/[$.+]/g, "\\$&").replaceAll(" ", "\\s+")));
}

/** Matches a sticky pattern at one place. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** Scripts written without spaces between words, as the inside of a character class. */
export const UNSPACED_SCRIPTS = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;

/** Put before a Unicode property class, which is ten times slower to test, to let plain text skip it. */
export const NOT_ASCII = String.raw`(?![\0-\x7f])`;
