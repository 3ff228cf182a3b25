import { z } from "zod";
import type { Payload, ProposedPayload } from "./payload";
import { emailAddress, label } from "./text";

const right = z.enum(["none", "propose", "commit"]);
export type Right = z.infer<typeof right>;

export const rights = z.record(
  z
    .string()
    .regex(
      /^(email|message|payment|tool(:[\w.:/-]{1,200})?)$/,
      "Name email, message, payment, tool or tool:NAME",
    ),
  right,
);
export type Rights = z.infer<typeof rights>;

export const agentName = label(60).regex(
  /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]*$/u,
  "Use letters, digits, spaces, dots and hyphens",
);

export const agentEntry = z.strictObject({
  name: agentName,
  address: emailAddress.toLowerCase(),
  may: rights,
});
export type AgentEntry = z.infer<typeof agentEntry>;

/** An agent's right to one act: a right for the tool by name overrides the right for tools. */
export function rightTo(may: Rights, payload: Payload | ProposedPayload): Right {
  return (payload.kind === "tool" ? may[`tool:${payload.name}`] : undefined) ?? may[payload.kind] ?? "none";
}
