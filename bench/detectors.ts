import { findFigures } from "@/lib/domain/door/text/figures";
import { mentionsCommitment, mentionsPrice } from "@/lib/domain/door/text/wording";
import set from "./detectors-set.json";

/** How many of `total` messages a detector got wrong, and which. */
export type MissRate = { total: number; wrong: string[]; rate: number };

export type DetectorRates = Record<"pricesMissed" | "commitmentsMissed" | "ordinaryHeld", MissRate>;

function missRate(messages: readonly { text: string }[], isWrong: (text: string) => boolean): MissRate {
  const wrong = messages.map(({ text }) => text).filter(isWrong);
  return { total: messages.length, wrong, rate: wrong.length / messages.length };
}

function hasPrice(text: string): boolean {
  return mentionsPrice(text, findFigures(text));
}

function hasCommitment(text: string): boolean {
  return mentionsCommitment(text, findFigures(text));
}

/** The detectors' miss rates on the model-labelled set. An ordinary note is held if either one fires. */
export function measureDetectors(messages = set.messages): DetectorRates {
  return {
    pricesMissed: missRate(
      messages.filter(({ price }) => price),
      (text) => !hasPrice(text),
    ),
    commitmentsMissed: missRate(
      messages.filter(({ commitment }) => commitment),
      (text) => !hasCommitment(text),
    ),
    ordinaryHeld: missRate(
      messages.filter(({ price, commitment }) => !price && !commitment),
      (text) => hasPrice(text) || hasCommitment(text),
    ),
  };
}

export function run(): void {
  console.table(measureDetectors());
}
