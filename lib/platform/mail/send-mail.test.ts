import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { sampleMail as mail } from "@/test/smtp-sample";
import { startSmtpServer, type SmtpFault, type SmtpServerOptions } from "@/test/smtp-server";
import { checkMailServer, sendMail } from "./send-mail";

const login = { user: "mailer@acme.example", pass: "p@ss/w#rd%?" };

async function start(options?: SmtpServerOptions) {
  const server = await startSmtpServer(options);
  onTestFinished(server.close);
  return server;
}

const setups = ([undefined, "starttls", "implicit"] as const).flatMap((tls) =>
  [true, false].map((pipelining) => ({ tls, pipelining })),
);

describe.each(setups)("TLS $tls, pipelining $pipelining", (setup) => {
  async function attempt(fault: SmtpFault) {
    const server = await startSmtpServer({ ...setup, login, fault });
    const result = await sendMail(server.url, mail, { ca: server.ca, timeoutMs: 10_000 });
    await server.close();
    return [fault.at, fault.does, result.outcome, server.received.length];
  }
  const early: SmtpFault["at"][] = ["greeting", "EHLO", "AUTH", "MAIL", "RCPT", "DATA"];
  if (setup.tls === "starttls") early.push("STARTTLS");

  test("delivers, with blind copies in the envelope only", async () => {
    const server = await start({ ...setup, login });
    const copies = { cc: ["bo@client.example"], bcc: ["hidden@acme.example", "ana@client.example"] };
    const everyone = ["ana@client.example", "bo@client.example", "hidden@acme.example"];
    expect(await sendMail(server.url, { ...mail, ...copies }, { ca: server.ca })).toEqual({
      outcome: "sent",
      reply: "250 Queued as 1",
      accepted: everyone,
      rejected: [],
    });
    expect(server.received).toMatchObject([
      { envelope: { from: mail.from.address, to: everyone }, text: mail.text, secure: !!setup.tls },
    ]);
    expect(server.received[0]!.raw.toString()).not.toContain("hidden");
  });

  test("a close or a refusal before the message leaves nothing", async () => {
    for (const at of early) {
      for (const does of ["close", 421, 451, 554] as const) {
        expect(await attempt({ at, does })).toEqual([at, does, does === 554 ? "refused" : "unsent", 0]);
      }
    }
  });

  test.each([
    ["close", "unknown", 1],
    [421, "unknown", 0],
    [354, "unknown", 0],
    [451, "unsent", 0],
    [554, "refused", 0],
  ] as const)("%s after the message is %s", async (does, outcome, kept) => {
    expect(await attempt({ at: "end", does })).toEqual(["end", does, outcome, kept]);
  });

  test("a partly refused list is sent once, and names who was left out", async () => {
    const server = await start({
      ...setup,
      refuse: { "gone@client.example": 550, "full@client.example": 452 },
    });
    const to = ["gone@client.example", "ana@client.example", "full@client.example"];
    expect(await sendMail(server.url, { ...mail, to }, { ca: server.ca })).toMatchObject({
      outcome: "sent",
      accepted: ["ana@client.example"],
      rejected: [
        { address: "gone@client.example", reply: "550 Not this recipient" },
        { address: "full@client.example", reply: "452 Not this recipient" },
      ],
    });
    expect(server.received.map(({ envelope }) => envelope.to)).toEqual([["ana@client.example"]]);
  });

  test("a wholly refused list may be retried if anyone was only deferred", async () => {
    const server = await start({
      ...setup,
      refuse: { "gone@client.example": 550, "full@client.example": 452 },
    });
    const to = ["full@client.example", "gone@client.example"];
    expect(await sendMail(server.url, { ...mail, to }, { ca: server.ca })).toMatchObject({
      outcome: "unsent",
      reason: expect.stringContaining("gone@client.example: 550"),
    });
  });
});

test("a hang is unsent before the message and unknown after it", async () => {
  const stages = ["greeting", "EHLO", "STARTTLS", "AUTH", "MAIL", "RCPT", "DATA", "end"] as const;
  const cases = setups.flatMap((setup) =>
    stages.filter((at) => at !== "STARTTLS" || setup.tls === "starttls").map((at) => ({ ...setup, at })),
  );
  const servers = await Promise.all(
    cases.map(({ at, ...setup }) => start({ ...setup, login, fault: { at, does: "hang" } })),
  );
  // The deadline passes only once every server has reached its stage, however slow the machine.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const attempts = servers.map((server) => sendMail(server.url, mail, { ca: server.ca, timeoutMs: 50 }));
  while (servers.some((server) => server.struck.length === 0)) await sleep(5);
  vi.advanceTimersByTime(50);

  const results = await Promise.all(attempts);
  expect(results).toEqual(
    cases.map(({ at }) => ({
      outcome: at === "end" ? "unknown" : "unsent",
      reason: expect.stringContaining("did not answer in time"),
    })),
  );
  expect(servers.map(({ received }) => received.length)).toEqual(
    cases.map(({ at }) => (at === "end" ? 1 : 0)),
  );
});

test("a connection lost part of the way through a large message is unsent", async () => {
  const server = await start({ fault: { at: "body", does: "close" } });
  const attachments = [{ name: "big.bin", type: "application/octet-stream", content: new Uint8Array(15e6) }];
  expect(await sendMail(server.url, { ...mail, attachments })).toMatchObject({ outcome: "unsent" });
  expect(server.received).toEqual([]);
});

test("a message past the server's size is refused", async () => {
  const server = await start({ maxBytes: 100 });
  expect(await sendMail(server.url, mail)).toEqual({
    outcome: "refused",
    reason: expect.stringContaining("this large"),
  });
});

test("a server that is down is unsent", async () => {
  const server = await startSmtpServer();
  await server.close();
  expect(await sendMail(server.url, mail)).toEqual({
    outcome: "unsent",
    reason: expect.stringContaining("not accepting connections"),
  });
});

test("the receipt names an international recipient as given", async () => {
  const server = await start();
  const to = ["jörg@bücher.example"];
  expect(await sendMail(server.url, { ...mail, to })).toMatchObject({ outcome: "sent", accepted: to });
});

test.each([
  "ana@client.example, eve@evil.example",
  "ana@client.example>\r\nRCPT TO:<eve@evil.example",
  "Ana <eve@evil.example>",
  "ana@client.example/evil.example",
  "ana",
  "",
])("refuses the recipient %j without connecting", async (address) => {
  const server = await start();
  expect(await sendMail(server.url, { ...mail, bcc: [address] })).toMatchObject({ outcome: "refused" });
  expect(server.commands).toEqual([]);
});

describe("passwords and certificates", () => {
  test("a wrong password is not repeated, though the server quotes it", async () => {
    const server = await start({ login });
    const result = await sendMail(server.url.replace("p%40ss", "guess"), mail);
    expect(result).toEqual({
      outcome: "refused",
      reason: expect.stringContaining("Wrong password [password]"),
    });
  });

  test.each([undefined, "starttls", "implicit"] as const)(
    "where TLS is required, no password goes to an unverified server (%s)",
    async (tls) => {
      const server = await start({ tls, login });
      expect(await sendMail(`${server.url}?requireTLS=true`, mail)).toMatchObject({
        reason: expect.stringMatching(tls ? /certificate that is not trusted/ : /refused to encrypt/),
      });
      expect(server.commands.filter((line) => /^(AUTH|MAIL)/.test(line))).toEqual([]);
    },
  );

  test("a local relay's self-signed certificate is no obstacle", async () => {
    const server = await start({ tls: "starttls", login });
    expect(await sendMail(server.url, mail)).toMatchObject({ outcome: "sent" });
  });

  test("checking a server signs in and sends nothing", async () => {
    const server = await start({ tls: "implicit", login });
    expect(await checkMailServer(server.url, { ca: server.ca })).toEqual({ ok: true, encrypted: true });
    expect(await checkMailServer(server.url.replace("p%40ss", "guess"), { ca: server.ca })).toMatchObject({
      ok: false,
      reason: expect.stringContaining("user name and password"),
    });
    expect(await checkMailServer("nonsense")).toMatchObject({ ok: false });
    expect(server.commands.filter((line) => line.startsWith("MAIL"))).toEqual([]);
  });
});
