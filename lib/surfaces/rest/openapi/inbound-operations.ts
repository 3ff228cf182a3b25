import { z } from "zod";
import { messagePage, messageQuery, postedMessage } from "@/lib/contract/inbound";
import type { Operation } from "./operations";

export const INBOUND_OPERATIONS: Operation[] = [
  {
    id: "postInbound",
    method: "post",
    path: "/inbound",
    summary: "Hand in a message",
    description:
      "Takes a channel's key, not an agent's. Post mail whole, as message/rfc822. " +
      "The answer is the same whether the sender is recognised or turned away.",
    body: postedMessage,
    rawBody: "message/rfc822",
    status: 202,
    answer: z.strictObject({}),
    failures: ["forbidden", "not_found", "too_large"],
  },
  {
    id: "listMessages",
    method: "get",
    path: "/messages",
    summary: "List or wait for messages",
    description:
      "What people in the Directory wrote to this agent, oldest first. No message approves anything.",
    query: messageQuery,
    answer: messagePage,
    failures: [],
  },
  {
    id: "getMessageAttachment",
    method: "get",
    path: "/messages/{id}/attachments/{sha256}",
    summary: "Get a message's attachment",
    description: "Its exact bytes, as application/octet-stream.",
    answer: z.string(),
    answerType: "application/octet-stream",
    failures: ["not_found"],
  },
];
