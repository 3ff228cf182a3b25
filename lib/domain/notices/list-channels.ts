import { after, MINUTE } from "@/lib/contract/duration";
import type { NoticeChannel } from "@/lib/contract/notice";
import { describeMailServer } from "../connectors/list-connectors";
import type { Installation } from "../installation";
import type { Read } from "../record/read";

/** `host` is absent where it has not been set up. `failing` means that a notice is still being tried again. */
export type ChannelSummary = { host?: string; allowPrivate: boolean; failing: boolean };

export async function listChannels(
  app: Installation,
  read: Read,
): Promise<Record<NoticeChannel, ChannelSummary>> {
  const [server, hooks, retrying] = await Promise.all([
    describeMailServer(app, read),
    app.db.chatHook.findMany(),
    app.db.noticeRoute.findMany({
      select: { id: true },
      where: { failures: { gt: 0 }, nextAt: { gt: after(read.now, -2 * MINUTE) } },
    }),
  ]);
  function summary(channel: NoticeChannel): ChannelSummary {
    const hook = hooks.find(({ id }) => id === channel);
    return {
      host: channel === "mail" ? server?.host : hook?.host,
      allowPrivate: hook?.allowPrivate ?? false,
      failing: retrying.some(({ id }) => id.startsWith(`${channel}.`)),
    };
  }
  return { mail: summary("mail"), slack: summary("slack"), teams: summary("teams") };
}
