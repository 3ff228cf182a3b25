"use client";

import { Pencil, Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Field, Input, Select, Textarea } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { listOf, numberOf, textOf } from "@/components/ui/form-values";
import { PERSON_KINDS, type PersonEntry, type PersonKind } from "@/lib/contract/person";
import { addPerson, savePerson } from "@/lib/surfaces/web/actions/directory";
import { OpenedVersion } from "./opened-version";
import { KIND_NAMES } from "./wording";

const KIND_HINTS: Record<PersonKind, string> = {
  owner: "To change this, make someone else the owner from their page.",
  staff: "A colleague. They can sign in once they hold a scope.",
  auditor: "Can sign in and read everything, and can change nothing.",
  client: "Someone outside the company. They cannot sign in.",
  supplier: "Someone outside the company. They cannot sign in.",
  regulator: "Someone outside the company. They cannot sign in.",
};

function PersonFields({ entry, companyZone }: { entry?: PersonEntry; companyZone: string }): ReactNode {
  const [kind, setKind] = useState(entry?.kind);
  const kinds = PERSON_KINDS.filter((one) => (one === "owner") === (entry?.kind === "owner"));
  const zones = new Set([...Intl.supportedValuesOf("timeZone"), entry?.timeZone ?? "UTC"]);
  return (
    <>
      <Field label="Name" name="name">
        <Input defaultValue={entry?.name} required autoComplete="off" />
      </Field>
      <Field label="Kind" name="kind" hint={kind && KIND_HINTS[kind]}>
        <Select
          value={kind ?? ""}
          onChange={({ target }) => setKind(kinds.find((one) => one === target.value))}
          required
        >
          {!entry && <option value="">Choose…</option>}
          {kinds.map((one) => (
            <option key={one} value={one}>
              {KIND_NAMES[one]}
            </option>
          ))}
        </Select>
      </Field>
      {kind === "auditor" && (
        <Field label="Last day of access" name="accessUntil" optional>
          <Input type="date" defaultValue={entry?.accessUntil} />
        </Field>
      )}
      <Field
        label="Addresses and numbers"
        name="identities"
        hint="One a line: e-mail addresses, phone numbers, and chat handles like slack:U024BE7."
      >
        <Textarea
          defaultValue={entry?.identities.join("\n")}
          required
          autoCapitalize="none"
          spellCheck={false}
        />
      </Field>
      <Field label="Time zone" name="timeZone">
        <Select defaultValue={entry?.timeZone ?? ""}>
          <option value="">The company's ({companyZone.replaceAll("_", " ")})</option>
          {[...zones].map((zone) => (
            <option key={zone} value={zone}>
              {zone.replaceAll("_", " ")}
            </option>
          ))}
        </Select>
      </Field>
      <Field
        label="Tags"
        name="tags"
        optional
        hint="With commas between. The Register's list can single out a tag."
      >
        <Input defaultValue={entry?.tags?.join(", ")} autoComplete="off" />
      </Field>
    </>
  );
}

function detailsOf(data: FormData, blank: null | undefined): object {
  return {
    name: textOf(data, "name"),
    kind: textOf(data, "kind"),
    identities: listOf(data, "identities"),
    tags: listOf(data, "tags"),
    timeZone: textOf(data, "timeZone") || blank,
    accessUntil: textOf(data, "accessUntil") || blank,
  };
}

export function AddPerson({ companyZone }: { companyZone: string }): ReactNode {
  const router = useRouter();
  return (
    <FormDialog
      label="Add person"
      variant="primary"
      icon={<Plus />}
      title="Add a person"
      submit="Add person"
      success="Person added"
      action={addPerson}
      toInput={(data) => detailsOf(data, undefined)}
      refresh={false}
      onSuccess={({ id }) => router.push(`/directory/people/${id}`)}
    >
      <PersonFields companyZone={companyZone} />
    </FormDialog>
  );
}

export type EditedPerson = { personId: string; version: number; entry: PersonEntry };

export function EditPerson({
  personId,
  version,
  entry,
  companyZone,
}: EditedPerson & { companyZone: string }): ReactNode {
  return (
    <FormDialog
      label={
        <>
          Edit<span className="sr-only"> details</span>
        </>
      }
      size="sm"
      icon={<Pencil />}
      title={`Edit ${entry.name}`}
      submit="Save"
      success="Details saved"
      action={savePerson}
      toInput={(data) => ({ personId, version: numberOf(data, "version"), ...detailsOf(data, null) })}
    >
      <OpenedVersion version={version} />
      <PersonFields entry={entry} companyZone={companyZone} />
    </FormDialog>
  );
}
