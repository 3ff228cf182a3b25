#!/usr/bin/env node
/// <reference types="node" />
process.env.NEXT_TELEMETRY_DISABLED = "1";
// The hook runs before every tool call of an agent, so it goes by the shortest way.
await(process.argv[2] === "hook" ? import("../dist/client/package/hook.cjs") : import("../dist/main.js"));
