import { SECOND } from "@/lib/contract/duration";
import type { ChatService } from "@/lib/contract/notice";
import { tryUnseal } from "@/lib/platform/vault";
import { postJson } from "@/lib/platform/webhook/send-webhook";
import { UNREADABLE } from "../connectors/open-endpoint";
import type { Installation } from "../installation";
import type { Row } from "../record/rows";
import type { Sent } from "./send-once";
import type { Notice } from "./word-notice";

const TIME_TO_ANSWER = 15 * SECOND;
const OPEN = "Open the inbox";

/** These three characters start Slack's links and mentions, and are the only ones that it decodes. */
function forSlack(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

const MESSAGES: Record<ChatService, (notice: Notice) => object> = {
  slack: ({ headline, lines, link }) => ({
    text: [...[headline, ...lines].map(forSlack), `<${forSlack(link)}|${OPEN}>`].join("\n"),
    unfurl_links: false,
  }),
  // Teams reads Markdown in a TextBlock, but not in a TextRun.
  teams: ({ headline, lines, link }) => ({
    type: "message",
    attachments: [
      {
        contentType: "application/vnd.microsoft.card.adaptive",
        contentUrl: null,
        content: {
          $schema: "http://adaptivecards.io/schemas/adaptive-card.json",
          type: "AdaptiveCard",
          version: "1.2",
          body: [headline, ...lines].map((text, i) => ({
            type: "RichTextBlock",
            inlines: [{ type: "TextRun", text, weight: i === 0 ? "Bolder" : "Default" }],
          })),
          actions: [{ type: "Action.OpenUrl", title: OPEN, url: link }],
        },
      },
    ],
  }),
};

export async function postToChat(app: Installation, hook: Row<"ChatHook">, notice: Notice): Promise<Sent> {
  const url = tryUnseal(app.secrets, hook.address);
  if (!url) return { outcome: "refused", reason: UNREADABLE };
  const endpoint = { url, allowPrivate: hook.allowPrivate };
  const answer = await postJson(endpoint, MESSAGES[hook.id](notice), { timeoutMs: TIME_TO_ANSWER });
  if (answer.outcome !== "answered") return answer;
  if (answer.status >= 200 && answer.status < 300) return { outcome: "sent" };
  // Slack names a fault in one word. Any other body might quote the address, which is a secret.
  const word = /^[a-z_]{1,60}$/.test(answer.body) ? ` (${answer.body})` : "";
  return { outcome: "refused", reason: `${hook.host} answered ${answer.status}${word}.` };
}
