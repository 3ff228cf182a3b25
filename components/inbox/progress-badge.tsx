import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Progress } from "@/lib/contract/inbox";
import { describeProgress } from "./describe-progress";

export function ProgressBadge({ of }: { of: Progress }): ReactNode {
  const { label, tone } = describeProgress(of);
  return <Badge tone={tone}>{label}</Badge>;
}
