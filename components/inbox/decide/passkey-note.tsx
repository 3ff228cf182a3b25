import Link from "next/link";
import type { ReactNode } from "react";
import type { ApprovalOffer } from "./offer";

const NOTES = {
  held: "Your device will ask you to sign this approval with your passkey.",
  missing: (
    <>
      This approval must be signed with a passkey, and you have none.{" "}
      <Link href="/account" className="font-medium underline">
        Add a passkey
      </Link>
      , then come back.
    </>
  ),
  unavailable:
    "This approval must be signed with a passkey, and passkeys do not work at this address. Ask whoever runs Countersign to give it a host name in APP_URL.",
};

export function PasskeyNote({ passkey }: { passkey: NonNullable<ApprovalOffer["passkey"]> }): ReactNode {
  return <p className="text-sm text-muted @xl:text-end">{NOTES[passkey]}</p>;
}
