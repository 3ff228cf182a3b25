"use client";

import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { FailureNotice } from "@/components/ui/failure";
import { Field, Select } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import {
  confirmKinds,
  countPeople,
  type ImportChoices,
  type ImportPreview,
  type ImportResult,
  type Question,
  type RosterUpload,
} from "@/lib/contract/roster";
import { ENCODINGS } from "@/lib/contract/table-file";
import { previewRoster, uploadRoster } from "@/lib/surfaces/web/actions/roster";
import { ColumnMatches } from "./column-matches";
import { ConfirmImport } from "./confirm-import";
import { FileGuide, FilePicker } from "./file-picker";
import { KindChoices, Questions } from "./open-choices";
import { PlannedChanges } from "./planned-changes";

/** The file stays in the browser and is sent with each correction, so the server keeps nothing in between. */
export function RosterImport(): ReactNode {
  const [upload, setUpload] = useState<RosterUpload>();
  const [preview, setPreview] = useState<ImportPreview>();
  // A question stays on screen once answered, so that the answer can be changed.
  const [asked, setAsked] = useState<Question[]>([]);
  const [result, setResult] = useState<ImportResult>();

  const reading = useAction(previewRoster, {
    refresh: false,
    onFailure: () => setPreview(undefined),
    onSuccess(next) {
      setPreview(next);
      setAsked((old) => [
        ...old,
        ...next.questions.filter((one) => !old.some(({ about }) => about === one.about)),
      ]);
    },
  });

  function show(next: RosterUpload | undefined): void {
    setUpload(next);
    if (next) reading.run(next);
  }

  function startWith(file?: File, choices: ImportChoices = {}): void {
    setPreview(undefined);
    setAsked([]);
    setResult(undefined);
    show(file && { file, choices });
  }

  if (result) return <Imported result={result} onAnother={() => startWith()} />;
  if (!upload) {
    return (
      <>
        <FilePicker onPick={startWith} />
        <FileGuide />
      </>
    );
  }

  const { file, choices } = upload;
  const choose = (changes: ImportChoices): void => show({ file, choices: { ...choices, ...changes } });
  return (
    <>
      <FilePicker picked={file} onPick={startWith} />
      <FailureNotice failure={reading.failure} />
      {(reading.failure?.fields?.encoding ?? choices.encoding) && (
        <Field label="How was it saved?" hint="Check that the names below look right." className="max-w-sm">
          <Select
            value={choices.encoding ?? "utf-8"}
            onChange={({ target }) => choose({ encoding: target.value })}
          >
            {Object.entries(ENCODINGS).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <output className={preview ? "sr-only" : "text-muted empty:hidden"}>
        {reading.pending && `Reading ${file.name}…`}
      </output>
      {preview && (
        <>
          {preview.sheets.length > 1 && (
            <Field label="Sheet" className="max-w-sm">
              <Select
                value={preview.sheet}
                onChange={({ target }) => startWith(file, { sheet: target.value })}
              >
                {preview.sheets.map((name) => (
                  <option key={name} value={name}>
                    {name}
                  </option>
                ))}
              </Select>
            </Field>
          )}
          {preview.missing && (
            <Notice tone="warning" role="alert" title={preview.missing}>
              Say below what each column holds.
            </Notice>
          )}
          <ColumnMatches columns={preview.columns} choices={choices} onChoose={choose} />
          <Questions questions={asked} choices={choices} onChoose={choose} />
          {!preview.missing && preview.questions.length === 0 && (
            <>
              <KindChoices groups={preview.kinds} choices={choices} onChoose={choose} />
              <PlannedChanges preview={preview} />
              <ConfirmImport
                preview={preview}
                outdated={reading.pending}
                action={(fingerprint) =>
                  uploadRoster({
                    file,
                    fingerprint,
                    choices: { ...choices, kinds: confirmKinds(preview.kinds) },
                  })
                }
                onImported={setResult}
                onStale={() => show(upload)}
              />
            </>
          )}
        </>
      )}
    </>
  );
}

function Imported({ result, onAnother }: { result: ImportResult; onAnother: () => void }): ReactNode {
  const { added, changed, skipped } = result;
  return (
    <EmptyState
      icon={<CircleCheck />}
      tone="success"
      title={`${countPeople(added)} added, ${changed.toLocaleString("en")} changed`}
      action={
        <>
          <ButtonLink variant="primary" href="/directory">
            See the Directory
          </ButtonLink>
          <Button onClick={onAnother}>Import another file</Button>
        </>
      }
    >
      Each change is on the Record.
      {skipped > 0 && " To bring in a skipped row, correct it and import the same file again."}
    </EmptyState>
  );
}
