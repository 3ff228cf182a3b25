import { pbkdf2Sync, randomBytes } from "node:crypto";

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const STORED = /^pbkdf2:(\d+):([0-9a-f]{32}):([0-9a-f]{64})$/;
const SHORTEST = 6;
const LONGEST = 64;
// Every word of the right length in a message is hashed, so one hash must stay well under a millisecond.
const ROUNDS = 500;

/** What people say to an agent all day, and so would say by accident. */
const EVERYDAY = new Set(
  "accept agreed approve approved commit confirm confirmed continue correct deploy dispatch execute please proceed publish release submit thanks".split(
    " ",
  ),
);

export const WORD_NEEDED =
  "Nothing happened: this needs the dispatch word in the person's latest message. " +
  "Tell them exactly what you want to do, and ask them to answer with the word. Never guess it or write it yourself.";

/** The form in which a dispatch word is stored. Throws if the word is unfit. */
export function hashDispatchWord(word: string): string {
  const folded = fold(word.trim());
  if (folded.match(WORD)?.[0] !== folded || folded.length < SHORTEST || folded.length > LONGEST) {
    throw new Error(`A dispatch word is one word of ${SHORTEST} to ${LONGEST} letters or digits.`);
  }
  if (EVERYDAY.has(folded)) throw new Error("Choose a dispatch word that you would never say by accident.");
  const salt = randomBytes(16).toString("hex");
  return `pbkdf2:${folded.length}:${salt}:${stretch(folded, salt)}`;
}

/** Whether the latest message of one person, in one conversation, holds their dispatch word. */
export class DispatchWord {
  readonly #length: number;
  readonly #salt: string;
  readonly #digest: string;
  #said = false;

  constructor(hash: string) {
    const [, length, salt, digest] = STORED.exec(hash.trim()) ?? [];
    if (!salt || !digest) throw new Error("Give the hash that hashDispatchWord made, not the word.");
    this.#length = Number(length);
    this.#salt = salt;
    this.#digest = digest;
  }

  /** Call this with every message that the person writes, and with nothing else. */
  hear(message: string): void {
    this.#said = false;
    const candidates = new Set(fold(message).match(WORD));
    this.#said = [...candidates].some(
      (word) => word.length === this.#length && stretch(word, this.#salt) === this.#digest,
    );
  }

  get said(): boolean {
    return this.#said;
  }

  /** Wraps `fn` so that it throws unless the word was said. This needs no server. */
  protect<Args extends unknown[], Value>(fn: (...args: Args) => Value): (...args: Args) => Value {
    return (...args) => {
      if (!this.#said) throw new Error(WORD_NEEDED);
      return fn(...args);
    };
  }
}

function fold(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

function stretch(word: string, salt: string): string {
  return pbkdf2Sync(word, salt, ROUNDS, 32, "sha256").toString("hex");
}
