import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Right, Rights } from "@/lib/contract/agent";
import { KINDS } from "@/lib/contract/payload";
import { ACT_NAMES } from "./wording";

/** Every kind of act, then each action that has a right of its own. */
export function actsOf(may: Rights): { act: string; name: string; right: Right }[] {
  return [
    ...KINDS.map((act) => ({ act, name: ACT_NAMES[act], right: may[act] ?? "none" })),
    ...Object.entries(may).flatMap(([act, right]) =>
      act.startsWith("tool:") ? { act, name: act.slice("tool:".length), right } : [],
    ),
  ];
}

export function ActBadges({ may, right }: { may: Rights; right: Right }): ReactNode {
  const acts = actsOf(may).filter((one) => one.right === right);
  if (acts.length === 0) return null;
  return (
    <span className="flex flex-wrap gap-1">
      {acts.map(({ act, name }) => (
        <Badge key={act}>{name}</Badge>
      ))}
    </span>
  );
}
