import { z } from "zod";
import { failure } from "@/lib/contract/outcome";
import { label } from "@/lib/contract/text";
import { checkMailServer } from "@/lib/platform/mail/send-mail";
import { mailServerUrl } from "../dispatch/mail-server";
import { SMTP_CONNECTOR } from "../door/act";
import type { Installation } from "../installation";
import { accept } from "../record/decision";
import { entry, update } from "../record/effects";
import { defineVerb } from "../record/verb";
import type { TestResult } from "./carrier";
import { connectorWorks, readConnectorAlarm } from "./connector-alarm";
import { CARRIERS } from "./network";
import { UNREADABLE } from "./open-endpoint";

/** Tries a connector, or the mail server, without causing an act. One that passes is switched on again. */
export const testConnector = defineVerb({
  name: "test a connector",
  input: z.strictObject({ name: label(60) }),
  who: ["owner"],

  async prepare(app, { name }) {
    const result = await (name === SMTP_CONNECTOR ? testMailServer(app) : testNamed(app, name));
    return result ? { ok: true, value: { name, result } } : failure("not_found", "It has not been set up.");
  },

  facts: async (read, { name }) => ({
    connector: await read.one("Connector", { name }),
    alarm: await readConnectorAlarm(read, name),
  }),

  decide: ({ connector, alarm }, { name, result }, now) =>
    accept(result, [
      ...(result.passed && connector?.switchedOff
        ? [update("Connector", connector, { switchedOff: false })]
        : []),
      entry("connector.tested", {
        facts: { passed: result.passed },
        detail: { name, reason: result.reason },
      }),
      ...(result.passed ? connectorWorks(alarm, now) : []),
    ]),
});

async function testNamed(app: Installation, name: string): Promise<TestResult | undefined> {
  const connector = await app.read().one("Connector", { name });
  return connector && connector.kind !== "smtp" ? CARRIERS[connector.kind].test(app, connector) : undefined;
}

async function testMailServer(app: Installation): Promise<TestResult | undefined> {
  const url = await mailServerUrl(app).catch(() => null);
  if (url === null) return { passed: false, reason: UNREADABLE };
  if (!url) return undefined;
  const result = await checkMailServer(url);
  if (!result.ok) return { passed: false, reason: result.reason };
  const over = result.encrypted ? "an encrypted connection" : "a connection that is not encrypted";
  return { passed: true, reason: `The mail server is ready to take mail, over ${over}.` };
}
