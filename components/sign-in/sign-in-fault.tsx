import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";

/** By the names that Auth.js gives them. The address bar chooses a message, and never supplies one. */
const FAULTS = new Map<unknown, string>([
  ["Verification", "That link has been used, has expired or is incomplete. Ask for a new one."],
  [
    "AccessDenied",
    "That account cannot sign in here. It needs a verified e-mail address that is in the Directory, as the owner, an auditor or someone who holds a scope.",
  ],
]);

export function SignInFault({ error }: { error: unknown }): ReactNode {
  if (error === undefined) return null;
  return (
    <Notice tone="warning" role="alert">
      {FAULTS.get(error) ?? "Signing in did not finish. Try again, or ask for a link."}
    </Notice>
  );
}
