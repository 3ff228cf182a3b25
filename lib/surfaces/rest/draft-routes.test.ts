import { createHash } from "node:crypto";
import { describe, expect, test, vi } from "vitest";
import { HOUR } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import { revokeKey } from "@/lib/domain/directory/revoke-key";
import { perform } from "@/lib/domain/record/perform";
import { canonicalJson } from "@/lib/proof/canonical";
import { serveApi } from "@/test/api";
import { apiCaller } from "@/test/call-api";
import { email, payment, tool } from "@/test/company";
import { startSmtpServer } from "@/test/smtp-server";
import { createWorld } from "@/test/world";

async function setUp(options?: Parameters<typeof createWorld>[0]) {
  const world = await createWorld(options);
  const origin = await serveApi(world.app);
  return {
    world,
    origin,
    desk: apiCaller(origin, world.keys.desk),
    ledger: apiCaller(origin, world.keys.ledger),
  };
}

describe("submitting", () => {
  test("each kind waits for its scope, under a hash that anyone can recompute", async () => {
    const { desk } = await setUp();
    const sms = { kind: "message", channel: "sms", to: "07700 900999", text: "Your order is ready." };
    const answers = [];
    for (const payload of [email(), sms, payment(), tool()]) answers.push(await desk("/drafts", { payload }));

    expect(answers.map(({ status, body }) => [status, body.state, body.scopes])).toEqual([
      [201, "waiting", ["correspondence"]],
      [201, "waiting", ["correspondence"]],
      [201, "waiting", ["spend"]],
      [201, "waiting", ["owner"]],
    ]);
    for (const { body } of answers) {
      const bytes = canonicalJson({ payload: body.payload, salt: body.salt });
      expect(body.payloadHash).toBe(createHash("sha256").update(bytes).digest("hex"));
    }
    expect(answers[0]!.body.payload.from).toEqual({ name: "desk", address: "desk@harbour.example" });
    expect(answers[1]!.body.payload.to).toBe("+447700900999");
  });

  test("a refusal by the Door is still a 201", async () => {
    const { desk } = await setUp();
    const { status, body } = await desk("/drafts", { payload: email({ bcc: ["Gone+news@Reader.example"] }) });
    expect([status, body.state, body.retryAt]).toEqual([201, "refused", null]);
    expect(body.verdicts).toContainEqual(expect.objectContaining({ rule: "suppression", outcome: "refuse" }));
  });

  test("an idempotency key gives one draft, for that agent and that content", async () => {
    const { desk, ledger } = await setUp();
    const keyed = { headers: { "idempotency-key": "order-7" } };
    const answers = await Promise.all(
      Array.from({ length: 10 }, () => desk("/drafts", { payload: email() }, keyed)),
    );
    expect(new Set(answers.map(({ status, body }) => `${status} ${body.id}`))).toEqual(
      new Set([`201 ${answers[0]!.body.id}`]),
    );
    expect((await desk("/drafts", { payload: email({ subject: "Other" }) }, keyed)).status).toBe(422);
    expect((await ledger("/drafts", { payload: email() }, keyed)).body.id).not.toBe(answers[0]!.body.id);
  });

  test("400, 401, 403 and 404 are kept apart, as problem documents", async () => {
    const { world, origin, desk, ledger } = await setUp();
    const { body: draft } = await desk("/drafts", { payload: email() });
    const answers = [
      await desk("/drafts", "{not json"),
      await apiCaller(origin, undefined)("/drafts", "{not json"),
      await apiCaller(origin, "cs_wrong")("/drafts", { payload: email() }),
      await ledger("/drafts", { payload: tool() }),
      await desk(`/drafts/${draft.id}/approve`, {}),
      await ledger(`/drafts/${draft.id}`),
      await ledger(`/drafts/${draft.id}/cancel`, {}),
    ];
    expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
      "400 invalid",
      "401 unauthenticated",
      "401 unauthenticated",
      "403 forbidden",
      "403 forbidden",
      "404 not_found",
      "404 not_found",
    ]);
    expect(new Set(answers.map(({ headers }) => headers.get("content-type")))).toEqual(
      new Set(["application/problem+json"]),
    );
    expect(await world.leaves({ type: "access.denied" })).toMatchObject([
      { facts: { attempt: "submit a draft" } },
      { facts: { attempt: "approve a draft" }, draft: draft.id },
      { facts: { attempt: "cancel a draft" }, draft: draft.id },
    ]);
  });

  test("what cannot be hashed as it was meant, or is past a limit, is refused by name", async () => {
    const { world, desk } = await setUp();
    const file = (size: number) => ({
      name: "a.bin",
      type: "application/zip",
      content: Buffer.alloc(size).toString("base64"),
    });
    const cases: [unknown, number, RegExp][] = [
      [{ payload: email({ from: "odile@harbour.example" }) }, 400, /from/],
      [{ payload: email(), urgent: true }, 400, /urgent/],
      [{ payload: email({ to: ["a@x.example, b@x.example"] }) }, 400, /one plain e-mail address/],
      [{ payload: email({ subject: "Hi\r\nBcc: x@x.example" }) }, 400, /one line/],
      ['{"payload":{"kind":"tool","name":"x","arguments":{"n":9007199254740993}}}', 400, /9007199254740993/],
      [
        `{"payload":{"kind":"tool","name":"x","arguments":{"a":${"[".repeat(70)}${"]".repeat(70)}}}}`,
        400,
        /64/,
      ],
      [{ payload: payment({ amount: "0.00" }) }, 400, /above zero/],
      [{ payload: payment({ amount: "-5" }) }, 400, /above zero/],
      [{ payload: payment({ amount: "1.5", currency: "JPY" }) }, 400, /decimal places/],
      [{ payload: email(), expiresAt: "2020-01-01T00:00:00Z" }, 400, /passed/],
      [{ payload: email(), inReplyTo: "msg_none" }, 400, /inReplyTo/],
      [{ payload: email({ text: "é".repeat(260_000) }) }, 413, /500 KB/],
      [{ payload: tool("x", { text: "a".repeat(520_000) }) }, 413, /500 KB/],
      [
        { payload: email({ cc: Array.from({ length: 50 }, (_, i) => `p${i}@x.example`) }) },
        413,
        /50 recipients/,
      ],
      [
        { payload: email(), evidence: Array.from({ length: 101 }, () => ({ source: "s", quote: "q" })) },
        413,
        /100 evidence/,
      ],
      [{ payload: email({ attachments: [file(20 * 2 ** 20 + 1)] }) }, 413, /20 MB/],
      [{ payload: email({ attachments: [file(23 * 2 ** 20)] }) }, 413, /30 MB/],
    ];
    for (const [body, status, detail] of cases) {
      const answer = await desk("/drafts", body);
      expect([answer.status, answer.body.detail]).toEqual([status, expect.stringMatching(detail)]);
    }
    expect(await world.app.db.draft.count()).toBe(0);
  });

  test("an agent's rate and its share of the inbox are limited", async () => {
    const { world, desk } = await setUp({
      company: { register: { draftsPerAgentPerMinute: 3, waitingPerAgent: 2 } },
    });
    const statuses = [];
    for (const name of ["a", "b", "c", "find_order", "find_order"]) {
      statuses.push((await desk("/drafts", { payload: tool(name) })).status);
    }
    expect(statuses).toEqual([201, 201, 429, 201, 429]);
    world.clock.advance(60_000);
    expect((await desk("/drafts", { payload: tool("find_order") })).status).toBe(201);
  });
});

describe("after submitting", () => {
  test("an approved tool is claimed once, with its hash, and then reported", async () => {
    const { world, desk } = await setUp();
    const { body: draft } = await desk("/drafts", { payload: tool() });
    const claim = (payloadHash = draft.payloadHash) => desk(`/drafts/${draft.id}/claim`, { payloadHash });
    expect((await claim()).status).toBe(409);

    const waiting = desk(`/drafts/${draft.id}?wait=30`);
    await world.approve(draft);
    expect((await waiting).body).toMatchObject({ state: "cleared", next: "claim", clearedBy: "person" });
    expect((await claim("0".repeat(64))).status).toBe(409);
    const claims = await Promise.all(Array.from({ length: 10 }, () => claim()));
    expect(claims.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(claims.filter(({ status }) => status === 409)).toHaveLength(9);

    const report = (outcome: string) => desk(`/drafts/${draft.id}/report`, { outcome, reference: "N-1" });
    expect((await report("done")).body).toMatchObject({ state: "done", confirmedBy: "agent", receipt: null });
    expect([(await report("done")).status, (await report("failed")).status]).toEqual([200, 409]);
  });

  test("a key that is revoked during a wait hears no news", async () => {
    const { world, desk } = await setUp();
    const { body: draft } = await desk("/drafts", { payload: tool() });
    const listening = [vi.spyOn(world.app.feed, "onDraft"), vi.spyOn(world.app.feed, "onEntry")];
    const waits = [desk(`/drafts/${draft.id}?wait=30`), desk("/messages?wait=3")];
    await expect.poll(() => listening.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
    const { id: keyId } = await world.app.db.agentKey.findFirstOrThrow({
      where: { hash: createHash("sha256").update(world.keys.desk!).digest("hex") },
    });
    must(await perform(world.app, revokeKey, world.as("odile"), { keyId }));
    await world.approve(draft);
    expect((await Promise.all(waits)).map(({ status }) => status)).toEqual([401, 401]);
  });

  test("a revision voids the approval, and waits again even if it could have gone alone", async () => {
    const { world, desk } = await setUp();
    const { body: first } = await desk("/drafts", { payload: tool() });
    await world.approve(first);
    const { body: second } = await desk(`/drafts/${first.id}/revisions`, { payload: tool("find_order") });
    expect(second).toMatchObject({ state: "waiting", revision: 2, clearedBy: null });
    for (const { payloadHash } of [first, second]) {
      expect((await desk(`/drafts/${first.id}/claim`, { payloadHash })).status).toBe(409);
    }
    expect(await world.approve(first)).toMatchObject({ code: "stale" });
    expect(await world.app.db.approval.findMany()).toMatchObject([{ voidedAt: expect.any(Date) }]);
  });

  test("mail leaves once, exactly as approved, and cannot be claimed", async () => {
    const smtp = await startSmtpServer();
    const { world, desk } = await setUp({ smtpUrl: smtp.url });
    const attachments = [{ name: "proof.txt", type: "text/plain", content: btoa("page one") }];
    const { body: draft } = await desk("/drafts", {
      payload: email({ attachments, bcc: ["stan@harbour.example"] }),
    });
    await world.approve(draft, "carl");
    expect((await desk(`/drafts/${draft.id}/claim`, { payloadHash: draft.payloadHash })).status).toBe(409);
    await Promise.all([world.catchUp(), world.catchUp()]);
    await smtp.close();

    expect(smtp.received).toHaveLength(1);
    const [mail] = smtp.received;
    expect(mail!.envelope).toEqual({
      from: "desk@harbour.example",
      to: ["clara@reader.example", "stan@harbour.example"],
    });
    expect(mail!.text!.trim()).toBe(email().text);
    expect(Buffer.from(mail!.attachments[0]!.content as ArrayBuffer).toString()).toBe("page one");
    const { body } = await desk(`/drafts/${draft.id}`);
    expect(body).toMatchObject({
      state: "done",
      confirmedBy: "receipt",
      receipt: { reply: expect.stringMatching(/^250/) },
    });
    expect((await world.leaves({ draftId: draft.id })).map(({ type }) => type)).toEqual([
      "draft.submitted",
      "draft.approved",
      "draft.released",
      "draft.done",
    ]);
  });

  test("with no mail server, mail goes to the outbox and says that it was not delivered", async () => {
    const { world, desk } = await setUp();
    const draft = await world.submit(email({ to: ["stan@harbour.example"] }));
    await world.catchUp();
    const { body } = await desk(`/drafts/${draft.id}`);
    expect(body).toMatchObject({ state: "done", clearedBy: "register", confirmedBy: "outbox" });
    expect(body.stateReason).toMatch(/not delivered/);
  });

  test("the clock ends a wait, an approval and an unreported claim", async () => {
    const { world, desk } = await setUp();
    const [waiting, approved, claimed] = [
      await world.submit(tool()),
      await world.submit(tool()),
      await world.submit(tool("find_order")),
    ];
    await world.approve(approved);
    await desk(`/drafts/${claimed.id}/claim`, { payloadHash: claimed.payloadHash });
    world.clock.advance(24 * HOUR);
    expect((await desk(`/drafts/${approved.id}/claim`, { payloadHash: approved.payloadHash })).status).toBe(
      409,
    );
    world.clock.advance(48 * HOUR);
    expect(await world.approve(waiting)).toMatchObject({ code: "wrong_state", message: "It has expired." });

    await world.catchUp();
    const states = await Promise.all(
      [waiting, approved, claimed].map(async ({ id }) => (await world.draft(id)).state),
    );
    expect(states).toEqual(["expired", "expired", "unknown"]);
    expect(await world.leaves({ type: "draft.expired" })).toMatchObject([
      { actor: "system" },
      { actor: "system" },
    ]);
  });

  test("a cancelled draft stays cancelled", async () => {
    const { world, desk } = await setUp();
    const draft = await world.submit(email());
    expect((await desk(`/drafts/${draft.id}/cancel`, undefined, { method: "POST" })).body.state).toBe(
      "cancelled",
    );
    expect((await desk(`/drafts/${draft.id}/revisions`, { payload: email() })).status).toBe(409);
    expect(await world.approve(draft)).toMatchObject({ code: "wrong_state" });
  });
});
