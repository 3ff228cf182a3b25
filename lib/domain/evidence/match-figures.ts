import type { Figure } from "@/lib/domain/door/text/figures";

const FULL_DATE = /^\d{4}-\d\d-\d\d$/;

function isSameDayWithYear(yearless: string, full: string): boolean {
  return yearless.startsWith("--") && FULL_DATE.test(full) && full.endsWith(yearless.slice(1));
}

/** Agreement where one side says less: a date with no year, or a claimed sum with no currency. */
function agreesLoosely(claimed: Figure, quoted: Figure): boolean {
  if (claimed.kind !== quoted.kind) return false;
  if (claimed.kind === "price") return quoted.value.endsWith(` ${claimed.value}`);
  return isSameDayWithYear(claimed.value, quoted.value) || isSameDayWithYear(quoted.value, claimed.value);
}

/** The index of the quote that supports a figure, given each quote's figures. An exact match comes first. */
export function supportFor(figure: Figure, quoted: readonly (readonly Figure[])[]): number | null {
  const exact = quoted.findIndex((figures) =>
    figures.some(({ kind, value }) => value === figure.value && kind === figure.kind),
  );
  if (exact >= 0) return exact;
  const loose = quoted.findIndex((figures) => figures.some((other) => agreesLoosely(figure, other)));
  return loose >= 0 ? loose : null;
}
