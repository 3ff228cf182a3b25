"use client";

import { Search } from "lucide-react";
import dynamic from "next/dynamic";
import { type ReactNode, useEffect, useState } from "react";
import type { NavItem } from "@/components/shell/main-nav";
import { Kbd } from "@/components/ui/kbd";
import { ScriptedButton } from "@/components/ui/scripted-button";
import { useSingleKeys } from "./use-single-keys";

const CommandPalette = dynamic(async () => (await import("./command-palette")).CommandPalette, {
  ssr: false,
});

/** The keyboard's way into everything: single keys, and the palette on Ctrl+K or ⌘K. */
export function PaletteButton({ destinations }: { destinations: readonly NavItem[] }): ReactNode {
  const [open, setOpen] = useState(false);
  const singleKeys = useSingleKeys();
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      if (event.key !== "k" || !(event.metaKey || event.ctrlKey) || document.querySelector("dialog:modal"))
        return;
      event.preventDefault();
      setOpen(true);
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
  return (
    <>
      <ScriptedButton
        variant="tool"
        icon={<Search />}
        onClick={() => setOpen(true)}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K ?"
      >
        Commands <Kbd>?</Kbd>
      </ScriptedButton>
      {!singleKeys && <style>{"kbd[aria-hidden] { display: none }"}</style>}
      {open && (
        <CommandPalette destinations={destinations} singleKeys={singleKeys} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
