import { excerpt } from "@/lib/contract/text";

/** The start of any text, in a form that the server takes as a reason or a reference. */
export function storable(text: string): string {
  return excerpt(text.replace(/[\0\p{Surrogate}]/gu, ""), 500);
}
