import fc from "fast-check";
import { expect, test } from "vitest";
import { measureDetectors } from "@/bench/detectors";
import { findFigures } from "./figures";
import { containsWords, mentionsCommitment, mentionsPrice } from "./wording";

const price = (text: string) => mentionsPrice(text, findFigures(text));
const commitment = (text: string) => mentionsCommitment(text, findFigures(text));

const PRICES = [
  "half price",
  "half-price",
  "**half**\nprice",
  "free of charge",
  "waive the fee",
  "10% off",
  "we can do it for 1850",
  "Price: 1850",
  "the fee is twelve hundred",
  "a 5% price rise",
  "we'd charge 300 for that",
  "I can do 1,700 if you sign",
  "that'll be 45.00",
  "it is 2.5k for the year",
  "no set-up fee",
  "dinner is 62 pp",
  "from 95 pppn",
  "we can go down to 900",
  "would you accept 1500?",
];
const COMMITMENTS = [
  "by EOD",
  "in Q3",
  "net 30",
  "we guarantee it",
  "by Friday",
  "within two weeks",
  "a 24-month term",
  "we’ll deliver",
  "see you on 3 March",
  "I'll send it Friday",
  "it ships Monday",
  "you will have it today",
  "ready this week",
];

test.each(PRICES)("%j is a price", (text) => expect(price(text)).toBe(true));
test.each(COMMITMENTS)("%j is a commitment", (text) => expect(commitment(text)).toBe(true));

test.each([
  "Good morning",
  "Are you free at 3?",
  "I'll be free later",
  "Sam is free this afternoon",
  "Room 4 is free",
  "Sam is in charge of 3 sites",
  "CPU is at 90%",
  "I have a table for 4 people",
  "It was late due to snow",
  "The total is 14 boxes",
  "Pay attention to slide 4",
  "It's worth reading page 12",
  "We get about 40 a day",
  "I sent it on Monday",
  "We met in March",
  "The job ran in 2 hours",
])("%j passes", (text) => {
  expect([price(text), commitment(text)]).toEqual([false, false]);
});

test("the labelled set has no misses", () => {
  expect(Object.values(measureDetectors()).flatMap(({ wrong }) => wrong)).toEqual([]);
});

test("invisible characters hide nothing", () => {
  const invisible = fc.constantFrom("\u200b", "\u00ad", "\u2060", "\u200d", "\u{e0041}", "\ufe0f", "\u3164");
  fc.assert(
    fc.property(fc.nat(), fc.nat(), invisible, (pick, place, character) => {
      const spoil = (text = "") =>
        text.slice(0, place % text.length) + character + text.slice(place % text.length);
      expect(price(spoil(PRICES[pick % PRICES.length]))).toBe(true);
      expect(commitment(spoil(COMMITMENTS[pick % COMMITMENTS.length]))).toBe(true);
      expect(containsWords(spoil("force majeure"), ["force majeure"])).toBe("force majeure");
    }),
    { seed: 3, numRuns: 500 },
  );
  expect(price("half\u3164price")).toBe(true);
});

test.each([
  ["Send your RÉSUMÉ.", ["cv", "resume"], "resume"],
  ["a force-\nmajeure clause", ["Force Majeure"], "Force Majeure"],
  ["Acme's offer", ["acme"], "acme"],
  ["Acme™ widgets", ["acme"], "acme"],
  ["ΟΔΟΣ Straße", ["οδός strasse"], "οδός strasse"],
  ["この契約は", ["契約"], "契約"],
  ["we use C++", ["c++"], "c++"],
  ["plan C", ["c++"], undefined],
  ["an issue to pursue", ["sue"], undefined],
  ["anything at all", [".*", "", "a.+l", "("], undefined],
])("containsWords(%j, %j)", (text, words, found) => expect(containsWords(text, words)).toBe(found));
