import type { ProposedPayload } from "@/lib/contract/payload";

export function letter(to: string, subject: string, ...paragraphs: string[]): ProposedPayload {
  return { kind: "email", to: [to], subject, text: [...paragraphs, "Larkfield Coffee"].join("\n\n") };
}
