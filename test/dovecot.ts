import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { userInfo } from "node:os";
import { join } from "node:path";
import { ImapFlow } from "imapflow";
import { expect, onTestFinished } from "vitest";
import { aptRecipes, findOnPath, installProgram, type Recipe } from "@/lib/platform/install-program";
import { temporaryFolder } from "./temporary-folder";

const PLACES = ["/usr/sbin", "/opt/homebrew/sbin", "/usr/local/sbin"].map((folder) =>
  join(folder, "dovecot"),
);
const [USER, PASSWORD] = ["desk", "open-sesame"];

function search(): string | undefined {
  return findOnPath("dovecot") ?? PLACES.find((path) => existsSync(path));
}

/** Debian starts a service when it installs one, and the tests want only the program. */
function withoutService(recipe: Recipe): Recipe {
  if (!existsSync("/run/systemd/system")) return recipe;
  const disable = ["disable", "--now", "dovecot.service", "dovecot.socket"];
  return [
    ...recipe,
    process.getuid?.() === 0 ? ["systemctl", ...disable] : ["sudo", "-n", "systemctl", ...disable],
  ];
}

async function findDovecot(): Promise<string> {
  if (!search())
    await installProgram("Dovecot", [
      ...aptRecipes("dovecot-imapd").map(withoutService),
      [["brew", "install", "dovecot"]],
    ]);
  return search() ?? "dovecot";
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Version 2.4 renamed these. */
function storageSettings(version: string, folder: string): string {
  if (version.startsWith("2.3")) {
    return `disable_plaintext_auth = no
      mail_location = maildir:${folder}/mail
      passdb {\n driver = static\n args = password=${PASSWORD}\n}
      userdb {\n driver = static\n args = home=${folder}\n}`;
  }
  return `dovecot_config_version = 2.4.0
    dovecot_storage_version = 2.4.0
    auth_allow_cleartext = yes
    mail_driver = maildir
    mail_path = ${folder}/mail
    mail_home = ${folder}
    passdb static {\n password = ${PASSWORD}\n}
    userdb static {\n}`;
}

/** A real IMAP server with one empty account, on loopback and never as root, until the test ends. */
export async function startDovecot() {
  const program = await findDovecot();
  const name = process.getuid?.() === 0 ? "nobody" : userInfo().username;
  const id = (flag: string) => execFileSync("id", [flag, name], { encoding: "utf8" }).trim();
  const [uid, gid] = [Number(id("-u")), Number(id("-g"))];
  const [folder, port] = [temporaryFolder(), await freePort()];
  chownSync(folder, uid, gid);
  writeFileSync(
    join(folder, "dovecot.conf"),
    `${storageSettings(execFileSync(program, ["--version"], { encoding: "utf8" }), folder)}
    base_dir = ${folder}/run
    state_dir = ${folder}/state
    log_path = ${folder}/log
    protocols = imap
    listen = 127.0.0.1
    ssl = no
    auth_failure_delay = 0
    default_login_user = ${name}
    default_internal_user = ${name}
    default_internal_group = ${id("-gn")}
    mail_uid = ${uid}
    mail_gid = ${gid}
    first_valid_uid = 1
    service anvil {\n chroot =\n unix_listener anvil-auth-penalty {\n mode = 0\n}\n}
    service imap-login {\n chroot =\n inet_listener imap {\n port = ${port}\n}\n inet_listener imaps {\n port = 0\n}\n}
    `,
    { mode: 0o644 },
  );
  const server = spawn(program, ["-F", "-c", join(folder, "dovecot.conf")], {
    uid,
    gid,
    stdio: ["ignore", 2, 2],
  });
  const ended = once(server, "exit");
  async function stop() {
    server.kill();
    await ended;
  }
  onTestFinished(stop);

  /** Acts on the account as its own user would. */
  async function asUser<T>(work: (client: ImapFlow) => Promise<T>): Promise<T> {
    const client = new ImapFlow({
      host: "127.0.0.1",
      port,
      secure: false,
      auth: { user: USER, pass: PASSWORD },
      logger: false,
    });
    client.on("error", () => {});
    try {
      await client.connect();
      return await work(client);
    } finally {
      client.close();
    }
  }
  await expect.poll(() => asUser((client) => client.mailboxCreate("Agents"))).toBeDefined();

  return {
    account: {
      host: "127.0.0.1",
      port,
      security: "none" as const,
      user: USER,
      password: PASSWORD,
      folder: "Agents",
    },
    asUser,
    stop,
    deliver: (at: Date, ...messages: string[]) =>
      asUser(async (client) => {
        for (const raw of messages) await client.append("Agents", raw, [], at);
      }),
  };
}
