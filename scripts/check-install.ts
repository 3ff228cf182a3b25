// npm run check:install [pack|git]: installs outside the checkout, and runs the main job with what was installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findPackageRoot } from "@/lib/platform/package-root";
import { apiCaller } from "@/test/call-api";
import { freePort, runCommand, startServer } from "@/test/command";
import { email, testCompany } from "@/test/company";
import { pressSignIn, serverAction } from "@/test/plain-person";
import { startSmtpServer } from "@/test/smtp-server";

const root = findPackageRoot();

function npm(cwd: string, ...args: string[]): string {
  return execFileSync("npm", [...args, "--loglevel=error"], {
    cwd,
    encoding: "utf8",
    stdio: ["ignore", "pipe", 2],
  });
}

/** Each gives what `npm install` is asked for. Git sees only what is committed. */
const SOURCES: Record<string, (folder: string) => string> = {
  pack: (folder) => join(folder, npm(root, "pack", "--pack-destination", folder).trim().split("\n").at(-1)!),
  git: () => `git+${pathToFileURL(root).href}`,
};

async function runMainJob(project: string): Promise<void> {
  const bin = join(project, "node_modules", ".bin", "countersign");
  const smtp = await startSmtpServer();
  const env = { COUNTERSIGN_DATA: join(project, "data"), SMTP_URL: smtp.url, PORT: String(await freePort()) };
  async function command(...args: string[]): Promise<string> {
    const { code, stdout, stderr } = await runCommand(args, env, bin);
    assert.equal(code, 0, `countersign ${args[0]} failed:\n${stdout}${stderr}`);
    return stdout.trim();
  }

  writeFileSync("company.json", JSON.stringify(testCompany()));
  const { keys } = JSON.parse(await command("init", "company.json")) as { keys: { desk: string } };
  const server = await startServer(env, ["start"], bin);
  try {
    const api = apiCaller(server.url, keys.desk);
    const submitted = await api("/drafts", { payload: email() });
    const { id, state, revision, payloadHash } = submitted.body as Record<string, string>;
    assert.equal(state, "waiting");

    const { cookie } = await pressSignIn(server.url, await command("sign-in", "odile@harbour.example"));
    const page = `${server.url}/inbox/${id}`;
    const html = await (await fetch(page, { headers: { cookie } })).text();
    assert.ok(html.includes(email().subject), "The draft's page does not show it");
    for (const asset of new Set(html.match(/\/_next\/static\/[^"\\)]+/g)))
      assert.ok((await fetch(server.url + asset, { method: "HEAD" })).ok, `${asset} is missing`);

    const approve = serverAction("decisions.approve", join(project, "node_modules", "countersign"));
    await approve(page, { cookie, origin: server.url }, { draftId: id, revision, payloadHash });
    assert.equal(((await api(`/drafts/${id}?wait=30`)).body as { state: string }).state, "done");
    assert.equal(smtp.received.filter(({ subject }) => subject === email().subject).length, 1);

    console.log(await command("doctor"));
    await command("export", "export");
    console.log(await command("verify", "export"));
    assert.equal(await server.stop(), 0);
  } catch (error) {
    console.error(server.output());
    throw error;
  } finally {
    await Promise.all([server.stop(), smtp.close()]);
  }
}

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(SOURCES)) {
  const source = SOURCES[name];
  assert.ok(source, `There is no source named ${name}. Choose pack or git.`);
  const folder = mkdtempSync(join(tmpdir(), "countersign-install-"));
  try {
    const project = join(folder, "project");
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    console.log(
      npm(project, "install", "--no-audit", "--no-fund", "--prefer-offline", source(folder)).trim(),
    );
    process.chdir(project);
    await runMainJob(project);
    console.log(`Installed from ${name}, it runs the main job.`);
  } finally {
    process.chdir(root);
    rmSync(folder, { recursive: true, force: true });
  }
}
