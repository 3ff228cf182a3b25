import { askDevice } from "@/components/sign-in/ask-device";
import { approveSigned, type Decided, whatToSign } from "@/lib/surfaces/web/actions/decisions";
import type { Shown } from "./offer";

/** Has the person's device sign the approval, then gives it. */
export async function signAndApprove(input: Shown & Record<string, unknown>): Promise<Decided> {
  const { draftId, revision, payloadHash } = input;
  const [toSign, { startAuthentication }] = await Promise.all([
    whatToSign({ draftId, revision, payloadHash }),
    import("@simplewebauthn/browser"),
  ]);
  if (!toSign.ok) return toSign;
  const { origin, options, ...terms } = toSign.value;
  const answer = await askDevice(origin, () => startAuthentication({ optionsJSON: options }));
  return answer.ok ? approveSigned({ ...input, signing: { ...terms, answer: answer.value } }) : answer;
}
