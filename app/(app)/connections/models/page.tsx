import { Cpu } from "lucide-react";
import type { ReactNode } from "react";
import { ProviderCard } from "@/components/budgets/provider-card";
import { ProviderDialog } from "@/components/budgets/provider-dialog";
import { Section } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { listProviders } from "@/lib/domain/budgets/providers/list-providers";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Models" };

export default async function ModelsPage(): Promise<ReactNode> {
  const { app, viewer } = await requireViewer("owner", "auditor");
  const providers = await listProviders(app.db);
  const editable = viewer.role === "owner";
  return (
    <Section
      title="Model providers"
      description="Countersign holds each provider's key, and checks the budgets before a call."
      actions={editable && <ProviderDialog />}
    >
      {providers.length === 0 && (
        <div className="rounded-xl border">
          <EmptyState icon={<Cpu />} title="No providers yet">
            Add the one that your agents use now, then take its key away from them.
          </EmptyState>
        </div>
      )}
      {providers.map((provider) => (
        <ProviderCard
          key={provider.id}
          provider={provider}
          appUrl={app.settings.appUrl}
          editable={editable}
        />
      ))}
    </Section>
  );
}
