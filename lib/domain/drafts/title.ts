import { formatMoney } from "@/lib/contract/money";
import type { Payload } from "@/lib/contract/payload";
import { excerpt } from "@/lib/contract/text";

/** One line for lists and sentences. It is never what is approved. */
export function titleOf(payload: Payload): string {
  switch (payload.kind) {
    case "email":
      return excerpt(payload.subject, 120);
    case "message":
      return excerpt(payload.text, 80);
    case "payment":
      return `${formatMoney(payload)} to ${excerpt(payload.payee, 80)}`;
    case "tool":
      return payload.name;
  }
}
