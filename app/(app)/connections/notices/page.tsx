import type { ReactNode } from "react";
import { ChatCard, MailCard } from "@/components/notices/channel-cards";
import { Section } from "@/components/ui/card";
import { CHAT_SERVICES } from "@/lib/contract/notice";
import { listChannels } from "@/lib/domain/notices/list-channels";
import { requireViewer } from "@/lib/surfaces/web/viewer";

export const metadata = { title: "Notices" };

export default async function NoticesPage(): Promise<ReactNode> {
  const { app, read, viewer } = await requireViewer("owner", "auditor");
  const channels = await listChannels(app, read);
  return (
    <Section
      title="Notices"
      description="People are told, inside their hours, when drafts wait for them. They are reminded half-way to the deadline, and then their cover or the owner is told. A notice has a count and a link, and nothing of what a draft says."
    >
      <MailCard channel={channels.mail} />
      {CHAT_SERVICES.map((service) => (
        <ChatCard
          key={service}
          service={service}
          channel={channels[service]}
          editable={viewer.role === "owner"}
        />
      ))}
    </Section>
  );
}
