"use client";

import { Crown, UserMinus } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/choice";
import { Field, Input } from "@/components/ui/field";
import { FormDialog } from "@/components/ui/form-dialog";
import { numberOf, textOf } from "@/components/ui/form-values";
import { Menu } from "@/components/ui/menu";
import { makeOwner, offboard } from "@/lib/surfaces/web/actions/directory";
import { OpenedVersion } from "./opened-version";
import type { EditedPerson } from "./person-dialogs";

export function PersonMenu({ personId, version, entry }: EditedPerson): ReactNode {
  const router = useRouter();
  const { name, kind, identities } = entry;
  const toInput = (data: FormData): object => ({
    personId,
    version: numberOf(data, "version"),
    reason: textOf(data, "reason"),
  });
  const fields = (
    <>
      <OpenedVersion version={version} />
      <Field label="Reason" name="reason" optional hint="Kept on the Record.">
        <Input autoComplete="off" />
      </Field>
    </>
  );
  return (
    <Menu label={`More for ${name}`} variant="secondary">
      {kind === "staff" && (
        <FormDialog
          label="Make owner"
          variant="menu"
          icon={<Crown />}
          danger
          title={`Make ${name} the owner?`}
          description="They will cover everything and run the Directory and the Register. You become staff with no scope, and cannot sign in until they grant you one."
          submit="Transfer ownership"
          success={`${name} is now the owner`}
          action={makeOwner}
          toInput={toInput}
          refresh={false}
          onSuccess={() => router.push("/sign-in/handed-over")}
        >
          {fields}
          <Checkbox required label={`I have checked that these are theirs: ${identities.join(", ")}`} />
        </FormDialog>
      )}
      <FormDialog
        label="Offboard"
        variant="menu"
        icon={<UserMinus />}
        danger
        title={`Offboard ${name}?`}
        description="Their sign-ins end at once, their unused approvals are void, and what waited for them moves on. Agents will treat them as a stranger. Their name stays on the history."
        submit="Offboard"
        success={`${name} offboarded`}
        action={offboard}
        toInput={toInput}
      >
        {fields}
      </FormDialog>
    </Menu>
  );
}
