"use client";

import { Ellipsis } from "lucide-react";
import { type KeyboardEvent, type MouseEvent, type ReactNode, useId } from "react";
import { Button, type ButtonLook } from "./button";

type MenuProps = ButtonLook & {
  /** The button's text. Unless a `size` is given, it is read out and three dots are shown. */
  label: ReactNode;
  /** Buttons, links, `ActionButton`s and `FormDialog`s with `variant="menu"`, and `<hr />` between groups. */
  children: ReactNode;
};

function stepWithArrows(event: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const list = event.currentTarget.querySelector(":popover-open");
  if (!step || !list) return;
  event.preventDefault();
  const items = [...list.querySelectorAll<HTMLElement>("a, button:enabled")];
  const index = items.findIndex((item) => item === document.activeElement);
  items.at(index === -1 && step < 0 ? -1 : (index + step) % items.length)?.focus();
}

function closeOnChoice({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  const item = target instanceof Element ? target.closest("a, button:not([aria-pressed])") : null;
  if (currentTarget.contains(item)) currentTarget.hidePopover();
}

/** A native popover: it opens before any script has loaded, and its items outlive its closing. */
export function Menu({
  label,
  children,
  size = "icon",
  variant = size === "icon" ? "ghost" : "secondary",
  icon = size === "icon" && <Ellipsis />,
  className,
}: MenuProps): ReactNode {
  const id = useId();
  return (
    <div role="presentation" className="contents" onKeyDown={stepWithArrows}>
      <Button popoverTarget={id} variant={variant} size={size} icon={icon} className={className}>
        {label}
      </Button>
      <div
        id={id}
        popover="auto"
        onClickCapture={closeOnChoice}
        className="anchored w-max max-w-[calc(100vw-1rem)] min-w-52 rounded-lg border border-line-strong bg-raised p-1 text-start text-ink shadow-lg open:grid [&>hr]:-mx-1 [&>hr]:my-1 [&>hr]:border-line-strong/60"
      >
        {children}
      </div>
    </div>
  );
}
