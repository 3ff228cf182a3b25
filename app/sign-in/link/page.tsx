import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PlainShell } from "@/components/shell/plain-shell";
import { Button } from "@/components/ui/button";
import { nextPath } from "@/lib/contract/next-path";
import { findLinkHolder } from "@/lib/domain/sign-in/link";
import { installation } from "@/lib/surfaces/web/current-installation";

export const metadata = { title: "Sign in" };

type Props = { searchParams: Promise<{ token?: unknown; next?: unknown }> };

/** Opening the link changes nothing, because mail scanners open links. The button uses it up. */
export default async function LinkPage({ searchParams }: Props): Promise<ReactNode> {
  const asked = await searchParams;
  const token = typeof asked.token === "string" ? asked.token : "";
  const next = nextPath(asked.next);
  const person = await findLinkHolder(installation(), token);
  if (!person) redirect(`/sign-in?${new URLSearchParams({ error: "Verification", next })}`);
  return (
    <PlainShell title={`Welcome, ${person.name}`} description="This link works once.">
      <form
        method="post"
        action={`/api/auth/callback/email?${new URLSearchParams({ token, callbackUrl: next })}`}
      >
        <Button type="submit" variant="primary" size="lg" className="w-full">
          Sign in
        </Button>
      </form>
    </PlainShell>
  );
}
