import { headers } from "next/headers";
import type { ReactNode } from "react";
import { describeDevice } from "@/components/sign-in/describe-device";
import { PasskeysCard } from "@/components/sign-in/passkeys-card";
import { ProviderCard } from "@/components/sign-in/provider-card";
import { SessionsCard } from "@/components/sign-in/sessions-card";
import { formatDay } from "@/components/ui/format-time";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { isEmail } from "@/lib/domain/directory/identity";
import { CALLBACK_PATH, describeProvider, readProvider } from "@/lib/domain/sign-in/identity-provider";
import { readAccount } from "@/lib/domain/sign-in/read-account";
import { currentSessionHash, SESSION_DAYS } from "@/lib/surfaces/web/auth/session-cookie";
import { requireAnyViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Your account" };

export default async function AccountPage(): Promise<ReactNode> {
  const { app, read, viewer } = await requireAnyViewer();
  const { name, identities, accessUntil } = viewer.person;
  const { appUrl } = app.settings;
  const [{ sessions, passkeys }, provider] = await Promise.all([
    readAccount(read, viewer.id),
    readProvider(read),
  ]);
  const device = describeDevice((await headers()).get("user-agent") ?? "");

  return (
    <Page width="narrow" title="Your account" description={[name, ...identities.filter(isEmail)].join(" · ")}>
      {accessUntil && <Notice>Your last day of access is {formatDay(accessUntil)}.</Notice>}
      <PasskeysCard passkeys={passkeys} appUrl={appUrl} device={device} />
      <SessionsCard sessions={sessions} currentHash={await currentSessionHash(app)} days={SESSION_DAYS} />
      {viewer.role !== "director" && (
        <ProviderCard
          provider={provider && describeProvider(provider)}
          redirectUrl={appUrl + CALLBACK_PATH}
          mayChange={viewer.role === "owner"}
        />
      )}
    </Page>
  );
}
