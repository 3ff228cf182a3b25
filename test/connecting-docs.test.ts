// Follows the manual as a new developer would: in an empty project, with the built package, against a real server.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { WAYS } from "@/components/connect/snippets";
import { must } from "@/lib/contract/outcome";
import { type AgentWorld, createAgentWorld } from "./agent-world";
import { connectMcp } from "./mcp-clients";
import { temporaryFolder } from "./temporary-folder";

const SNIPPETS = ["developers", "hook", "mcp"].flatMap((page) =>
  [...readFileSync(`docs/${page}.md`, "utf8").matchAll(/^```(\w*)\n(.*?)\n```$/gms)].map(
    ([, language, code]) => ({
      language: language!,
      code: code!,
    }),
  ),
);

/** What each snippet of the manual prints, or for MCP offers, in order. */
const EXPECTED = [
  /"state":"waiting"/,
  /added 1 package/,
  /^Refunded A-1042/,
  /tool-result.*Refunded A-1042/,
  /"text":"Refunded A-1042"/,
  /^Refunded A-1042/,
  /^done/,
  /^Refunded A-1042/,
  /The hook is in/,
  /word is set.*The hook is in/s,
  /submit_draft/,
];

/** The frameworks are one folder up, where Node finds them and npm leaves them be. */
function emptyProject(world: AgentWorld) {
  const home = temporaryFolder();
  const cwd = join(home, "project");
  mkdirSync(cwd);
  symlinkSync(resolve("node_modules"), join(home, "node_modules"));
  cpSync("test/own-code", cwd, { recursive: true });
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  const quiet = { npm_config_audit: "false", npm_config_update_notifier: "false" };
  // npm asks the registry about the optional frameworks, so it must trust whom this machine trusts.
  const { PATH, NODE_EXTRA_CA_CERTS } = process.env;
  const env = { PATH, NODE_EXTRA_CA_CERTS, HOME: home, NODE_ENV: "test" as const, ...quiet, ...world.env };
  const run = async (file: string, ...args: string[]) =>
    (
      await promisify(execFile)(file, args, { cwd, env }).catch((error) =>
        Promise.reject(new Error(error.message + error.stdout)),
      )
    ).stdout;
  return { cwd, run };
}

/** Plays the owner, who approves everything, and the worker. */
async function whileApproving(world: AgentWorld, running: Promise<string>) {
  const pause = () => new Promise<undefined>((done) => setTimeout(done, 50));
  for (;;) {
    const output = await Promise.race([running, pause()]);
    if (output !== undefined) return output;
    for (const draft of await world.app.db.draft.findMany({ where: { state: "waiting" } })) {
      must(await world.approve(await world.draft(draft.id)));
    }
    await world.catchUp();
  }
}

test("the screen's snippets are the manual's", () => {
  const inManual = SNIPPETS.map(({ code }) => code);
  for (const { code } of WAYS.flatMap(({ snippets }) => snippets)) expect(inManual).toContain(code);
});

test(
  "every snippet runs and type-checks, with a package that is under 1 MB",
  { timeout: 180_000 },
  async () => {
    const world = await createAgentWorld();
    const { cwd, run } = emptyProject(world);

    async function follow({ language, code }: (typeof SNIPPETS)[number], index: number) {
      if (language === "sh") return run("sh", "-ec", code);
      if (language === "json") {
        const filled = code.replace(/\$\{(\w+)\}/g, (_, name: keyof typeof world.env) => world.env[name]);
        const { url, headers } = JSON.parse(filled).mcpServers.countersign;
        return JSON.stringify(
          await (await connectMcp(url, headers.Authorization.replace("Bearer ", ""))).tools(),
        );
      }
      writeFileSync(join(cwd, `snippet-${index}.ts`), code);
      return run(resolve("node_modules/.bin/tsx"), `snippet-${index}.ts`);
    }
    expect(SNIPPETS).toHaveLength(EXPECTED.length);
    for (const [index, snippet] of SNIPPETS.entries()) {
      expect(await whileApproving(world, follow(snippet, index)), snippet.code).toMatch(EXPECTED[index]!);
    }
    expect(await world.states()).toEqual(["cleared", "done", "done", "done", "done", "done"]);

    // If the package's types had decayed to `any`, this expected error would be missing.
    const mistake = '// @ts-expect-error\nawait new Countersign().submit({ payload: { kind: "fax" } });';
    writeFileSync(join(cwd, "mistake.ts"), `import { Countersign } from "countersign-client";\n${mistake}`);
    const compilerOptions = {
      strict: true,
      noEmit: true,
      skipLibCheck: true,
      module: "nodenext",
      types: ["node"],
    };
    writeFileSync(join(cwd, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    await run(resolve("node_modules/.bin/tsc"));

    await expect(run("npx", "--no-install", "countersign-client", "verify", ".")).rejects.toThrow(
      /Not verified/,
    );

    const installed = join(cwd, "node_modules");
    const files = readdirSync(installed, { recursive: true, encoding: "utf8" }).map((file) =>
      statSync(join(installed, file)),
    );
    expect(files.reduce((bytes, file) => bytes + (file.isFile() ? file.size : 0), 0)).toBeLessThan(1_000_000);
  },
);
