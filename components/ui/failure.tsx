"use client";

import type { ReactNode } from "react";
import { toast } from "sonner";
import { Notice } from "./notice";
import type { Failure } from "./use-action";

function FailureMessage({ failure }: { failure: Failure }): ReactNode {
  const next = encodeURIComponent(location.pathname + location.search);
  return (
    <p>
      {failure.message}{" "}
      {failure.code === "sign_in_again" && (
        <a href={`/sign-in?again=1&next=${next}`} className="link font-medium whitespace-nowrap">
          Sign in again
        </a>
      )}
    </p>
  );
}

export function FailureNotice({
  failure,
  children,
}: {
  failure: Failure | undefined;
  children?: ReactNode;
}): ReactNode {
  if (!failure) return null;
  return (
    <Notice role="alert" tone={failure.code === "sign_in_again" ? "warning" : "danger"}>
      <FailureMessage failure={failure} />
      {children}
    </Notice>
  );
}

/** For a control with no room for a notice. It stays until it is dismissed or another takes its place. */
export function toastFailure(failure: Failure): void {
  toast.error(<FailureMessage failure={failure} />, { id: "failure", duration: Infinity, closeButton: true });
}

export function dismissFailure(): void {
  toast.dismiss("failure");
}
