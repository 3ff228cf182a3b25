import { Server } from "lucide-react";
import type { ReactNode } from "react";
import { UpstreamCard } from "@/components/connect/upstream-card";
import { UpstreamDialog } from "@/components/connect/upstream-dialog";
import { Section } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { readRegister } from "@/lib/domain/register/current-register";
import { listUpstreams } from "@/lib/domain/upstreams/list-upstreams";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "MCP servers" };

export default async function McpServersPage(): Promise<ReactNode> {
  const { app, read, viewer } = await requireViewer("owner", "auditor");
  const register = await readRegister(read);
  const upstreams = await listUpstreams(app, register);
  const editable = viewer.role === "owner";
  return (
    <Section
      title="MCP servers"
      description="Agents use these servers' tools through Countersign, which holds the token. A new or changed tool always waits for a person."
      actions={editable && <UpstreamDialog />}
    >
      {upstreams.length === 0 && (
        <div className="rounded-xl border">
          <EmptyState icon={<Server />} title="No MCP servers yet">
            Add one that your agents use now, then take its token away from them.
          </EmptyState>
        </div>
      )}
      {upstreams.map((upstream) => (
        <UpstreamCard key={upstream.id} upstream={upstream} version={register.version} editable={editable} />
      ))}
    </Section>
  );
}
