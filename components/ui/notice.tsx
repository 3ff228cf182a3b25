import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "./class-names";
import { type Tone, tones } from "./tones";

const icons: Record<Tone, ReactNode> = {
  neutral: <Info />,
  accent: <Info />,
  success: <CircleCheck />,
  warning: <TriangleAlert />,
  danger: <CircleAlert />,
};

type NoticeProps = {
  tone?: Tone;
  icon?: ReactNode;
  title?: ReactNode;
  action?: ReactNode;
  /** Set where the notice appears in answer to something, so that it is read out. */
  role?: "alert" | "status";
  className?: string;
  children?: ReactNode;
};

export function Notice({
  tone = "neutral",
  icon,
  title,
  action,
  role,
  className,
  children,
}: NoticeProps): ReactNode {
  return (
    <div
      role={role}
      className={cn(
        "flex flex-wrap items-center gap-x-4 gap-y-2 rounded-lg border border-current/15 px-3 py-2.5 text-sm",
        tones[tone],
        className,
      )}
    >
      <div className="flex min-w-0 flex-1 basis-56 gap-2.5 [&>svg]:mt-0.5">
        {icon ?? icons[tone]}
        <div className="min-w-0 text-ink">
          {title && <p className="font-medium">{title}</p>}
          {children}
        </div>
      </div>
      {action && <div className="ms-6.5 flex flex-wrap gap-2">{action}</div>}
    </div>
  );
}

/** A notice about the whole installation, from edge to edge, for the shell's `banners`. */
export function Banner({
  title,
  role = "status",
  children,
  ...rest
}: Omit<NoticeProps, "className">): ReactNode {
  return (
    <Notice
      role={role}
      {...rest}
      className="min-h-10 gap-x-0 gap-y-1.5 rounded-none border-x-0 border-t-0 px-4 py-1.5 *:first:basis-48"
    >
      {title && <strong className="font-medium">{title} </strong>}
      {children}
    </Notice>
  );
}
