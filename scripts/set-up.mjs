// Brings a checkout up to date, skipping what already is.
//   node scripts/set-up.mjs generate   packages and Prisma's client
//   node scripts/set-up.mjs build      those, the command in dist/ and the pages in .next/
import { rmSync } from "node:fs";
import { isInstalled, make, run } from "./steps.mjs";

const EVERY_STEP_READS = ["package-lock.json", "tsconfig.json", "scripts/set-up.mjs"];

if (!isInstalled()) {
  console.error("Installing packages…");
  // No package needs its install script, and ours would start this one again.
  run("npm", ["install", "--no-save", "--ignore-scripts", "--include=dev", "--loglevel=error"]);
}

await make(
  "lib/platform/database/generated",
  [...EVERY_STEP_READS, "prisma/schema.prisma", "prisma/models"],
  () =>
    // Generating never runs the native schema engine, but Prisma downloads it unless this names some file.
    run("prisma", ["generate", "--no-hints"], { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath }),
);

if (process.argv[2] === "build") {
  await make("dist", [...EVERY_STEP_READS, "package.json", "lib", "scripts/build-client.mjs"], () => {
    rmSync("dist", { recursive: true, force: true });
    run("esbuild", [
      "lib/surfaces/cli/main.ts",
      "--outdir=dist",
      "--bundle",
      "--packages=external",
      "--platform=node",
      "--target=node20.19",
      "--format=esm",
      // Each command is imported when it is called, so a quick one never loads the server.
      "--splitting",
      "--sourcemap",
      "--log-level=warning",
    ]);
    run(process.execPath, ["scripts/build-client.mjs"]);
  });

  const pagesRead = ["app", "components", "lib", "next.config.ts", "scripts/compile-styles.cjs", "proxy.ts"];
  await make(".next", [...EVERY_STEP_READS, ...pagesRead], () =>
    run("next", ["build"], { NODE_ENV: "production" }),
  );
}
