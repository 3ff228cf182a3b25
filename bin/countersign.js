#!/usr/bin/env node
/// <reference types="node" />
process.env.NEXT_TELEMETRY_DISABLED = "1";
await import("../dist/main.js");
