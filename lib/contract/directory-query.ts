import { z } from "zod";
import { PERSON_KINDS } from "./person";
import { prose } from "./text";

const text = prose(200).optional().catch(undefined);

/** What the Directory's pages read from their address. Anything malformed counts as not given. */
export const directoryQuery = z.object({
  q: text,
  cursor: text,
  /** The cursor of those who could approve, where a page also lists people. */
  approver: text,
  kind: z
    .enum([...PERSON_KINDS, "offboarded"])
    .optional()
    .catch(undefined),
  scope: text,
  amount: text,
  currency: text,
});
