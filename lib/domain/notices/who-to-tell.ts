import { after, HOUR, latest } from "@/lib/contract/duration";
import { type Approver, type Approvers, readApprovers } from "../directory/approvers";
import { nextReachable, type Schedule } from "../directory/availability";
import { readCompany } from "../directory/company";
import { scheduleOf } from "../door/schedules";
import { groupAlike } from "../inbox/backlog/group-alike";
import type { Installation } from "../installation";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { readRegister } from "../register/current-register";
import { fallsTo } from "../signature/falls-to";

export type Stage = "waiting" | "reminded" | "escalated";

/** The share of its wait after which a draft reaches a stage, and how long before closing time its last call is. */
const REMINDER = { share: 1 / 2, lastCall: 2 * HOUR };
const ESCALATION = { share: 3 / 4, lastCall: HOUR };

type Person = Row<"Person">;
type Waiting = Pick<Row<"Draft">, "id" | "revision" | "movedAt" | "expiresAt"> & { partlyApproved: boolean };

export type Matter = { id: string; revision: number; since: Date; expiresAt: Date; stage: Stage };
export type Addressee = { person: Person; schedule: Schedule; matters: Matter[] };

/** Everyone who can be reached now and has drafts to hear of, whether or not they have heard already. */
export async function whoToTell(app: Installation, read: Read): Promise<Addressee[]> {
  const { now } = read;
  const { rows } = await app.pool.query<Waiting>(
    `SELECT id, revision, "movedAt", "expiresAt", cardinality("approvalIds") > 0 AS "partlyApproved"
     FROM "Draft" WHERE state = 'waiting' AND "expiresAt" > $1`,
    [now],
  );
  if (rows.length === 0) return [];
  const [company, register, approvers] = await Promise.all([
    readCompany(read),
    readRegister(read),
    readApprovers(read),
  ]);
  const addressees = new Map<string, Addressee>();

  function tell(person: Person, draft: Waiting, stage: Stage): void {
    const addressee = addressees.get(person.id) ?? {
      person,
      schedule: scheduleOf(person, company),
      matters: [],
    };
    addressees.set(person.id, addressee);
    const { id, revision, movedAt: since, expiresAt } = draft;
    addressee.matters.push({ id, revision, since, expiresAt, stage });
  }

  /** Whether so much of a draft's wait has gone, or it will expire before any of these people is next at work. */
  function reaches({ share, lastCall }: typeof REMINDER, people: Person[]): (draft: Waiting) => boolean {
    const soon = after(now, lastCall);
    const opening = (person: Person): number =>
      nextReachable([scheduleOf(person, company)], soon)?.getTime() ?? Infinity;
    const nextChance = Math.min(...people.map(opening));
    return ({ movedAt, expiresAt }) => {
      const start = latest(movedAt, after(expiresAt, -register.decideWithinHours * HOUR)).getTime();
      const end = expiresAt.getTime();
      return (
        now.getTime() >= start + (end - start) * share ||
        (nextChance > soon.getTime() && end <= nextChance + lastCall)
      );
    };
  }

  for (const drafts of await sortByAudience(app, approvers, rows)) {
    const { asked, cover } = await audienceOf(read, drafts[0]!.id, approvers);
    for (const person of asked) {
      const isLate = reaches(REMINDER, [person]);
      for (const draft of drafts) tell(person, draft, isLate(draft) ? "reminded" : "waiting");
    }
    for (const person of cover) {
      const [nobodyWillLook, coverIsLeaving] = [reaches(ESCALATION, asked), reaches(ESCALATION, [person])];
      for (const draft of drafts)
        if (nobodyWillLook(draft) || coverIsLeaving(draft)) tell(person, draft, "escalated");
    }
  }
  return [...addressees.values()].filter(
    ({ schedule }) => nextReachable([schedule], now)?.getTime() === now.getTime(),
  );
}

/** Drafts that fall to the same people, so that one of each sort is asked about and not ten thousand. */
async function sortByAudience(
  app: Installation,
  { directors }: Approvers,
  drafts: Waiting[],
): Promise<Waiting[][]> {
  const untouched = new Map(drafts.filter((one) => !one.partlyApproved).map((one) => [one.id, one]));
  const alike = groupAlike(await app.backlog.read(), directors);
  return [
    ...alike.map((group) => group.flatMap(({ id }) => untouched.get(id) ?? [])),
    ...drafts.filter(({ partlyApproved }) => partlyApproved).map((one) => [one]),
  ].filter((sort) => sort.length > 0);
}

/** The cover is whoever it would fall to if those who are asked were away: their delegates, or else the owner. */
async function audienceOf(
  read: Read,
  draftId: string,
  approvers: Approvers,
): Promise<{ asked: Person[]; cover: Person[] }> {
  const draft = await existing(read, "Draft", draftId);
  const asked = (await fallsTo(read, draft, approvers)).map(({ person }) => person);
  const isAsked = ({ person }: Pick<Approver, "person">): boolean => asked.some(({ id }) => id === person.id);
  const directors = approvers.directors.filter((one) => !isAsked(one));
  const next = await fallsTo(read, draft, { ...approvers, directors });
  return { asked, cover: next.filter((one) => !isAsked(one)).map(({ person }) => person) };
}
