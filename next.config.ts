import type { NextConfig } from "next";

const config: NextConfig = {
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  // Types are a check of their own; leaving them out here shortens everybody's first start.
  typescript: { ignoreBuildErrors: true },
  // Next reaches these through symlinks unless it bundles them, and `npm pack` drops symlinks.
  transpilePackages: ["@prisma/client", "pg", "postcss"],
  images: { unoptimized: true },
  // See components/shell/style-sheet.tsx.
  turbopack: { rules: { "globals.css": { loaders: ["./scripts/compile-styles.cjs"], type: "text" } } },
  experimental: {
    // A page is loaded when it is first asked for, so a server starts sooner and holds only what is used.
    preloadEntriesOnStart: false,
    serverActions: { bodySizeLimit: "30mb" },
    // The fonts' few rules. On a slow phone, fetching them would hold back the first paint for most of a second.
    inlineCss: true,
  },
};

export default config;
