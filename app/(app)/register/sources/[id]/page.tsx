import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { SourceEditor } from "@/components/register/source-editor";
import { SourceTable } from "@/components/register/source-table";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { readSource } from "@/lib/domain/evidence/read-sources";
import { stopUsingSource } from "@/lib/surfaces/web/actions/sources";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "A source" };

export default async function SourcePage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { app, viewer } = await requireAnyViewer();
  const found = await readSource(app.db, (await params).id);
  if (!found) notFound();
  const { source, versions } = found;
  const { name, version, current } = versions[0]!;
  return (
    <Page
      width="narrow"
      title={source.name}
      status={source.current ? <Badge tone="success">In use</Badge> : <Badge>Not in use</Badge>}
      description={`Version ${source.version}. Quotes are looked for in exactly this text.`}
      back={{ href: "/register/sources", label: "Sources" }}
      actions={
        viewer.role === "owner" && (
          <>
            {current && (
              <ActionButton
                action={stopUsingSource}
                input={{ name }}
                confirm={{
                  title: `Withdraw ${name}?`,
                  description: "It will support no new draft. Drafts that quote it already are not changed.",
                  danger: true,
                }}
                success="Source withdrawn"
              >
                Withdraw
              </ActionButton>
            )}
            <SourceEditor replaces={{ name, version }} />
          </>
        )
      }
    >
      <SourceTable label="Versions" sources={versions} unused="Not in use" />
      <Section title="Text">
        <p className="rounded-xl border bg-sunken p-4 text-sm wrap-anywhere whitespace-pre-wrap">
          {source.text}
        </p>
      </Section>
    </Page>
  );
}
