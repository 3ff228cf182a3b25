import type { ReactNode } from "react";
import { cn } from "@/components/ui/class-names";

type SplitViewProps = {
  list: ReactNode;
  /** The one pane that a narrow screen shows. `stacked` puts an empty list above its detail, on any screen. */
  showing: "list" | "detail" | "stacked";
  children: ReactNode;
};

/** A list beside its detail, each scrolling by itself, filling the window below the banners. */
export function SplitView({ list, showing, children }: SplitViewProps): ReactNode {
  const pane = "relative flex min-w-0 flex-col lg:overflow-y-auto lg:*:shrink-0 print:overflow-visible";
  return (
    <div
      data-split-view={showing}
      className={cn(
        "grid min-h-0 flex-1 grid-cols-1 print:block",
        showing === "stacked"
          ? "grid-rows-[auto_minmax(0,1fr)]"
          : "lg:grid-cols-[clamp(20rem,33%,26rem)_minmax(0,1fr)] lg:grid-rows-1",
      )}
    >
      <div
        className={cn(
          pane,
          showing !== "stacked" && "lg:border-e",
          showing === "detail" && "max-lg:hidden print:hidden",
        )}
      >
        {list}
      </div>
      <div className={cn(pane, "scroll-pb-24", showing === "list" && "max-lg:hidden")}>{children}</div>
    </div>
  );
}

/** A screen's main buttons, held at the bottom edge. On a phone it takes the place of the bottom bar. */
export function ActionBar({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div
      data-action-bar
      className={cn(
        "sticky bottom-0 z-10 mt-auto flex flex-wrap items-center justify-end gap-2 border-t bg-surface px-(--gutter) pt-3 pb-[max(0.75rem,var(--safe-bottom))] print:hidden",
        className,
      )}
    >
      {children}
    </div>
  );
}
