import { ChevronLeft } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { cn } from "./class-names";

const widths = { narrow: "max-w-3xl", normal: "max-w-6xl" };

type BackLinkProps = { href: string; label: string; className?: string };

export function BackLink({ href, label, className }: BackLinkProps): ReactNode {
  return (
    <Link
      href={href}
      className={cn(
        "-ms-1 inline-flex h-(--control-sm) w-fit items-center gap-0.5 rounded-md pe-1 text-sm font-medium text-muted hover:text-ink print:hidden",
        className,
      )}
    >
      <ChevronLeft />
      {label}
    </Link>
  );
}

type PageProps = {
  title: ReactNode;
  /** Badges beside the title. */
  status?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  back?: BackLinkProps;
  width?: keyof typeof widths;
  children?: ReactNode;
};

export function Page({
  title,
  status,
  description,
  actions,
  back,
  width = "normal",
  children,
}: PageProps): ReactNode {
  return (
    <div
      className={cn(
        "mx-auto flex w-full flex-col gap-6 px-(--gutter) pt-5 pb-10 max-md:gap-5 md:pt-8 print:gap-4 print:py-0",
        widths[width],
      )}
    >
      <div>
        {back && <BackLink {...back} className={cn("-mt-3 mb-1 flex", back.className)} />}
        <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
          <div className="min-w-0 flex-1 basis-64">
            <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
              <h1 className="min-w-0 text-2xl font-semibold tracking-tight">{title}</h1>
              {status}
            </div>
            {description && <p className="mt-1 max-w-2xl text-pretty text-muted">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap items-center gap-2 print:hidden">{actions}</div>}
        </div>
      </div>
      {children}
    </div>
  );
}

/** A wrapping row for search and filters, above a list. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className="-mb-2 flex flex-wrap items-center gap-2 print:hidden">{children}</div>;
}
