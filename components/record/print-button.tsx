"use client";

import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { ScriptedButton } from "@/components/ui/scripted-button";

export function PrintButton(): ReactNode {
  return (
    <ScriptedButton icon={<Printer />} onClick={() => window.print()}>
      Print
    </ScriptedButton>
  );
}
