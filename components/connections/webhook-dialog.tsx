"use client";

import { KeyRound, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Checkbox } from "@/components/ui/choice";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import type { ListedConnector } from "@/lib/domain/connectors/list-connectors";
import { renewSecret, setUpWebhook } from "@/lib/surfaces/web/actions/connectors";
import { AddressField, OwnNetwork } from "./address-fields";
import { SecretField, showSecret } from "./signing-secret";

function toEntry(data: FormData): object {
  const [looksUp, allowPrivate, deduplicates] = ["looksUp", "allowPrivate", "deduplicates"].map((box) =>
    data.has(box),
  );
  return { ...Object.fromEntries(data), looksUp, allowPrivate, deduplicates };
}

export function AddWebhook({ name }: { name?: string }): ReactNode {
  return (
    <FormDialog
      {...(name
        ? { label: "Set it up", size: "sm" }
        : { label: "Add connector", variant: "primary", icon: <Plus /> })}
      title="Add a connector"
      description="Whoever looks after the receiving system can give you these."
      submit="Add connector"
      action={setUpWebhook}
      toInput={toEntry}
      result={showSecret}
    >
      <Field label="Name" name="name" hint="How you will choose it in the Register, such as Bank.">
        <Input required maxLength={60} defaultValue={name} />
      </Field>
      <AddressField />
      <SecretField />
      <Promises />
    </FormDialog>
  );
}

export function ChangeWebhook({ connector }: { connector: ListedConnector }): ReactNode {
  const { id, name, host } = connector;
  return (
    <FormDialog
      label="Change"
      size="sm"
      title={`Change ${name}`}
      description="Anything that is still waiting on a lost answer from it will be parked for a person."
      submit="Save"
      success="Connector saved"
      action={setUpWebhook}
      toInput={(data) => ({ ...toEntry(data), id, name })}
    >
      <Field label="New address" name="url" optional hint={`Leave it blank to keep the one at ${host}.`}>
        <Input type="url" placeholder="https://" autoComplete="off" />
      </Field>
      <Promises connector={connector} />
    </FormDialog>
  );
}

export function ReplaceSecret({ connector }: { connector: ListedConnector }): ReactNode {
  return (
    <FormDialog
      label="Replace secret"
      size="sm"
      icon={<KeyRound />}
      title={`Replace the secret of ${connector.name}?`}
      description="The receiver will turn requests down until it has the new one."
      submit="Replace secret"
      action={renewSecret}
      input={{ id: connector.id }}
      result={showSecret}
    >
      <SecretField />
    </FormDialog>
  );
}

function Promises({ connector }: { connector?: ListedConnector }): ReactNode {
  return (
    <div className="flex flex-col gap-2">
      <OwnNetwork allowed={connector?.allowPrivate} />
      <Checkbox
        name="deduplicates"
        defaultChecked={connector?.deduplicates}
        label="It never acts twice on the same key"
        hint="Tick this only if its developer says so: Countersign then sends again after a lost answer."
      />
      <LookUp connector={connector} />
    </div>
  );
}

function LookUp({ connector }: { connector?: ListedConnector }): ReactNode {
  const [looksUp, setLooksUp] = useState(connector?.looksUp ?? false);
  const blank = connector?.looksUp ? "keep it, or to follow a new address" : "use the same address";
  return (
    <>
      <Checkbox
        name="looksUp"
        checked={looksUp}
        onChange={(event) => setLooksUp(event.target.checked)}
        label="It can be asked what it did"
        hint="Countersign then asks after a lost answer, before troubling a person."
      />
      {looksUp && (
        <Field label="Address to ask" name="lookUpUrl" optional hint={`Leave it blank to ${blank}.`}>
          <Input type="url" placeholder="https://" autoComplete="off" />
        </Field>
      )}
    </>
  );
}
