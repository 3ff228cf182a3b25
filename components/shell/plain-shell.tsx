import type { ReactNode } from "react";
import { cn } from "@/components/ui/class-names";
import { Logo } from "@/components/ui/logo";

type PlainShellProps = {
  title: string;
  description?: ReactNode;
  footer?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
};

/** One sheet of paper, for the screens before sign-in. */
export function PlainShell({ title, description, footer, wide, children }: PlainShellProps): ReactNode {
  return (
    <main className="min-h-dvh bg-paper px-4 pt-10 pb-10 md:pt-[14dvh]">
      <div className={cn("mx-auto flex flex-col items-center gap-6", wide ? "max-w-xl" : "max-w-100")}>
        <Logo />
        <div className="flex w-full flex-col gap-5 rounded-2xl border bg-surface p-6 shadow-xs md:p-8">
          <div>
            <h1 className="text-xl font-semibold tracking-tight">{title}</h1>
            {description && <p className="mt-1 text-pretty text-muted">{description}</p>}
          </div>
          {children}
        </div>
        {footer && <div className="text-center text-sm text-balance text-muted">{footer}</div>}
      </div>
    </main>
  );
}
