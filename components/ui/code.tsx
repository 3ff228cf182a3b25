import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { cn } from "./class-names";
import { CopyButton } from "./copy-button";
import { Notice } from "./notice";

/** Long lines wrap, so that nothing is hidden beyond an edge. */
export function CodeBlock({ code, label }: { code: string; label?: string }): ReactNode {
  const copy = <CopyButton value={code} label={label ? `Copy ${label}` : "Copy"} />;
  return (
    <div className="relative min-w-0 rounded-lg border bg-sunken text-start text-ink">
      {label && (
        <div className="flex items-center justify-between border-b py-1 ps-3 pe-1 text-xs font-medium text-muted">
          {label}
          {copy}
        </div>
      )}
      <div className="flex items-start">
        <pre className="min-w-0 flex-1 px-3 py-2.5 font-mono text-xs/5 wrap-anywhere whitespace-pre-wrap">
          <code>{code}</code>
        </pre>
        {!label && <div className="flex p-1.5">{copy}</div>}
      </div>
    </div>
  );
}

/** The whole value as one string: it wraps anywhere, and one click selects all of it. */
export function Hash({ value, className }: { value: string; className?: string }): ReactNode {
  return <code className={cn("font-mono text-xs/5 break-all select-all", className)}>{value}</code>;
}

/** A key or a link that the server will never show again. */
export function Secret({ label, value }: { label: string; value: string }): ReactNode {
  return (
    <div data-secret className="grid gap-2">
      <p className="text-sm font-medium">{label}</p>
      <div className="relative flex items-center gap-3 rounded-lg border bg-sunken py-2 ps-3 pe-2">
        <Hash value={value} className="min-w-0 flex-1 text-sm" />
        <CopyButton value={value} variant="secondary" size="sm" />
      </div>
      <Notice tone="warning" icon={<KeyRound />} role="alert">
        Copy it now. It is shown only this once.
      </Notice>
    </div>
  );
}
