import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PlainShell } from "@/components/shell/plain-shell";
import { NotSetUp } from "@/components/sign-in/not-set-up";
import { SetUpForm } from "@/components/sign-in/set-up-form";
import { isSetUp } from "@/lib/domain/directory/company";
import { companyChoices } from "@/lib/domain/sign-in/company-choices";
import { isSetUpToken } from "@/lib/domain/sign-in/first-run";
import { installation } from "@/lib/surfaces/web/current-installation";

export const metadata = { title: "Set up" };

type Props = { searchParams: Promise<{ token?: unknown }> };

export default async function SetUpPage({ searchParams }: Props): Promise<ReactNode> {
  const { token } = await searchParams;
  const app = installation();
  if (await isSetUp(app.read())) redirect("/sign-in");
  if (!isSetUpToken(app, token)) return <NotSetUp wrongLink={token !== undefined} />;
  return (
    <PlainShell
      wide
      title="Set up Countersign"
      description="You will be the owner: the one person who can approve anything, and who decides what others can."
      footer="Until you say otherwise, no agent can send, pay or change anything without a person's approval."
    >
      <SetUpForm token={token} choices={companyChoices()} />
    </PlainShell>
  );
}
