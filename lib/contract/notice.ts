export const CHAT_SERVICES = ["slack", "teams"] as const;
export type ChatService = (typeof CHAT_SERVICES)[number];

export const NOTICE_CHANNELS = ["mail", ...CHAT_SERVICES] as const;
export type NoticeChannel = (typeof NOTICE_CHANNELS)[number];

export const CHANNEL_NAMES: Record<NoticeChannel, string> = {
  mail: "e-mail",
  slack: "Slack",
  teams: "Teams",
};
