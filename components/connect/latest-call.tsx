import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Time } from "@/components/ui/time";

type Props = {
  agent: string;
  call: { title: string; createdAt: Date; href: string } | undefined;
};

export function LatestCall({ agent, call }: Props): ReactNode {
  if (!call) {
    return (
      <Notice
        role="status"
        tone="accent"
        icon={<LoaderCircle className="motion-safe:animate-spin" />}
        title={`Listening for ${agent}`}
      >
        Run the code above, and its first draft appears here.
      </Notice>
    );
  }
  return (
    <Notice
      role="status"
      tone="success"
      title={`${agent} is connected`}
      action={
        <ButtonLink href={call.href} size="sm">
          Open the draft
        </ButtonLink>
      }
    >
      <p className="wrap-anywhere">
        “{call.title}” arrived <Time value={call.createdAt} format="relative" />.
      </p>
    </Notice>
  );
}
