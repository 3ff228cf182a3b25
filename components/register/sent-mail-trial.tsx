"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Card, Section } from "@/components/ui/card";
import { RadioCards } from "@/components/ui/choice";
import { Field } from "@/components/ui/field";
import { filesOf } from "@/components/ui/form-values";
import { Notice } from "@/components/ui/notice";
import { type Column, Table } from "@/components/ui/table";
import type { RegisterSettings } from "@/lib/contract/register";
import { CHOICE_WORDS } from "@/lib/contract/register-words";
import type { Sorted, SortedMail } from "@/lib/domain/register/trial/sort-sent-mail";
import { sortMail } from "@/lib/surfaces/web/actions/sent-mail";
import { FileInput } from "./file-input";

type Numbered = SortedMail & { index: number };

const COLUMNS: Column<Numbered>[] = [
  { header: "Subject", cell: ({ subject }) => <span className="font-medium">{subject}</span> },
  { header: "To", cell: ({ to }) => to.join(", ") },
];
const WHY: Column<Numbered> = { header: "Why", cell: ({ why }) => why.join(" "), className: "w-1/2" };

export function SentMailTrial({ dial }: Pick<RegisterSettings, "dial">): ReactNode {
  const [sorted, setSorted] = useState<Sorted>();
  return (
    <>
      <Card>
        <ActionForm
          action={sortMail}
          toInput={(data) => ({ files: filesOf(data, "files"), dial: data.get("dial") })}
          refresh={false}
          onSuccess={setSorted}
          onFailure={() => setSorted(undefined)}
          submit="Sort my mail"
        >
          <Field
            label="A week of your sent mail"
            name="files"
            hint="An mbox file, or .eml files dragged from your mail program. It is read once and not stored."
          >
            <FileInput multiple required />
          </Field>
          <RadioCards
            label="With the dial at"
            name="dial"
            options={CHOICE_WORDS.dial.options}
            // On the strictest setting everything needs a person, so there would be nothing to learn.
            defaultValue={dial === "nothing" ? "middle" : dial}
            className="md:grid-cols-3"
          />
        </ActionForm>
      </Card>
      {sorted && <Piles {...sorted} />}
    </>
  );
}

function Piles({ mails, unread }: Sorted): ReactNode {
  const numbered = mails.map((mail, index) => ({ ...mail, index }));
  const alone = numbered.filter(({ why }) => why.length === 0);
  const piles = [
    { title: "Could go alone", rows: alone, columns: COLUMNS },
    {
      title: "Needs a person",
      rows: numbered.filter(({ why }) => why.length > 0),
      columns: [...COLUMNS, WHY],
    },
  ];
  return (
    <>
      <Notice
        role="status"
        tone="accent"
        title={`${alone.length} of ${mails.length} could have gone without a person.`}
      >
        Your mail cites no sources, so each figure in it counts as unsupported. Hours and limits are left out.
        {unread > 0 && ` ${unread} more had no recipient, or could not be read.`}
      </Notice>
      {piles
        .filter(({ rows }) => rows.length > 0)
        .map(({ title, rows, columns }) => (
          <Section key={title} title={`${title} (${rows.length})`}>
            <Table label={title} rows={rows} columns={columns} rowKey={({ index }) => index} />
          </Section>
        ))}
    </>
  );
}
