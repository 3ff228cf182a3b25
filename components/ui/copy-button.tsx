"use client";

import { Check, Copy } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { toast } from "sonner";
import type { ButtonLook } from "./button";
import { ScriptedButton } from "./scripted-button";

type CopyButtonProps = Omit<ButtonLook, "icon"> & { value: string; label?: string };

export function CopyButton({
  value,
  label = "Copy",
  variant = "ghost",
  size = "icon",
  className,
}: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      toast.error("This browser did not allow copying. Select the text and copy it yourself.");
    }
  }

  return (
    <>
      <ScriptedButton
        variant={variant}
        size={size}
        className={className}
        icon={copied ? <Check className="text-success" /> : <Copy />}
        onClick={() => void copy()}
      >
        {label}
      </ScriptedButton>
      <span aria-live="polite" className="sr-only">
        {copied && "Copied"}
      </span>
    </>
  );
}
