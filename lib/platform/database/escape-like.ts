/** Prisma hands `contains` to LIKE as it is, wildcards and all. */
export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, "\\$&");
}
