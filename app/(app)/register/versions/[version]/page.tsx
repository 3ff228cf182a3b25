import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Differences } from "@/components/register/differences";
import { PrintButton } from "@/components/register/print-button";
import { RegisterSheet } from "@/components/register/register-sheet";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { readSheet } from "@/lib/domain/register/read-versions";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "A version of the Register" };

export default async function VersionPage({
  params,
}: {
  params: Promise<{ version: string }>;
}): Promise<ReactNode> {
  const { app, company } = await requireAnyViewer();
  const { version } = await params;
  const sheet = /^\d{1,9}$/.test(version) ? await readSheet(app.db, Number(version)) : undefined;
  if (!sheet) notFound();
  const inForce = sheet.version === company.registerVersion;
  return (
    <Page
      title={`Version ${sheet.version} of the Register`}
      status={inForce ? <Badge tone="success">In force</Badge> : <Badge>No longer in force</Badge>}
      description={
        <>
          {sheet.by}, <Time value={sheet.at} />
        </>
      }
      back={{ href: "/register/versions", label: "Versions" }}
      actions={<PrintButton />}
    >
      {sheet.version > 1 && (
        <Card
          title={`What changed from version ${sheet.version - 1}`}
          description={sheet.reason && `“${sheet.reason}”`}
          className="print:hidden"
        >
          <Differences changes={sheet.changes} />
        </Card>
      )}
      <RegisterSheet sheet={sheet} />
    </Page>
  );
}
