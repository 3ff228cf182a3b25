import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { PlainShell } from "@/components/shell/plain-shell";
import { DemoSeats } from "@/components/sign-in/demo-seats";
import { LinkForm } from "@/components/sign-in/link-form";
import { NotSetUp } from "@/components/sign-in/not-set-up";
import { OtherWays } from "@/components/sign-in/other-ways";
import { SignInFault } from "@/components/sign-in/sign-in-fault";
import { nextPath } from "@/lib/contract/next-path";
import { demoSeats } from "@/lib/domain/demo/demo-seats";
import { isSetUp, readCompany } from "@/lib/domain/directory/company";
import { isEmail } from "@/lib/domain/directory/identity";
import { mailServerUrl } from "@/lib/domain/dispatch/mail-server";
import { readProvider } from "@/lib/domain/sign-in/identity-provider";
import { LINK_MINUTES } from "@/lib/domain/sign-in/link";
import { relyingParty } from "@/lib/domain/sign-in/passkeys/relying-party";
import { installation } from "@/lib/surfaces/web/current-installation";
import { findViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Sign in" };

type Props = { searchParams: Promise<{ next?: unknown; again?: unknown; error?: unknown }> };

export default async function SignInPage({ searchParams }: Props): Promise<ReactNode> {
  const { again, error, ...asked } = await searchParams;
  const next = nextPath(asked.next);
  const app = installation();
  const read = app.read();
  if (!(await isSetUp(read))) return <NotSetUp />;
  const person = (await findViewer())?.viewer.person;
  if (person && !again && !error) redirect(next);
  const company = await readCompany(read);
  const seats = await demoSeats(app);
  const greeting =
    seats.length > 0 ? `${company.name} is an invented company. Choose who to be.` : company.name;

  return (
    <PlainShell
      title={person && again ? "Sign in again" : "Sign in"}
      description={
        person && again ? "Some changes need a recent sign-in, to be sure that it is you." : greeting
      }
      footer={
        person && (
          <Link href={next} className="link">
            Carry on as {person.name}
          </Link>
        )
      }
    >
      {seats.length > 0 && <SignInFault error={error} />}
      {seats.length > 0 ? (
        <DemoSeats seats={seats} next={next} />
      ) : (
        <LinkForm
          next={next}
          address={person?.identities.find(isEmail)}
          hasMailServer={Boolean(await mailServerUrl(app))}
          minutes={LINK_MINUTES}
          error={error}
        />
      )}
      <OtherWays
        next={next}
        provider={(await readProvider(read))?.name}
        passkeyOrigin={relyingParty(app.settings)?.origin}
      />
    </PlainShell>
  );
}
