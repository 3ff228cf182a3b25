import type { ReactNode } from "react";
import { cn } from "./class-names";
import { type Tone, tones } from "./tones";

type EmptyStateProps = {
  icon: ReactNode;
  tone?: Tone;
  title: string;
  /** The next step. */
  action?: ReactNode;
  children: ReactNode;
};

export function EmptyState({ icon, tone = "neutral", title, action, children }: EmptyStateProps): ReactNode {
  return (
    <div className="m-auto flex max-w-md flex-col items-center px-6 py-14 text-center">
      <div
        className={cn(
          "mb-5 grid size-11 place-items-center rounded-full outline-1 outline-offset-4 outline-current/30 outline-dashed [&>svg]:size-5",
          tones[tone],
        )}
      >
        {icon}
      </div>
      <h2 className="text-lg font-semibold tracking-[-0.01em]">{title}</h2>
      <div className="mt-1 text-pretty text-muted">{children}</div>
      {action && <div className="mt-5 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
