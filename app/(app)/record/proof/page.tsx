import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { CheckKept } from "@/components/record/check-kept";
import { RecordPage } from "@/components/record/record-page";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code";
import { readHandovers } from "@/lib/domain/keys/read-handovers";
import { readCheckpoint } from "@/lib/domain/ledger/prove";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Proof" };

export default async function ProofPage(): Promise<ReactNode> {
  const { app, viewer } = await requireViewer("owner", "auditor");
  const { size, checkpoint } = await readCheckpoint(app.db);
  return (
    <RecordPage seenBy={viewer.role}>
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
        <Card
          title="Keep today's checkpoint"
          description={`It seals all ${size.toLocaleString("en")} entries. Keep it, with the key, away from this server.`}
          footer="Someone who holds both the database and the signing key could rewrite the Record. Only a checkpoint kept elsewhere would show it."
        >
          <CodeBlock label="Checkpoint" code={checkpoint} />
          <CodeBlock label="Today's key" code={app.signer.verifierKey} />
          <div className="flex flex-wrap gap-2">
            <ButtonLink href="/record/proof/checkpoint" download icon={<Download />}>
              Download the checkpoint
            </ButtonLink>
            <ButtonLink href="/record/proof/checkpoint?file=key" download icon={<Download />}>
              Download the key
            </ButtonLink>
          </div>
        </Card>
        <Card
          title="Check one you kept"
          description="Your own browser works out whether anything it sealed has changed."
        >
          <CheckKept verifierKey={app.signer.verifierKey} handovers={await readHandovers(app.db)} />
        </Card>
      </div>
    </RecordPage>
  );
}
