import { type Failure, invalidField } from "@/lib/contract/outcome";

/** Plain http is for a company's own network, which takes the owner's say. */
export function checkScheme(
  field: string,
  url: string | undefined,
  allowPrivate: boolean,
): Failure | undefined {
  if (!url || allowPrivate || new URL(url).protocol === "https:") return undefined;
  return invalidField(field, "Use https://, or say below that it is on your own network.");
}
