import type { ReactNode } from "react";
import { PlainShell } from "@/components/shell/plain-shell";
import { Button } from "@/components/ui/button";

export const metadata = { title: "Sign in" };

type Props = { searchParams: Promise<{ token?: string; next?: string }> };

/** Opening the link changes nothing, because mail scanners open links. The button uses it up. */
export default async function LinkPage({ searchParams }: Props): Promise<ReactNode> {
  const { token = "", next = "/" } = await searchParams;
  return (
    <PlainShell title="Welcome back" description="This link works once.">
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
