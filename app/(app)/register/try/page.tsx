import type { ReactNode } from "react";
import { RegisterPage } from "@/components/register/register-page";
import { SentMailTrial } from "@/components/register/sent-mail-trial";
import { readRegister } from "@/lib/domain/register/current-register";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Try your own mail" };

export default async function TryPage(): Promise<ReactNode> {
  const { read, viewer } = await requireViewer("owner");
  const { dial } = await readRegister(read);
  return (
    <RegisterPage
      viewer={viewer.role}
      description="See what would have needed a person, had an agent written your mail."
    >
      <SentMailTrial dial={dial} />
    </RegisterPage>
  );
}
