import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/choice";
import { Field, Input } from "@/components/ui/field";

/** A receiver's address, which may hold a secret. */
export function AddressField(): ReactNode {
  return (
    <Field label="Address" name="url" hint="It is stored encrypted, and only its host is ever shown.">
      <Input required type="url" placeholder="https://" autoComplete="off" />
    </Field>
  );
}

export function OwnNetwork({ allowed }: { allowed: boolean | undefined }): ReactNode {
  return (
    <Checkbox
      name="allowPrivate"
      defaultChecked={allowed}
      label="It is on our own network"
      hint="Allows a private address, and http://."
    />
  );
}
