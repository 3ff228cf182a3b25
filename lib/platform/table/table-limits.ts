import { LIMITS } from "@/lib/contract/limits";
import { type Failure, failure } from "@/lib/contract/outcome";
import { HEADER_SEARCH_ROWS } from "./find-header";

export const MOST_COLUMNS = 500;

/** Reading stops here, since the table is past its limit wherever its header is. */
export const MOST_FILLED_ROWS = LIMITS.importRows + HEADER_SEARCH_ROWS;

export function tooManyRows(): Failure {
  const limit = LIMITS.importRows.toLocaleString("en");
  return failure("too_large", `An import takes at most ${limit} rows. Split the file and import each part.`);
}

export function tooManyColumns(): Failure {
  return failure(
    "too_large",
    `An import takes at most ${MOST_COLUMNS} columns. Delete those you do not need.`,
  );
}
