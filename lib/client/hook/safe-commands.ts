// A shell command is left alone only if all of it is understood here. Anything else waits for a person.

/** Programs that only read, each with the options that would make it write, run something or follow links. */
const READERS = new Map<string, RegExp | null>([
  ["cat", null],
  ["cd", /^-/],
  ["diff", null],
  ["echo", null],
  ["find", /^-(exec|ok|delete|fprint|fls|files0)/],
  ["git", /^--(ou|ext|show-sig|no-index)/],
  ["grep", /^-(?!-).*R|^--der/],
  ["head", null],
  ["ls", null],
  ["pwd", null],
  ["rg", /^-(?!-).*L|^--(pre|hostname-bin|follow)/],
  ["tail", null],
  ["wc", /^--f/],
  ["which", null],
]);

const GIT_READERS = new Set(["status", "diff", "log", "show"]);

const BLANK = /[ \t]+/y;
const DISCARD = /(?:2>&1|2?> ?\/dev\/null)(?=[ \t|;]|&&|$)/y;
const JOINER = /&&|\|\|?|;/y;
// No expansion, escape, redirection or comment can be spelled with these.
const PIECE =
  /'([^']*)'|"([^"$`\\!]*)"|((?:[\p{L}\p{N}_@%+=:,./*?-]|(?<=\w)[~^]|(?<=^|[ \t])~(?=[/ ]|$))+)/uy;
const LONGEST = 10_000;

/** The words of each simple command in `line`, if they all only read. */
export function readSafeCommands(line: string): string[][] | undefined {
  if (line.length > LONGEST) return undefined;
  const commands = split(line.trim());
  return commands?.every(onlyReads) ? commands : undefined;
}

function onlyReads([program = "", ...args]: string[]): boolean {
  const unsafe = READERS.get(program);
  if (unsafe === undefined || (program === "git" && !GIT_READERS.has(args[0] ?? ""))) return false;
  return !args.some((word) => unsafe?.test(word));
}

function split(line: string): string[][] | undefined {
  let words: string[] = [];
  const commands = [words];
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(line);
    if (found) at = pattern.lastIndex;
    return found;
  };
  while (at < line.length) {
    if (take(BLANK) || take(DISCARD)) continue;
    if (take(JOINER)) {
      commands.push((words = []));
      continue;
    }
    const start = at;
    let word = "";
    for (let piece; (piece = take(PIECE));) {
      // A pattern can stand for any file or option, which matters unless only names are shown.
      if (/[*?]/.test(piece[3] ?? "") && words[0] !== "ls") return undefined;
      word += piece[1] ?? piece[2] ?? piece[3];
    }
    if (at === start) return undefined;
    words.push(word);
  }
  return commands;
}
