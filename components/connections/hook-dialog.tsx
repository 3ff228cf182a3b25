"use client";

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Field, Select } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import type { HookList, ListedHook } from "@/lib/domain/agent-hooks/list-hooks";
import { setUpHook } from "@/lib/surfaces/web/actions/agent-hooks";
import { AddressField, OwnNetwork } from "./address-fields";
import { SecretField, showSecret } from "./signing-secret";

type HookDialogProps = { hook?: ListedHook; agents?: HookList["agentsWithout"] };

/** Changes `hook`, or adds one for one of `agents`. */
export function HookDialog({ hook, agents }: HookDialogProps): ReactNode {
  return (
    <FormDialog
      {...(hook
        ? { label: "Change", size: "sm" }
        : { label: "Add webhook", variant: "primary", icon: <Plus /> })}
      title={hook ? `Change the webhook of ${hook.agent}` : "Add a webhook"}
      description="Whoever looks after the agent can give you its address."
      submit={hook ? "Save" : "Add webhook"}
      action={setUpHook}
      toInput={(data) => ({
        agentId: hook?.agentId,
        ...Object.fromEntries(data),
        allowPrivate: data.has("allowPrivate"),
      })}
      result={showSecret}
    >
      {agents && (
        <Field label="Agent" name="agentId">
          <Select>
            {agents.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </Field>
      )}
      <AddressField />
      <SecretField />
      <OwnNetwork allowed={hook?.allowPrivate} />
    </FormDialog>
  );
}
