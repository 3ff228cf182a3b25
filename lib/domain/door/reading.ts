import { LRUCache } from "lru-cache";
import type { Evidence } from "@/lib/contract/draft";
import type { Money } from "@/lib/contract/money";
import type { Payload } from "@/lib/contract/payload";
import { supportFor } from "../evidence/match-figures";
import { type Act, textsIn } from "./act";
import { type Figure, findFigures } from "./text/figures";
import { findHidden } from "./text/hidden";
import { htmlToText } from "./text/html";
import { signOffNames } from "./text/sign-off";
import { fingerprint, numbersIn } from "./text/similarity";
import { mentionsCommitment, mentionsPrice } from "./text/wording";

/** `supportedBy` is the index of the verified evidence item that supports the figure. */
export type CheckedFigure = Figure & { supportedBy: number | null };

/** One revision's content. The hash covers a random salt, so it also stands for the evidence. */
export type Content = { payload: Payload; payloadHash: string; evidence: Evidence[] };

/** What the detectors make of a revision's words. Each part is worked out once, when first asked for. */
export class Reading {
  private readonly found = new Map<string, unknown>();

  constructor(private readonly content: Content) {}

  /** Every word that a recipient or another system would get. */
  get text(): string {
    return this.once("text", () => wordsOf(this.content.payload).join("\n"));
  }

  get figures(): CheckedFigure[] {
    const { payload, evidence } = this.content;
    // A payment's one figure is its amount, which must not run on into a payee called "M&S" or "May".
    return this.once("figures", () =>
      checkFigures(payload.kind === "payment" ? amountOf(payload) : this.text, evidence),
    );
  }

  get price(): boolean {
    return this.once("price", () => mentionsPrice(this.text, this.figures));
  }

  get commitment(): boolean {
    return this.once("commitment", () => mentionsCommitment(this.text, this.figures));
  }

  get hidden(): string[] {
    const { payload } = this.content;
    return this.once("hidden", () => {
      if (payload.kind !== "email") return findHidden({ text: stringsIn(payload).join("\n") });
      const names = payload.attachments?.map(({ name }) => name) ?? [];
      return findHidden({ ...payload, subject: [payload.subject, ...names].join("\n") });
    });
  }

  get signOffs(): string[] {
    return this.once("signOffs", () => [...new Set(this.bodies.flatMap(signOffNames))]);
  }

  get fingerprint(): Uint32Array {
    return this.once("fingerprint", () => fingerprint(this.body));
  }

  /** Differs between two messages when a figure, a date or an attachment does. */
  get particulars(): string {
    const { payload } = this.content;
    return this.once("particulars", () => {
      if (payload.kind !== "email") return numbersIn(this.body);
      const files = payload.attachments?.map(({ sha256 }) => sha256).sort() ?? [];
      return [numbersIn(`${payload.subject}\n${this.body}`), ...files].join(" ");
    });
  }

  /** Works out all that the rules will ask about this act, so that the writer does not have to. */
  prepareFor(act: Act): unknown[] {
    try {
      return [
        act.effect !== "read" && this.hidden,
        hasProse(act) && [this.price, this.commitment],
        act.recipients.length > 0 && [this.signOffs, this.fingerprint, this.particulars],
      ];
    } catch {
      // The rule that needs this part meets the same fault, and there it is recorded.
      return [];
    }
  }

  private get bodies(): string[] {
    const { payload } = this.content;
    return payload.kind === "email" ? wordsOf(payload).slice(1) : [this.text];
  }

  private get body(): string {
    return this.bodies.find((body) => body.trim()) ?? this.text;
  }

  private once<T>(part: string, find: () => T): T {
    if (!this.found.has(part)) this.found.set(part, find());
    return this.found.get(part) as T;
  }
}

/** Whether prices and promises in its text mean anything. In a shell command or a bank reference they do not. */
export function hasProse(act: Act): boolean {
  return act.recipients.length > 0 || act.effect === "internal";
}

/** Each figure in `text`, tied to the verified quote that supports it. */
function checkFigures(text: string, evidence: readonly Evidence[]): CheckedFigure[] {
  const quoted = evidence.map(({ verified, quote }) => (verified ? findFigures(quote) : []));
  return findFigures(text).map((figure) => ({ ...figure, supportedBy: supportFor(figure, quoted) }));
}

/** Keys too, and as they are: written as JSON, a control character would be spelled out and so be missed. */
function stringsIn(value: unknown, found: string[] = []): string[] {
  if (typeof value === "string") found.push(value);
  else if (value instanceof Object) {
    for (const [key, inner] of Object.entries(value)) {
      found.push(key);
      stringsIn(inner, found);
    }
  }
  return found;
}

function amountOf({ currency, amount }: Money): string {
  return `${currency} ${amount}`;
}

function wordsOf(payload: Payload): string[] {
  switch (payload.kind) {
    case "email":
      return [payload.subject, payload.text, ...(payload.html ? [htmlToText(payload.html)] : [])];
    case "message":
      return [payload.text];
    case "payment":
      return [amountOf(payload), payload.payee, payload.account, payload.reference];
    case "tool":
      return textsIn(payload.arguments);
  }
}

/** A reading holds its text, a fingerprint of four bytes a character, and its findings. */
const WEIGHT_PER_BYTE = 8;
const readings = new LRUCache<string, Reading>({ max: 4096, maxSize: 24 * 1024 * 1024 });

/** `size` is the revision's, in bytes. */
export function readingOf(content: Content, size: number): Reading {
  const known = readings.get(content.payloadHash);
  if (known) return known;
  const reading = new Reading(content);
  readings.set(content.payloadHash, reading, { size: 1024 + size * WEIGHT_PER_BYTE });
  return reading;
}
