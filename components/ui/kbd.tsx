import type { ReactNode } from "react";

/** A key hint, shown on wide screens. It stays out of a button's name: set `aria-keyshortcuts` there. */
export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd
      aria-hidden
      className="inline-block min-w-4.5 rounded-sm border border-current/25 px-1 text-center font-sans text-[0.6875rem]/4 font-medium max-md:hidden"
    >
      {children}
    </kbd>
  );
}
