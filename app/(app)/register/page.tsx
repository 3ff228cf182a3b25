import type { ReactNode } from "react";
import { PrintButton } from "@/components/register/print-button";
import { RegisterPage } from "@/components/register/register-page";
import { RegisterSheet } from "@/components/register/register-sheet";
import { Time } from "@/components/ui/time";
import { readEditorChoices } from "@/lib/domain/register/editor-choices";
import { readSheet } from "@/lib/domain/register/read-versions";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Register" };

export default async function InForcePage(): Promise<ReactNode> {
  const { app, viewer, company } = await requireAnyViewer();
  const sheet = (await readSheet(app.db, company.registerVersion))!;
  const choices = viewer.role === "owner" ? await readEditorChoices(app.db) : undefined;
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
    </RegisterPage>
  );
}
