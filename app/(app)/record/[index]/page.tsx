import { Download, MessageSquarePlus } from "lucide-react";
import Link from "next/link";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Notes, Particulars, Sentence } from "@/components/record/entry-story";
import { ButtonLink } from "@/components/ui/button";
import { Card, Section } from "@/components/ui/card";
import { RadioCards } from "@/components/ui/choice";
import { CodeBlock } from "@/components/ui/code";
import { Disclosure } from "@/components/ui/disclosure";
import { Field, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Time } from "@/components/ui/time";
import { proveEntries } from "@/lib/domain/ledger/prove";
import { findVisible, tellWithNotes } from "@/lib/domain/ledger/tell-visible";
import { runPath } from "@/lib/domain/runs/run";
import { annotate } from "@/lib/surfaces/web/actions/record";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "An entry of the Record" };

const KINDS = [
  { value: "note", label: "A note", description: "Something a later reader should know." },
  { value: "correction", label: "A correction", description: "Something here is wrong." },
];

export default async function EntryPage({
  params,
}: {
  params: Promise<{ index: string }>;
}): Promise<ReactNode> {
  const { app, read, viewer } = await requireAnyViewer();
  const entry = (await findVisible(app, viewer, (await params).index)) ?? notFound();
  const { run: runKey } = entry.facts;
  const [
    {
      told: [told = notFound()],
    },
    {
      proofs: [proof],
    },
    run,
  ] = await Promise.all([
    tellWithNotes(app, [entry]),
    proveEntries(app, [entry]),
    viewer.role !== "director" && typeof runKey === "string" ? read.one("Run", { id: runKey }) : undefined,
  ]);
  const { index, at, about, draftId, notes } = told;
  const actions = (
    <>
      {draftId && <ButtonLink href={`/record/drafts/${draftId}`}>Trace the draft</ButtonLink>}
      {run && <ButtonLink href={runPath(run.agentId, run.runId)}>Trace the run</ButtonLink>}
      {entry.leaf.type === "register.changed" && (
        <ButtonLink href={`/register/versions/${entry.leaf.facts.register}`}>See what changed</ButtonLink>
      )}
      {viewer.role !== "auditor" && (
        <FormDialog
          label="Add a note"
          icon={<MessageSquarePlus />}
          title="Add a note or a correction"
          description="The entry stays as it is. Your words become a later entry, shown beside it."
          submit="Add to the Record"
          action={annotate}
          input={{ about: index }}
          success="Added to the Record"
        >
          <RadioCards label="This is" name="kind" options={KINDS} defaultValue="note" />
          <Field label="Your words" name="words">
            <Textarea required rows={4} />
          </Field>
        </FormDialog>
      )}
    </>
  );
  return (
    <Page
      title={`Entry ${index}`}
      description={<Time value={at} format="exact" />}
      back={{ href: "/record", label: "Record" }}
      actions={actions}
      width="narrow"
    >
      <Card className="wrap-anywhere">
        <p className="text-lg">
          <Sentence entry={told} />
        </p>
        <Particulars entry={told} />
        <Notes notes={notes} />
        {about !== undefined && (
          <Link href={`/record/${about}`} className="link w-fit text-sm">
            Open entry {about}
          </Link>
        )}
      </Card>
      <Section title="Proof">
        {proof?.fault ? (
          <Notice tone="danger" title="This does not match the signed Record">
            {proof.fault}
          </Notice>
        ) : (
          <Notice tone="success">
            This entry is under today's signed checkpoint. With the two files below and the verifier key,
            anyone can check that.
          </Notice>
        )}
        <div className="flex flex-wrap gap-2">
          <ButtonLink href={`/record/${index}/proof?file=leaf`} download icon={<Download />}>
            The entry's bytes
          </ButtonLink>
          <ButtonLink href={`/record/${index}/proof`} download icon={<Download />}>
            Its inclusion proof
          </ButtonLink>
        </div>
        <Disclosure summary="Raw bytes and proof">
          <CodeBlock label="The entry" code={Buffer.from(entry.bytes.leaf).toString()} />
          {entry.bytes.details.map((bytes, i) => (
            <CodeBlock key={i} label={`Detail ${i + 1}`} code={Buffer.from(bytes).toString()} />
          ))}
          {proof?.file && <CodeBlock label="Inclusion proof" code={proof.file} />}
          <CodeBlock label="Verifier key" code={app.signer.verifierKey} />
        </Disclosure>
      </Section>
    </Page>
  );
}
