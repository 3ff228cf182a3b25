import type { Tone } from "@/components/ui/tones";
import type { DraftState } from "@/lib/contract/draft";
import type { Progress } from "@/lib/contract/inbox";

type Described = { label: string; tone: Tone };

const STATES: Record<DraftState, Described> = {
  waiting: { label: "Waiting", tone: "warning" },
  returned: { label: "Back with the agent", tone: "neutral" },
  cleared: { label: "Approved", tone: "accent" },
  sending: { label: "Under way", tone: "accent" },
  done: { label: "Done", tone: "success" },
  failed: { label: "Failed", tone: "danger" },
  unknown: { label: "Outcome unknown", tone: "warning" },
  refused: { label: "Refused", tone: "danger" },
  rejected: { label: "Rejected", tone: "neutral" },
  cancelled: { label: "Cancelled", tone: "neutral" },
  expired: { label: "Expired", tone: "neutral" },
};

const WITH_A_RECEIPT = { email: "Sent", message: "Sent", payment: "Paid", tool: "Done" };

/** Only a receipt earns "Sent", and only a person "Approved". */
export function describeProgress({ kind, state, clearedBy, confirmedBy }: Progress): Described {
  if (state === "cleared" && clearedBy === "register")
    return { label: "Allowed by the Register", tone: "accent" };
  if (state !== "done") return STATES[state];
  if (confirmedBy === "outbox") return { label: "Not delivered", tone: "warning" };
  if (confirmedBy === "receipt") return { label: WITH_A_RECEIPT[kind], tone: "success" };
  if (confirmedBy === "agent") return { label: "Reported done, no receipt", tone: "neutral" };
  return { label: "Recorded as done", tone: "success" };
}
