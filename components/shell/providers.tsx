"use client";

import { QueryClient, QueryClientProvider } from "@tanstack/react-query";
import { CircleAlert, CircleCheck } from "lucide-react";
import { ThemeProvider } from "next-themes";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import { type ReactNode, useState } from "react";
import { Toaster } from "sonner";
import { buttonClass } from "@/components/ui/button";

// Clear of a phone's bottom bar and of a screen's action bar.
const toastOffset = { bottom: "calc(5.25rem + var(--safe-bottom))" };

export function Providers({ nonce, children }: { nonce?: string; children: ReactNode }): ReactNode {
  const [queries] = useState(() => new QueryClient({ defaultOptions: { queries: { staleTime: 5000 } } }));
  return (
    <ThemeProvider nonce={nonce} enableColorScheme={false}>
      <QueryClientProvider client={queries}>
        <NuqsAdapter>{children}</NuqsAdapter>
      </QueryClientProvider>
      <Toaster
        offset={toastOffset}
        mobileOffset={toastOffset}
        icons={{
          success: <CircleCheck className="text-success" />,
          error: <CircleAlert className="text-danger" />,
        }}
        toastOptions={{
          unstyled: true,
          classNames: {
            toast:
              "flex w-full items-center gap-2.5 rounded-lg border border-line-strong bg-raised px-3.5 py-3 font-sans text-sm text-ink shadow-lg",
            content: "min-w-0 flex-1",
            description: "text-muted",
            actionButton: buttonClass({ size: "sm" }),
            closeButton: buttonClass({ variant: "ghost", size: "icon", className: "order-1 -my-1 -me-1.5" }),
          },
        }}
      />
    </ThemeProvider>
  );
}
