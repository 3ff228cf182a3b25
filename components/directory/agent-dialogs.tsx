"use client";

import { Pencil, Plus, X } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Button } from "@/components/ui/button";
import { Fieldset } from "@/components/ui/choice";
import { Secret } from "@/components/ui/code";
import { Field, Input, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { numberOf, textOf, textsOf } from "@/components/ui/form-values";
import type { AgentEntry, Right, Rights } from "@/lib/contract/agent";
import { KINDS } from "@/lib/contract/payload";
import { addAgent, saveAgent } from "@/lib/surfaces/web/actions/agents";
import { actsOf } from "./agent-rights";
import { OpenedVersion } from "./opened-version";
import { RIGHT_NAMES } from "./wording";

const CAUTIOUS: Rights = { email: "propose", message: "propose", payment: "none", tool: "propose" };

function RightSelect({ name, label, right }: { name: string; label: string; right: Right }): ReactNode {
  return (
    <Select name={name} aria-label={label} defaultValue={right} className="w-48 shrink-0">
      {Object.entries(RIGHT_NAMES).map(([value, words]) => (
        <option key={value} value={value}>
          {words}
        </option>
      ))}
    </Select>
  );
}

function AgentFields({ entry, actions }: { entry?: AgentEntry; actions: string[] }): ReactNode {
  const listId = useId();
  const acts = actsOf(entry?.may ?? CAUTIOUS);
  const [exceptions, setExceptions] = useState(acts.slice(KINDS.length));
  const addException = (): void =>
    setExceptions([...exceptions, { act: String(Date.now()), name: "", right: "propose" }]);
  return (
    <>
      <Field label="Name" name="name" hint="Its messages go out under this name, which cannot be a person's.">
        <Input defaultValue={entry?.name} required autoComplete="off" />
      </Field>
      <Field label="Sending address" name="address">
        <Input type="email" defaultValue={entry?.address} required autoComplete="off" />
      </Field>
      <Fieldset
        label="Rights"
        name="may"
        className="gap-2"
        hint="“Follows the dial” lets go whatever the Register allows without a person. Payments and external actions always wait for one."
      >
        {acts.slice(0, KINDS.length).map(({ act, name, right }) => (
          <div key={act} className="flex items-center justify-between gap-2">
            {name}
            <RightSelect name={`may.${act}`} label={name} right={right} />
          </div>
        ))}
        {exceptions.map(({ act, name, right }, index) => (
          <div key={act} className="flex items-center gap-1">
            <Input
              name="action"
              aria-label="Name of the action"
              placeholder="Action"
              list={listId}
              defaultValue={name}
              required
              pattern=".*\S.*"
            />
            <Button
              variant="ghost"
              size="icon"
              icon={<X />}
              onClick={() => setExceptions(exceptions.toSpliced(index, 1))}
            >
              Remove this action's own right
            </Button>
            <RightSelect name="actionRight" label="Right for this action" right={right} />
          </div>
        ))}
        <datalist id={listId}>
          {actions.map((action) => (
            <option key={action}>{action}</option>
          ))}
        </datalist>
        <Button variant="ghost" size="sm" icon={<Plus />} className="-ms-2 w-fit" onClick={addException}>
          A different right for one action
        </Button>
      </Fieldset>
    </>
  );
}

function agentOf(data: FormData): object {
  const rights = textsOf(data, "actionRight");
  const may = Object.fromEntries([
    ...KINDS.map((kind) => [kind, textOf(data, `may.${kind}`)] as const),
    ...textsOf(data, "action").map((action, index) => [`tool:${action}`, rights[index]] as const),
  ]);
  return { name: textOf(data, "name"), address: textOf(data, "address"), may };
}

export function AddAgent({ actions }: { actions: string[] }): ReactNode {
  return (
    <FormDialog
      label="Add agent"
      variant="primary"
      icon={<Plus />}
      title="Add an agent"
      submit="Add agent"
      action={addAgent}
      toInput={agentOf}
      result={({ key }) => <Secret label="The agent's key" value={key} />}
    >
      <AgentFields actions={actions} />
    </FormDialog>
  );
}

type EditProps = { agentId: string; version: number; entry: AgentEntry; actions: string[] };

export function EditAgent({ agentId, version, entry, actions }: EditProps): ReactNode {
  return (
    <FormDialog
      label="Edit agent"
      size="sm"
      icon={<Pencil />}
      title={`Edit ${entry.name}`}
      submit="Save"
      success="Agent saved"
      action={saveAgent}
      toInput={(data) => ({ agentId, version: numberOf(data, "version"), ...agentOf(data) })}
    >
      <OpenedVersion version={version} />
      <AgentFields entry={entry} actions={actions} />
    </FormDialog>
  );
}
