import type { Mail } from "../lib/platform/mail/compose-mail";

export const sampleMail: Mail = {
  messageId: "<one@acme.example>",
  from: { name: "Acme Assistant", address: "assistant@acme.example" },
  to: ["ana@client.example"],
  subject: "Your quote",
  text: "Dear Ana,\n\nHere it is.\n",
};
