import { formatMoney } from "@/lib/contract/money";
import type { Payload } from "@/lib/contract/payload";
import { excerpt } from "@/lib/contract/text";
import { capitalise } from "@/lib/contract/wording";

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
      return spellOutTool(payload.name);
  }
}

/** "Change bank details" for `change_bank_details`, and "Send (mail)" for an MCP server's `mcp__mail__send`. */
export function spellOutTool(name: string): string {
  const [, server, tool = name] = /^(?:mcp__)?(.+?)__(.+)$/.exec(name) ?? [];
  const words = tool
    .replace(/(?<=[a-z\d])[A-Z][a-z]/g, (start) => ` ${start.toLowerCase()}`)
    .replace(/[_.:/-]+/g, " ")
    .trim();
  return words ? capitalise(server ? `${words} (${server})` : words) : name;
}
