import type { ReactNode } from "react";
import { RegisterBudgets } from "@/components/budgets/register-budgets";
import { PrintButton } from "@/components/register/print-button";
import { RegisterPage } from "@/components/register/register-page";
import { RegisterSheet } from "@/components/register/register-sheet";
import { Time } from "@/components/ui/time";
import { listProviders } from "@/lib/domain/budgets/providers/list-providers";
import { readBudgets } from "@/lib/domain/budgets/read-spending";
import { readEditorChoices } from "@/lib/domain/register/editor-choices";
import { readSheet } from "@/lib/domain/register/read-versions";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Register" };

export default async function InForcePage(): Promise<ReactNode> {
  const { app, viewer, company } = await requireAnyViewer();
  const sheet = (await readSheet(app.db, company.registerVersion))!;
  const choices = viewer.role === "owner" ? await readEditorChoices(app.db) : undefined;
  const [budgets, providers] = await Promise.all([readBudgets(app), listProviders(app.db)]);
  return (
    <RegisterPage
      viewer={viewer.role}
      description={
        <>
          Every rule in force at {company.name}. Version {sheet.version}, since <Time value={sheet.at} />.
          {company.paused && " Everything is paused."}
        </>
      }
      actions={<PrintButton />}
    >
      <RegisterSheet sheet={sheet} editing={choices && { choices, currency: company.currency }} />
      <RegisterBudgets {...{ budgets, providers }} editable={viewer.role === "owner"} />
    </RegisterPage>
  );
}
