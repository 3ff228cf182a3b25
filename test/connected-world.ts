import { onTestFinished } from "vitest";
import type { z } from "zod";
import type { Proposal } from "@/lib/contract/draft";
import { SECOND } from "@/lib/contract/duration";
import { must } from "@/lib/contract/outcome";
import type { RegisterEdit } from "@/lib/contract/register-edit";
import { type Network, realNetwork } from "@/lib/domain/connectors/network";
import { saveWebhook } from "@/lib/domain/connectors/save-webhook";
import { dispatchDue } from "@/lib/domain/dispatch/dispatch-draft";
import { expireOverdue } from "@/lib/domain/drafts/sweeps";
import { perform } from "@/lib/domain/record/perform";
import { changeRegister } from "@/lib/domain/register/change-register";
import { readRegister } from "@/lib/domain/register/current-register";
import { type CompanyInput, payment } from "./company";
import { type SmtpServerOptions, startSmtpServer } from "./smtp-server";
import { startWebhookReceiver, type WebhookReceiverOptions } from "./webhook-receiver";
import { createWorld, type World } from "./world";

/** The real transports, but quick to give up on a server that hangs. */
export const impatient: Network = {
  deliver: (app, consignment) => realNetwork.deliver(app, { ...consignment, timeoutMs: 400 }),
  lookUp: (app, consignment) => realNetwork.lookUp(app, { ...consignment, timeoutMs: 400 }),
};

export function withDispatch(world: World) {
  const { app, clock } = world;

  async function step(network = realNetwork) {
    await expireOverdue(app);
    await dispatchDue(app, network);
  }

  return {
    ...world,
    step,
    async approved(
      payload: Proposal["payload"] = payment(),
      beside: Omit<Proposal, "payload"> = {},
      agent = "desk",
    ) {
      return must(await world.approve(await world.submit(payload, beside, agent))).draft;
    },
    /** Moves the clock from one due time to the next, until the draft has stopped. */
    async runOut(id: string, network = realNetwork) {
      for (;;) {
        await step(network);
        const draft = await world.draft(id);
        if (draft.state !== "sending" && draft.state !== "cleared") return draft;
        const next = Math.min(draft.leaveAt?.getTime() ?? Infinity, draft.expiresAt.getTime());
        clock.set(new Date(Math.max(next, clock.now().getTime() + SECOND)));
      }
    },
    async editRegister(edit: RegisterEdit) {
      const { version } = await readRegister(app.read());
      must(await perform(app, changeRegister, world.as("odile"), { version, ...edit }));
    },
    attempts: async (id: string) =>
      (await app.db.attempt.findMany({ where: { id: { startsWith: id } }, orderBy: { id: "asc" } })).map(
        ({ outcome }) => outcome,
      ),
    parked: async () => (await app.db.parked.findMany()).map(({ id }) => id),
    alarms: async () => (await app.db.alarm.findMany()).map(({ title }) => title),
  };
}

export async function receiverForThisTest(options?: WebhookReceiverOptions) {
  const receiver = await startWebhookReceiver(options);
  onTestFinished(receiver.close);
  return receiver;
}

type Options = {
  receiver?: WebhookReceiverOptions;
  connector?: Partial<z.input<typeof saveWebhook.input>>;
  company?: Partial<CompanyInput>;
};

/** The test company, with a real receiver named Bank for its payments, and approvals that last five minutes. */
export async function createConnectedWorld({ receiver: options, connector, company }: Options = {}) {
  const register = { connectors: { payment: "Bank" }, approvalMinutes: 5, ...company?.register };
  const world = await createWorld({ company: { ...company, register } });
  const receiver = await receiverForThisTest(options);
  const entry = {
    name: "Bank",
    url: receiver.url,
    secret: receiver.secret,
    allowPrivate: true,
    ...connector,
  };
  must(await perform(world.app, saveWebhook, world.as("odile"), entry));
  const { id: connectorId } = await world.app.db.connector.findFirstOrThrow();
  return { ...withDispatch(world), receiver, connectorId };
}

/** The test company, with a real mail server, and approvals that last one minute. */
export async function createMailWorld(options?: SmtpServerOptions) {
  const smtp = await startSmtpServer(options);
  onTestFinished(smtp.close);
  const world = await createWorld({ smtpUrl: smtp.url, company: { register: { approvalMinutes: 1 } } });
  return { ...withDispatch(world), smtp };
}
