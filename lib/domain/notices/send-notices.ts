import { after, MINUTE } from "@/lib/contract/duration";
import { CHANNEL_NAMES, type NoticeChannel } from "@/lib/contract/notice";
import { countOf } from "@/lib/contract/wording";
import { isEmail } from "../directory/identity";
import { mailServerUrl } from "../dispatch/mail-server";
import type { Installation } from "../installation";
import { entry } from "../record/effects";
import { type Row, typed } from "../record/rows";
import { sendOwnMail } from "./own-mail";
import { postToChat } from "./post-to-chat";
import { openRoute, sendOnce, type Sent } from "./send-once";
import { type Addressee, type Matter, whoToTell } from "./who-to-tell";
import { countStages, type Notice, wordNotice } from "./word-notice";

/** Someone who is at their inbox decides within this, and needs no notice. */
export const GATHER_FOR = 2 * MINUTE;
export const BETWEEN_NOTICES = 15 * MINUTE;
const MOST_PER_ROUND = 50;
const MOST_NAMED = 20;

type Channel = {
  name: NoticeChannel;
  /** Nothing, where this channel cannot reach the person. */
  senderTo(person: Row<"Person">): ((notice: Notice) => Promise<Sent>) | undefined;
};

/** One round: tells each person, by each channel, if anything has become theirs or more urgent since they last heard. */
export async function sendNotices(app: Installation): Promise<void> {
  const channels = await readChannels(app);
  if (channels.length === 0) return;
  const addressees = await whoToTell(app, app.read());
  await Promise.all(
    channels.map(async (channel) => {
      let tries = 0;
      for (const addressee of addressees) {
        const sent = await notify(app, channel, addressee);
        if (sent) tries += 1;
        // A service that is down would keep each of the rest waiting as long. They are first in the next round.
        if (sent?.outcome === "unsent" || tries === MOST_PER_ROUND) return;
      }
    }),
  );
}

async function readChannels(app: Installation): Promise<Channel[]> {
  const chats = (await app.db.chatHook.findMany()).map((row): Channel => {
    const hook = typed("ChatHook", row);
    return {
      name: hook.id,
      senderTo: (person) => (notice) =>
        postToChat(app, hook, { ...notice, headline: `${person.name}: ${notice.headline}` }),
    };
  });
  const mail: Channel = {
    name: "mail",
    senderTo({ identities }) {
      const address = identities.find(isEmail);
      if (!address) return undefined;
      return ({ headline, lines, link }) =>
        sendOwnMail(app, {
          to: [address],
          subject: `Countersign: ${headline}`,
          text: `${[`${headline}.`, ...lines].join(" ")}\n\n${link}`,
        });
    },
  };
  return (await mailServerUrl(app)) ? [mail, ...chats] : chats;
}

/** The end of a draft's id is random, and enough to tell it from the others that wait. */
function markOf({ id, revision, stage }: Matter): string {
  return `${id.slice(-10)}${stage[0]}${revision}`;
}

async function notify(app: Installation, channel: Channel, addressee: Addressee): Promise<Sent | undefined> {
  const { person, matters } = addressee;
  const send = channel.senderTo(person);
  const route = send && (await openRoute(app, `${channel.name}.${person.id}`));
  if (!route) return undefined;
  const told = new Set(route.told);
  // A last call before a lunch break passes, and the draft is then no news for being merely waiting again.
  const news = matters.filter(
    (matter) =>
      !told.has(markOf(matter)) &&
      !(matter.stage === "waiting" && told.has(markOf({ ...matter, stage: "reminded" }))),
  );
  const settled = after(app.clock.now(), -GATHER_FOR);
  if (!news.some(({ since }) => since <= settled)) return undefined;

  const facts = {
    channel: channel.name,
    ...countStages(matters),
    drafts: news.slice(0, MOST_NAMED).map(({ id }) => id),
  };
  const detail = { by: CHANNEL_NAMES[channel.name], what: `${countOf(matters.length, "draft")} to decide` };
  return sendOnce(app, route, {
    channel: channel.name,
    personId: person.id,
    send: () => send(wordNotice(addressee, news, app.settings.appUrl)),
    told: matters.map(markOf),
    pause: BETWEEN_NOTICES,
    entryFor: (confirmed) =>
      entry("notice.sent", { person: person.id, facts: { ...facts, confirmed }, detail }),
  });
}
