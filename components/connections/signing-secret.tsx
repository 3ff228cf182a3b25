import type { ReactNode } from "react";
import { Secret } from "@/components/ui/code";
import { Field, Input } from "@/components/ui/field";

export function SecretField(): ReactNode {
  return (
    <Field
      label="Signing secret"
      name="secret"
      optional
      hint="Leave it blank to have one made and shown once."
    >
      <Input type="password" autoComplete="new-password" />
    </Field>
  );
}

export function showSecret({ secret }: { secret?: string }): ReactNode {
  if (!secret) return <p>Saved, with the secret that you gave.</p>;
  return (
    <>
      <p>
        Give this to whoever looks after the receiver. With it they can tell that a request is from
        Countersign.
      </p>
      <Secret label="Signing secret" value={secret} />
    </>
  );
}
