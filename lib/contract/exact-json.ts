// What a person approves must be what the agent wrote. `JSON.parse` quietly rounds numbers and drops
// repeated keys, so the text is walked first, and whatever would not survive unchanged is refused.

type Path = readonly (string | number)[];

export class ExactJsonError extends Error {
  override readonly name = "ExactJsonError";

  /** `path` holds the keys and indexes that lead to the fault. */
  constructor(
    message: string,
    readonly path: Path,
  ) {
    super(message);
  }
}

/** `maxDepth` counts nested objects and arrays: `{"a":[1]}` has depth 2. */
export function parseExactJson(text: string, maxDepth: number): unknown {
  new Walk(text, maxDepth).document();
  return JSON.parse(text);
}

/* oxlint-disable no-control-regex -- JSON treats control characters specially */
const NOT_PLAIN = /["\\\0-\x1f\ud800-\udfff]/g;
const UNSTORABLE = /[\0\p{Surrogate}]/u;
/* oxlint-enable no-control-regex */
// Not `\d+`, which takes stack for each digit once a process has compiled so much that V8 stops optimising patterns.
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d\d*)?(?:[eE][+-]?\d\d*)?/y;
const LITERALS = ["true", "false", "null"];

class Walk {
  private at = 0;
  private readonly path: (string | number)[] = [];

  constructor(
    private readonly text: string,
    private readonly maxDepth: number,
  ) {}

  document(): void {
    this.value();
    if (this.peek() !== "") this.expected("nothing more");
  }

  private value(): void {
    const first = this.peek();
    if (first === '"') this.string();
    else if (first === "{") this.object();
    else if (first === "[") this.array();
    else if (first === "-" || (first >= "0" && first <= "9")) this.number();
    else this.literal();
  }

  private object(): void {
    this.descend();
    if (this.take("}")) return;
    const keys = new Set<string>();
    do {
      if (this.peek() !== '"') this.expected("a key in double quotes");
      const start = this.at;
      const key = this.string();
      this.path.push(key);
      if (key === "__proto__") this.refuse('The key "__proto__" is not allowed', start);
      if (keys.has(key)) this.refuse(`The key ${quote(key)} appears twice`, start);
      keys.add(key);
      if (!this.take(":")) this.expected('":"');
      this.value();
      this.path.pop();
    } while (this.take(","));
    if (!this.take("}")) this.expected('"," or "}"');
  }

  private array(): void {
    this.descend();
    if (this.take("]")) return;
    let index = 0;
    do {
      this.path.push(index++);
      this.value();
      this.path.pop();
    } while (this.take(","));
    if (!this.take("]")) this.expected('"," or "]"');
  }

  private descend(): void {
    if (this.path.length >= this.maxDepth)
      this.refuse(`JSON is nested more than ${this.maxDepth} levels deep`);
    this.at++;
  }

  private string(): string {
    const { text, at: start } = this;
    NOT_PLAIN.lastIndex = start + 1;
    let end = NOT_PLAIN.test(text) ? NOT_PLAIN.lastIndex - 1 : text.length;
    const plain = text[end] === '"';
    if (!plain) end = closingQuote(text, end);
    if (end < 0) this.refuse("Malformed JSON: a string is never closed");
    const value = plain ? text.slice(start + 1, end) : this.decode(text.slice(start, end + 1));
    this.at = end + 1;
    return value;
  }

  private decode(written: string): string {
    let value: string;
    try {
      value = String(JSON.parse(written));
    } catch {
      this.refuse("Malformed JSON: a string holds a bad escape, or a raw line break or control character");
    }
    const found = UNSTORABLE.exec(value)?.[0];
    if (found)
      this.refuse(
        `A string holds ${found === "\0" ? "a NUL character" : "a lone surrogate"}, ${quote(found)}`,
      );
    return value;
  }

  private number(): void {
    NUMBER.lastIndex = this.at;
    if (!NUMBER.test(this.text)) this.refuse("Malformed JSON: a minus sign has no digit after it");
    const written = this.text.slice(this.at, NUMBER.lastIndex);
    const kept = String(Number(written));
    // Rounding never moves a value tenfold, so the same digits mean the same number.
    if (kept !== written && significantDigits(kept) !== significantDigits(written)) {
      this.refuse(`The number ${shorten(written)} cannot be kept exactly and must be sent as a string`);
    }
    this.at += written.length;
  }

  private literal(): void {
    const word = LITERALS.find((literal) => this.text.startsWith(literal, this.at));
    if (!word) this.expected("a value");
    this.at += word.length;
  }

  /** The next character that is not white space, or "" at the end. */
  private peek(): string {
    let next = this.text.charAt(this.at);
    while (next === " " || next === "\n" || next === "\r" || next === "\t")
      next = this.text.charAt(++this.at);
    return next;
  }

  private take(character: string): boolean {
    if (this.peek() !== character) return false;
    this.at++;
    return true;
  }

  private expected(what: string): never {
    const found = this.text.codePointAt(this.at);
    const named = found === undefined ? "the end of the text" : quote(String.fromCodePoint(found));
    this.refuse(`Malformed JSON: expected ${what} but found ${named}`);
  }

  private refuse(cause: string, offset = this.at): never {
    throw new ExactJsonError(`${cause} (${describePlace(this.path, offset)}).`, this.path);
  }
}

/** The first quote at or after `from` that an odd run of backslashes does not escape, or -1. */
function closingQuote(text: string, from: number): number {
  for (let at = text.indexOf('"', from); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return -1;
}

/** "15" for 1.50, 0.015 and 15e3; "" for zero and Infinity. */
function significantDigits(number: string): string {
  const digits = number.replace(/[eE].*/, "").replace(".", "");
  const first = digits.search(/[1-9]/);
  if (first < 0) return "";
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return digits.slice(first, end);
}

function describePlace(path: Path, offset: number): string {
  const steps = path.map((step) => {
    if (typeof step === "number") return `[${step}]`;
    return /^\w{1,40}$/.test(step) ? `.${step}` : `[${quote(step)}]`;
  });
  return `at $${steps.join("")}, character ${offset + 1}`;
}

function quote(text: string): string {
  return JSON.stringify(shorten(text));
}

function shorten(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
