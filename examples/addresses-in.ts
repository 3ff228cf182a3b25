/** The e-mail addresses in a text, in lower case, so that a model's choice of recipient can be checked. */
export function addressesIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s<>()[\],;:"]+/)
    .filter((word) => word.includes("@"))
    .map((word) => word.replace(/[.?!]$/, ""));
}
