import { run } from "./steps.mjs";

// Generating never runs the native schema engine, but Prisma downloads it unless this names some file.
run("prisma", ["generate", "--no-hints"], { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath });
