import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "@/test/temporary-folder";

/** Lints a tree of files that each hold one import, and returns those that break a rule. */
function offenders(rule: string, imports: [file: string, specifier: string][]) {
  const root = temporaryFolder();
  for (const config of [".oxlintrc.json", "tsconfig.json"]) copyFileSync(config, join(root, config));
  for (const [file, specifier] of imports) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), `import { x } from "${specifier}";\nexport const y = x;\n`);
  }
  const { stdout } = spawnSync(resolve("node_modules/.bin/oxlint"), ["--format=json"], { cwd: root });
  const { diagnostics }: { diagnostics: { code: string; filename: string }[] } = JSON.parse(String(stdout));
  return imports.filter(([file]) =>
    diagnostics.some(({ code, filename }) => code.includes(rule) && filename === file),
  );
}

const inFiles = (pairs: string[][]) =>
  pairs.map(([folder, specifier], index): [string, string] => [`${folder}/file-${index}.ts`, specifier!]);

test("imports that run the right way pass", () => {
  const allowed = inFiles([
    ["app/inbox", "@/components/ui/button"],
    ["app/inbox", "@/lib/surfaces/web/session"],
    ["lib/surfaces/cli", "@/lib/surfaces/rest/create-api"],
    ["lib/surfaces/rest/routes", "@/lib/surfaces/rest/problem"],
    ["lib/surfaces/rest", "@/lib/domain/drafts/submit"],
    ["lib/domain/drafts", "@/lib/platform/database/open-database"],
    ["lib/domain/drafts", "./submit"],
    ["lib/domain/drafts", "../record/verb"],
    ["lib/platform", "@/lib/proof/tree"],
    ["lib/client", "@/lib/contract/draft"],
  ]);
  expect(offenders("no-restricted-imports", allowed)).toEqual([]);
});

test("imports that run the wrong way fail", () => {
  const forbidden = inFiles([
    ["app/inbox", "@/lib/surfaces/rest/problem"],
    ["lib/surfaces/web", "@/components/ui/button"],
    ["lib/surfaces/cli", "@/lib/surfaces/rest/problem"],
    ["lib/surfaces/cli", "../rest/problem"],
    ["lib/domain/drafts", "@/lib/surfaces/web/session"],
    ["lib/domain/drafts", "../../surfaces/web/session"],
    ["lib/domain", "../surfaces/web/session"],
    ["lib/domain/drafts", "next/headers"],
    ["lib/domain/drafts", "react"],
    ["lib/domain/drafts", "hono"],
    ["lib/domain/drafts", "@/test/database"],
    ["lib/platform", "@/lib/domain/drafts/submit"],
    ["lib/contract", "@/lib/platform/log"],
    ["lib/proof", "@/lib/domain/record/writer"],
    ["lib/client", "@/lib/platform/log"],
  ]);
  expect(offenders("no-restricted-imports", forbidden)).toEqual(forbidden);
});

test("a cycle fails, through the alias too", () => {
  const cycle: [string, string][] = [
    ["lib/domain/door/a.ts", "@/lib/domain/drafts/b"],
    ["lib/domain/drafts/b.ts", "./c"],
    ["lib/domain/drafts/c.ts", "@/lib/domain/door/a"],
  ];
  expect(offenders("no-cycle", cycle)).toEqual(cycle);
});
