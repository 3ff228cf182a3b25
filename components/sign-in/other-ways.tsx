"use client";

import { startAuthentication } from "@simplewebauthn/browser";
import { Building2, KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { ActionForm, SubmitButton } from "@/components/ui/action-form";
import type { Outcome } from "@/lib/contract/outcome";
import { enterWithPasskey, goToProvider, passkeyChallenge } from "@/lib/surfaces/web/actions/sign-in";
import { askDevice } from "./ask-device";

type Props = { next: string; provider?: string; passkeyOrigin?: string };

export function OtherWays({ next, provider, passkeyOrigin }: Props): ReactNode {
  async function withPasskey(origin: string): Promise<Outcome<null>> {
    const options = await passkeyChallenge();
    if (!options.ok) return options;
    const answer = await askDevice(origin, () => startAuthentication({ optionsJSON: options.value }));
    return answer.ok ? enterWithPasskey(answer.value, next) : answer;
  }

  if (!provider && !passkeyOrigin) return null;
  return (
    <div className="grid gap-2 border-t pt-5">
      {provider && (
        <ActionForm
          action={goToProvider}
          toInput={() => next}
          footer={<Way icon={<Building2 />}>Continue with {provider}</Way>}
        />
      )}
      {passkeyOrigin && (
        <ActionForm
          action={withPasskey}
          toInput={() => passkeyOrigin}
          footer={<Way icon={<KeyRound />}>Use a passkey</Way>}
        />
      )}
    </div>
  );
}

function Way(props: { icon: ReactNode; children: ReactNode }): ReactNode {
  return <SubmitButton variant="secondary" size="lg" {...props} />;
}
