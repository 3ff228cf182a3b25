import { findAmounts } from "./find-amounts";
import { findDates } from "./find-dates";
import { foldKeepingPlaces } from "./fold";

export type Figure = {
  kind: "price" | "percentage" | "date";
  /** As written: `text.slice(start, end)`. */
  text: string;
  start: number;
  end: number;
  /**
   * The same for every spelling. A price is "GBP 1850.5", or "5000" where no currency is named. A percentage
   * is "12.5%". A date is "2027-03-14", "--03-14" without a year, "2027-03" without a day, or "01/02/2027"
   * where either number could be the month.
   */
  value: string;
};

/** Replaces stretches, given in order, with filler of the same length. */
export function blankOut(text: string, stretches: readonly { start: number; end: number }[]): string {
  let kept = "";
  let from = 0;
  for (const { start, end } of stretches) {
    kept += text.slice(from, start) + "|".repeat(end - start);
    from = end;
  }
  return kept + text.slice(from);
}

/** Every price, percentage and calendar date in a text, in order and never overlapping. */
export function findFigures(text: string): Figure[] {
  const { text: cased, originOf } = foldKeepingPlaces(text);
  const lower = cased.toLowerCase();

  function figure(kind: Figure["kind"], found: { start: number; end: number }, value: string): Figure {
    const [start, end] = [originOf(found.start), originOf(found.end)];
    return { kind, text: text.slice(start, end), start, end, value };
  }

  const dates = findDates(cased, lower);
  const amounts = findAmounts(cased, blankOut(lower, dates)).map((amount) =>
    amount.unit === "%"
      ? figure("percentage", amount, `${amount.value}%`)
      : figure("price", amount, `${amount.unit} ${amount.value}`.trimStart()),
  );
  return [...dates.map((date) => figure("date", date, date.value)), ...amounts].toSorted(
    (a, b) => a.start - b.start,
  );
}
