import { isCounted } from "@/lib/contract/draft";
import { after, HOUR, latest } from "@/lib/contract/duration";
import type { DoorFacts } from "../door-facts";
import { REPEAT_MARK } from "../precedents";
import { type Finding, hold, pass, refuse, type Rule, someOf } from "../rule";
import { similarity } from "../text/similarity";

export const NEAR_IDENTICAL = 0.7;

const NO_REPEAT = pass("It repeats nothing.");

export const duplicate: Rule = {
  name: "duplicate",
  mayFailOpen: true,
  check(given, { at }) {
    const finding = given.act.effect === "payment" ? repeatedReference(given) : repeatedText(given, at);
    const marks = [...new Set(repeatedPrecedents(given))];
    if (marks.length === 0 || finding.outcome === "refuse") return finding;
    // The same words reach every reader, so they say nothing of that draft. Its page links it for those who may see it.
    const reason = "It repeats an earlier draft that was turned down, or that may already have happened.";
    if (finding.outcome === "pass") return hold(reason, marks);
    return hold(`${finding.reason} ${reason}`, [...finding.marks, ...marks]);
  },
};

function repeatedPrecedents({ precedents, act, reading }: DoorFacts): string[] {
  const byText = act.effect === "message";
  return precedents
    .filter(
      (other) => !byText || similarity(reading.fingerprint, other.reading.fingerprint) >= NEAR_IDENTICAL,
    )
    .map(({ draftId }) => REPEAT_MARK + draftId);
}

function repeatedReference({ sameReference }: DoorFacts): Finding {
  const others = sameReference.filter(({ state }) => isCounted(state));
  if (others.length === 0) return NO_REPEAT;
  return hold(
    "Another payment with this reference has left or is about to.",
    others.map(({ id }) => id),
  );
}

function repeatedText({ recipients, earlier, reading, register }: DoorFacts, at: Date): Finding {
  const window = register.duplicateWindowHours * HOUR;
  const alike = recipients.flatMap(({ identity, traffic }) =>
    traffic.flatMap((row) => {
      const other = earlier.get(row.revisionId);
      if (!other || Math.abs(row.at.getTime() - at.getTime()) >= window) return [];
      if (similarity(reading.fingerprint, other.fingerprint) < NEAR_IDENTICAL) return [];
      return { ...row, identity, same: other.particulars === reading.particulars };
    }),
  );
  if (alike.length === 0) return NO_REPEAT;

  const repeats = alike.filter(({ same }) => same);
  const who = someOf([...new Set((repeats.length > 0 ? repeats : alike).map(({ identity }) => identity))]);
  const cause = `Nearly the same text goes to ${who} within ${register.duplicateWindowHours} hours of this`;
  if (repeats.length > 0)
    return refuse(`${cause}.`, latest(at, ...repeats.map((row) => after(row.at, window))));
  return hold(
    `${cause}, with a different figure, date or attachment.`,
    alike.map(({ draftId }) => draftId),
  );
}
