import type { ReactNode } from "react";
import { cn } from "./class-names";

type HeadingProps = {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  level?: 2 | 3;
  className?: string;
};

function Heading({ title, description, actions, level = 2, className }: HeadingProps): ReactNode {
  const Title = `h${level}` as const;
  if (!title) return null;
  return (
    <div className={cn("flex flex-wrap items-center justify-between gap-x-4 gap-y-2", className)}>
      <div className="min-w-0 flex-1 basis-48">
        <Title className="font-semibold tracking-[-0.01em]">{title}</Title>
        {description && <p className="max-w-2xl text-sm text-muted">{description}</p>}
      </div>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </div>
  );
}

type SectionProps = HeadingProps & { id?: string; children?: ReactNode };

/** A titled part of a page, with no box around it. */
export function Section({ id, className, children, ...heading }: SectionProps): ReactNode {
  return (
    <section id={id} className={cn("flex min-w-0 flex-col gap-3", className)}>
      <Heading {...heading} className="text-lg" />
      {children}
    </section>
  );
}

type CardProps = SectionProps & {
  footer?: ReactNode;
  /** Lets a table or a list run to the card's edges. */
  flush?: boolean;
};

export function Card({ id, footer, flush, className, children, ...heading }: CardProps): ReactNode {
  return (
    <section
      id={id}
      className={cn("min-w-0 divide-y overflow-clip rounded-xl border bg-surface shadow-xs", className)}
    >
      <Heading {...heading} className="px-4 py-3" />
      {children && (
        <div
          className={flush ? "*:data-table:rounded-none *:data-table:border-0" : "flex flex-col gap-4 p-4"}
        >
          {children}
        </div>
      )}
      {footer && <div className="bg-sunken px-4 py-2.5 text-sm text-muted">{footer}</div>}
    </section>
  );
}
