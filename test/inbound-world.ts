import type { MessageView } from "@/lib/contract/inbound";
import { createAgentWorld } from "./agent-world";
import { apiCaller } from "./call-api";
import type { CompanyInput } from "./company";

export const TRUSTED_SERVER = "mx.harbour.example";

type Letter = {
  from?: string;
  to?: string;
  subject?: string;
  text?: string;
  id?: string;
  headers?: string[];
  forged?: boolean;
};

let letters = 0;

/** A message as the company's own server would have stored it, having checked the sender. */
export function letter(given: Letter = {}): string {
  const { from = "stan@harbour.example", to = "desk@harbour.example", subject = "A question" } = given;
  const { text = "Is it ready?", id = `<${++letters}@sender.example>`, headers = [], forged } = given;
  const domain = from.replace(/.*@|>/g, "");
  const verdict = `Authentication-Results: ${TRUSTED_SERVER}; dmarc=${forged ? "fail" : "pass"} header.from=${domain}`;
  return [
    verdict,
    `From: ${from}`,
    `To: ${to}`,
    `Subject: ${subject}`,
    `Message-ID: ${id}`,
    ...headers,
    "",
    text,
    "",
  ].join("\r\n");
}

/** The test company behind a real API, with a channel called "relay" that trusts the company's mail server. */
export async function createInboundWorld(company: Partial<CompanyInput> = {}, smtpUrl?: string) {
  const channels = [{ name: "relay", trustedServer: TRUSTED_SERVER }];
  const world = await createAgentWorld({ company: { channels, ...company }, smtpUrl });
  const relay = apiCaller(world.url, world.keys.relay);
  return {
    ...world,
    relay,
    postMail: (raw: string) => relay("/inbound", raw, { headers: { "content-type": "message/rfc822" } }),
    postText: (from: string, text: string, more = {}) =>
      relay("/inbound", { channel: "sms", from, to: "desk", text, ...more }),
    messages: async (agent = "desk") =>
      (await apiCaller(world.url, world.keys[agent])("/messages")).body.messages as MessageView[],
    turnedAway: async () =>
      (await world.app.db.turnedAway.findMany({ orderBy: { id: "asc" } })).map(
        ({ from, cause }) => `${from} ${cause}`,
      ),
  };
}
