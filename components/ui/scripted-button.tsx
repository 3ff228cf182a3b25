"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { Button, type ButtonProps } from "./button";
import { cn } from "./class-names";

function subscribe(): () => void {
  return () => {};
}

export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}

/** A button that needs JavaScript: disabled until that has loaded, so that no press is silently dropped. */
export function ScriptedButton({ disabled, className, ...rest }: ButtonProps): ReactNode {
  const hydrated = useHydrated();
  return (
    <Button
      {...rest}
      disabled={disabled || !hydrated}
      className={cn(!disabled && "disabled:opacity-100", className)}
    />
  );
}
