import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { AgentView } from "@/lib/domain/directory/views/list-agents";

export function AgentStatus({ agent }: { agent: AgentView }): ReactNode {
  if (agent.retired) return <Badge>Retired</Badge>;
  if (agent.paused) return <Badge tone="warning">Paused</Badge>;
  return agent.keys.length > 0 ? (
    <Badge tone="success">In service</Badge>
  ) : (
    <Badge tone="warning">No key</Badge>
  );
}
