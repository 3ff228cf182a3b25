"use client";

import { X } from "lucide-react";
import { type ReactNode, useId, useLayoutEffect, useRef } from "react";
import { createPortal } from "react-dom";
import { Button } from "./button";
import { cn } from "./class-names";
import { useHydrated } from "./scripted-button";

export type DialogProps = {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  description?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
};

/** A modal dialog, and a bottom sheet on a phone. Its content exists only while it is open. */
export function Dialog({ open, ...rest }: DialogProps): ReactNode {
  const hydrated = useHydrated();
  // In the body, so that it can be opened from inside a form, a table row or a menu that has since closed.
  return open && hydrated ? createPortal(<OpenDialog {...rest} />, document.body) : null;
}

function OpenDialog({ onClose, title, description, wide, children }: Omit<DialogProps, "open">): ReactNode {
  const id = useId();
  const ref = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // With no field to start in, focus rests on the dialog, so that a held key cannot confirm it.
    (
      dialog?.querySelector<HTMLElement>(
        "input:enabled:not([type=hidden]), textarea:enabled, select:enabled",
      ) ?? dialog
    )?.focus();
    // Closing it before it is removed is what hands the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      tabIndex={-1}
      aria-labelledby={`${id}-title`}
      aria-describedby={description ? `${id}-description` : undefined}
      onClose={({ currentTarget }) => {
        if (!currentTarget.open) onClose();
      }}
      onPointerDown={({ target, currentTarget }) => {
        // A stray tap on the backdrop must not throw away what was typed, or a secret shown once.
        const holdsWork = currentTarget.querySelector("form, [data-secret]");
        if (target === currentTarget && !holdsWork) onClose();
      }}
      className={cn(
        "mx-auto mt-auto max-h-[92dvh] w-full max-w-none animate-rise scroll-pb-24 overscroll-contain rounded-t-2xl border border-line-strong bg-raised text-ink shadow-lg outline-none backdrop:bg-scrim max-md:border-x-0 max-md:border-b-0 md:mt-[10dvh] md:max-h-[82dvh] md:rounded-xl",
        wide ? "md:max-w-2xl" : "md:max-w-md",
      )}
    >
      <div className="flex flex-col gap-4 p-5 pb-[calc(1.25rem+var(--safe-bottom))]">
        <div className="flex items-start justify-between gap-3">
          <div className="min-w-0">
            <h2 id={`${id}-title`} className="text-lg font-semibold tracking-[-0.01em]">
              {title}
            </h2>
            {description && (
              <div id={`${id}-description`} className="mt-1 text-muted">
                {description}
              </div>
            )}
          </div>
          <Button
            variant="ghost"
            size="icon"
            icon={<X />}
            onClick={onClose}
            className="-me-1.5 -mt-0.5 max-md:-mt-1.5"
          >
            Close
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** A dialog's closing row of buttons. Put the main one last. */
export function DialogActions({ children }: { children: ReactNode }): ReactNode {
  return <div className="flex flex-wrap justify-end gap-2 pt-1 max-md:*:flex-1">{children}</div>;
}
