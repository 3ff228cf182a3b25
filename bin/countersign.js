#!/usr/bin/env node
/// <reference types="node" />
process.env.NEXT_TELEMETRY_DISABLED = "1";
// The hook runs before every tool call of an agent, so it goes by the shortest way.
if (process.argv[2] === "hook") await import("../dist/client/package/hook.cjs");
else await import("../dist/main.js");
