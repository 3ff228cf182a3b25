import { z } from "zod";
import { webAddress } from "@/lib/contract/connector";
import { CHANNEL_NAMES, CHAT_SERVICES, type ChatService } from "@/lib/contract/notice";
import { failure } from "@/lib/contract/outcome";
import { seal } from "@/lib/platform/vault";
import { checkScheme } from "../connectors/check-scheme";
import { accept, decline } from "../record/decision";
import { entry, insert, remove, update } from "../record/effects";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";
import { defineVerb } from "../record/verb";
import { postToChat } from "./post-to-chat";

const NOT_SET_UP = "It has not been set up.";

const ofAService = z.strictObject({ service: z.enum(CHAT_SERVICES) });

function readChatHook(
  read: Read,
  { service }: { service: ChatService },
): Promise<Row<"ChatHook"> | undefined> {
  return read.one("ChatHook", { id: service });
}

export const saveChatHook = defineVerb({
  name: "set up notices to a chat channel",
  input: ofAService.extend({ url: webAddress, allowPrivate: z.boolean().default(false) }),
  who: ["owner"],
  needsRecentSignIn: true,
  async prepare({ secrets }, { service, url, allowPrivate }) {
    const fields = { host: new URL(url).host, address: seal(secrets, url), allowPrivate };
    return checkScheme("url", url, allowPrivate) ?? { ok: true as const, value: { service, fields } };
  },
  facts: readChatHook,
  decide(hook, { service, fields }, now) {
    const row = { id: service, ...fields, changedAt: now };
    return accept(null, [
      hook ? update("ChatHook", hook, row) : insert("ChatHook", row),
      entry("chat.saved", { facts: { service }, detail: { name: CHANNEL_NAMES[service], host: row.host } }),
    ]);
  },
});

export const removeChatHook = defineVerb({
  name: "stop notices to a chat channel",
  input: ofAService,
  who: ["owner"],
  facts: readChatHook,
  decide(hook, { service }) {
    if (!hook) return decline("not_found", NOT_SET_UP);
    const told = entry("chat.removed", { facts: { service }, detail: { name: CHANNEL_NAMES[service] } });
    return accept(null, [remove("ChatHook", hook), told]);
  },
});

export const testChatHook = defineVerb({
  name: "test notices to a chat channel",
  input: ofAService,
  who: ["owner"],
  async prepare(app, { service }) {
    const hook = await readChatHook(app.read(), { service });
    if (!hook) return failure("not_found", NOT_SET_UP);
    const sent = await postToChat(app, hook, {
      headline: "A test from Countersign",
      lines: ["Notices of waiting drafts will appear here."],
      link: `${app.settings.appUrl}/inbox`,
    });
    const reason =
      "reason" in sent ? sent.reason : `${hook.host} took a test message. Look for it in the channel.`;
    return { ok: true as const, value: { service, passed: sent.outcome === "sent", reason } };
  },
  facts: () => Promise.resolve(),
  decide: (_facts, { service, passed, reason }) =>
    accept({ passed, reason }, [
      entry("chat.tested", { facts: { service, passed }, detail: { name: CHANNEL_NAMES[service], reason } }),
    ]),
});
