"use client";

import { type ReactNode, useState } from "react";
import { Card } from "@/components/ui/card";
import { Fact, Facts } from "@/components/ui/facts";
import { Field, Input } from "@/components/ui/field";
import { LIMITS } from "@/lib/contract/limits";

const MOST_MB = LIMITS.requestBytes / 1024 / 1024;

export function FilePicker({ picked, onPick }: { picked?: File; onPick: (file?: File) => void }): ReactNode {
  const [error, setError] = useState<string>();

  async function pick(file: File | undefined): Promise<void> {
    const tooLarge = file && file.size >= LIMITS.requestBytes;
    setError(tooLarge ? `This file is over ${MOST_MB} MB. Split it and import each part.` : undefined);
    // A copy, since a browser will not send a file that was saved again after it was chosen.
    onPick(file && !tooLarge ? new File([await file.arrayBuffer()], file.name) : undefined);
  }

  return (
    <Field
      label="CSV or Excel file"
      hint={
        picked
          ? `Showing ${picked.name}. If you correct it, choose it again.`
          : `Up to ${LIMITS.importRows.toLocaleString("en")} rows.`
      }
      error={error}
    >
      <Input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx"
        // Otherwise choosing the same file again, once it is corrected, would go unnoticed.
        onClick={({ currentTarget }) => (currentTarget.value = "")}
        onChange={({ target }) => pick(target.files?.[0])}
      />
    </Field>
  );
}

export function FileGuide(): ReactNode {
  return (
    <Card
      title="Which file?"
      description="Use the list of users from Google Workspace or Microsoft 365, or a sheet of your own with a row for each person and any of these columns."
      footer={
        <>
          For a file to start from,{" "}
          <a href="/directory/export" download className="link">
            download the Directory
          </a>
          .
        </>
      }
    >
      <Facts>
        <Fact label="Name">Or First name and Last name</Fact>
        <Fact label="E-mail, Phone">Each person needs at least one</Fact>
        <Fact label="Kind">
          Staff, client, supplier, auditor or regulator. If you leave it out, you are asked
        </Fact>
        <Fact label="Scopes">What they may approve, such as “pricing, spend”</Fact>
        <Fact label="Spend limit">Such as 5000.00</Fact>
        <Fact label="Hours">Such as “Mon-Fri 09:00-17:30”</Fact>
        <Fact label="Leave">Such as “2027-08-02 to 2027-08-13”</Fact>
        <Fact label="Time zone">Such as Europe/Lisbon</Fact>
      </Facts>
    </Card>
  );
}
