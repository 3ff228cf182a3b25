import type { ReactNode } from "react";
import { buttonClass } from "@/components/ui/button";
import { Seal } from "@/components/ui/logo";
import { TimeZoneProvider } from "@/components/ui/time";
import { AccountMenu, type ShellViewer } from "./account-menu";
import { MainNav, type NavItem } from "./main-nav";

type AppShellProps = {
  company: string;
  viewer: ShellViewer;
  nav: readonly NavItem[];
  banners?: ReactNode;
  /** Buttons with `variant="tool"`. */
  tools?: ReactNode;
  signOut: () => Promise<void>;
  children: ReactNode;
};

/** One header is both the sidebar and a phone's bars, so that each tool and link exists only once. */
export function AppShell({
  company,
  viewer,
  nav,
  banners,
  tools,
  signOut,
  children,
}: AppShellProps): ReactNode {
  return (
    <TimeZoneProvider timeZone={viewer.timeZone}>
      <div className="group/shell flex min-h-dvh flex-col lg:ps-56 lg:has-data-split-view:h-dvh print:block print:h-auto! print:min-h-0 print:ps-0">
        <header className="z-20 flex shrink-0 items-center bg-paper max-lg:h-13 max-lg:border-b max-lg:ps-4 max-lg:pe-1.5 lg:fixed lg:inset-y-0 lg:start-0 lg:w-56 lg:flex-col lg:items-stretch lg:overflow-y-auto lg:border-e lg:p-2.5 print:hidden">
          <a
            href="#content"
            className={buttonClass({
              variant: "primary",
              className: "fixed start-2 top-2 z-30 not-focus:-translate-y-20",
            })}
          >
            Skip to content
          </a>
          <div className="flex min-w-0 items-center gap-2 max-lg:flex-1 lg:mb-3 lg:h-10 lg:shrink-0 lg:px-1.25">
            <Seal />
            <span className="truncate font-semibold tracking-[-0.01em]">{company}</span>
          </div>
          <MainNav items={nav} />
          <div className="flex lg:mt-auto lg:flex-col lg:gap-0.5 lg:pt-4">{tools}</div>
          <div className="flex lg:mt-2 lg:border-t lg:pt-2">
            <AccountMenu viewer={viewer} signOut={signOut} />
          </div>
        </header>
        <main
          id="content"
          tabIndex={-1}
          className="flex min-h-0 min-w-0 flex-1 flex-col outline-none max-lg:pb-[calc(3.5rem+var(--safe-bottom))] max-lg:with-action-bar:pb-0 print:block print:pb-0"
        >
          <div className="shrink-0 print:hidden">{banners}</div>
          {children}
        </main>
      </div>
    </TimeZoneProvider>
  );
}
