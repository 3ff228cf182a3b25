import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { RecordPage } from "@/components/record/record-page";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CodeBlock } from "@/components/ui/code";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Export" };

export default async function ExportPage(): Promise<ReactNode> {
  const { viewer } = await requireViewer("owner", "auditor");
  return (
    <RecordPage seenBy={viewer.role}>
      <Card
        title="Take everything with you"
        description="One archive, as of this moment, that can be read without Countersign."
      >
        <div className="grid max-w-prose justify-items-start gap-4">
          <p>
            It has the Record, every draft with its attachments and evidence, the Directory, the agents and
            each version of the Register, with a guide to its files. It holds personal data, but no password
            or key. The Record notes who downloaded it.
          </p>
          <ButtonLink href="/record/export/download" download variant="primary" icon={<Download />}>
            Download everything
          </ButtonLink>
        </div>
      </Card>
      <Card
        title="Have it checked"
        description="An auditor can unpack it on their own computer, and confirm that nothing was altered and that every release was cleared."
      >
        <CodeBlock
          label="The command that checks an export"
          code="countersign verify FOLDER --checkpoint EARLIER_CHECKPOINT"
        />
      </Card>
    </RecordPage>
  );
}
