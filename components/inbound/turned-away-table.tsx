import { DoorClosed } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { KIND_NAMES } from "@/components/directory/wording";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { Notice } from "@/components/ui/notice";
import { Pager } from "@/components/ui/pager";
import { type Column, controlsColumn, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { TURN_AWAY_WORDS } from "@/lib/contract/inbound";
import type { ListedRefusal } from "@/lib/domain/inbound/read-way-in";
import { addPerson } from "@/lib/surfaces/web/actions/directory";

const KINDS = ["client", "supplier", "regulator", "staff"] as const;

const COLUMNS: Column<ListedRefusal>[] = [
  { header: "Says it is from", cell: (refusal) => <Sender {...refusal} /> },
  {
    header: "Why",
    cell: ({ cause, reason }) => (
      <div>
        <Badge tone={cause === "unauthenticated" ? "warning" : "neutral"}>{TURN_AWAY_WORDS[cause]}</Badge>
        {reason && <p className="mt-1 text-xs text-muted">{reason}</p>}
      </div>
    ),
  },
  { header: "Through", cell: ({ channel }) => channel ?? "A removed channel" },
  { header: "When", cell: ({ at }) => <Time value={at} /> },
];

const ADD: Column<ListedRefusal> = controlsColumn(
  "Changes",
  ({ addable, from }) => addable && <AddSender from={from} />,
);

type Props = { refusals: ListedRefusal[]; next?: string; unlisted: number; editable: boolean };

export function TurnedAwayTable({ refusals, next, unlisted, editable }: Props): ReactNode {
  return (
    <>
      {unlisted > 0 && (
        <Notice tone="warning" title="Too many to list">
          Besides these, {unlisted.toLocaleString("en")} more came in the last hour. They are counted on the
          Record.
        </Notice>
      )}
      <Section
        title="Turned away"
        description="They got no answer, no agent saw what they wrote, and none of it was kept."
      >
        <Table
          label="Turned away"
          rows={refusals}
          rowKey={({ id }) => id}
          columns={editable ? [...COLUMNS, ADD] : COLUMNS}
          empty={
            <EmptyState icon={<DoorClosed />} title="Nobody has been turned away">
              Anyone who writes to an agent and is not in the Directory will appear here.
            </EmptyState>
          }
        />
      </Section>
      <Pager next={next} nextLabel="Older" firstLabel="Newest" />
    </>
  );
}

function Sender({ from, person }: ListedRefusal): ReactNode {
  return (
    <div>
      <bdi className="font-medium wrap-anywhere">{from}</bdi>
      {person && (
        <p className="text-xs text-muted">
          Listed for{" "}
          <Link href={`/directory/people/${person.id}`} prefetch={false} className="link">
            {person.name}
          </Link>
        </p>
      )}
    </div>
  );
}

function AddSender({ from }: { from: string }): ReactNode {
  return (
    <FormDialog
      label="Add"
      size="sm"
      title={`Add ${from} to the Directory?`}
      description="From now on they can write to your agents. Be sure who this is. They will need to send their message again."
      submit="Add person"
      success="Person added"
      action={addPerson}
      input={{ identities: [from] }}
    >
      <Field label="Name" name="name">
        <Input required autoComplete="off" />
      </Field>
      <Field label="Kind" name="kind">
        <Select>
          {KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {KIND_NAMES[kind]}
            </option>
          ))}
        </Select>
      </Field>
    </FormDialog>
  );
}
