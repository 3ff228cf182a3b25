import { GeistSans } from "geist/font/sans";
import type { Metadata, Viewport } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { Providers } from "@/components/shell/providers";
import { StyleSheet } from "@/components/shell/style-sheet";
// As plain CSS, the mono font is not preloaded: only a page that uses it fetches it.
import "geist/css/mono.css";

export const metadata: Metadata = {
  title: { default: "Countersign", template: "%s · Countersign" },
  description: "The approval gate for your company's AI agents.",
  robots: { index: false, follow: false },
  formatDetection: { telephone: false, email: false, address: false },
  appleWebApp: { title: "Countersign", statusBarStyle: "default" },
};

export const viewport: Viewport = {
  viewportFit: "cover",
  interactiveWidget: "resizes-content",
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#f6f5f1" },
    { media: "(prefers-color-scheme: dark)", color: "#0f1013" },
  ],
};

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  return (
    // The theme script sets `data-theme` before React hydrates.
    <html lang="en-GB" className={GeistSans.variable} suppressHydrationWarning>
      <body>
        <StyleSheet />
        <Providers nonce={nonce}>{children}</Providers>
      </body>
    </html>
  );
}
