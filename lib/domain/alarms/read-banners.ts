import type { Role } from "@/lib/contract/person";
import { sha256Hex } from "@/lib/proof/digest";
import { readCompany } from "../directory/company";
import { mailServerUrl } from "../dispatch/mail-server";
import type { Installation } from "../installation";
import { readEntries } from "../ledger/open-entry";
import type { Read } from "../record/read";
import type { Row } from "../record/rows";

const MOST_ALARMS = 5;
const LATEST_PAUSES = 20;

/** What every screen says about the installation as a whole. */
export type Banners = {
  /** Present while everything is paused. */
  pause?: { reason: string };
  agents: Pick<Row<"Agent">, "id" | "name" | "paused">[];
  alarms: Omit<Row<"Alarm">, "alertAt">[];
  moreAlarms: number;
  noMailServer: boolean;
};

export async function readBanners(app: Installation, read: Read, role: Role): Promise<Banners> {
  const [company, agents, raised, url] = await Promise.all([
    readCompany(read),
    read.all("Agent", {}),
    read.all("Alarm", {}),
    mailServerUrl(app, read),
  ]);
  const alarms = raised
    .map(({ id, title, message, href, dismissible, raisedAt }) => ({
      id,
      title,
      message,
      href,
      dismissible,
      raisedAt,
    }))
    .sort((a, b) => b.raisedAt.getTime() - a.raisedAt.getTime() || a.id.localeCompare(b.id));
  // A reason or a cause may be about a draft that is not a director's to see.
  const discreet = role === "director";
  return {
    pause: company.paused ? { reason: discreet ? "" : await whyPaused(app) } : undefined,
    agents: agents
      .filter(({ retired, paused }) => !retired && (paused || role === "owner"))
      .map(({ id, name, paused }) => ({ id, name, paused }))
      .sort((a, b) => a.name.localeCompare(b.name)),
    alarms: alarms.slice(0, MOST_ALARMS).map((alarm) => (discreet ? { ...alarm, message: "" } : alarm)),
    moreAlarms: Math.max(0, alarms.length - MOST_ALARMS),
    noMailServer: !url,
  };
}

async function whyPaused({ db }: Installation): Promise<string> {
  const pauses = await readEntries(db, { type: "pause.started" }, "desc", LATEST_PAUSES);
  const reason = pauses.find(({ facts }) => !facts.agent)?.data.reason;
  return typeof reason === "string" ? reason : "";
}

/** Changes whenever the banners do, so that an open page can tell. */
export function bannersDigest(banners: Banners): string {
  return sha256Hex(JSON.stringify(banners));
}
