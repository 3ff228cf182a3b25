/** Takes one guard out, by replacing text that occurs once in `file`. The named test must then fail. */
export type Mutation = {
  promise: number;
  guard: string;
  file: string;
  swap: [from: string, to: string];
  test: [file: string, name: string];
};

const DOMAIN = "lib/domain";
const GUARDS_SQL = "prisma/migrations/20270102103500_guards/migration.sql";
const GUARDS_TEST = "prisma/guards.test.ts";
const ROUTES_TEST = "lib/surfaces/rest/draft-routes.test.ts";

export const MUTATIONS: Mutation[] = [
  {
    promise: 1,
    guard: "the Door runs again at release",
    file: `${DOMAIN}/dispatch/release.ts`,
    swap: ["if (stopped) return", "if (false) return"],
    test: [`${DOMAIN}/dispatch/release.test.ts`, "release runs the Door again"],
  },
  {
    promise: 1,
    guard: "what the Door holds waits for a person",
    file: `${DOMAIN}/drafts/propose.ts`,
    swap: ["beenToAPerson || answer.holds.length > 0", "beenToAPerson"],
    test: [`${DOMAIN}/door/dial.test.ts`, "emptying the list frees no payment"],
  },
  {
    promise: 2,
    guard: "a decision names the revision on screen",
    file: `${DOMAIN}/signature/as-shown.ts`,
    swap: ["shown.revision !== draft.revision || shown.payloadHash !== draft.payloadHash", "false"],
    test: [`${DOMAIN}/signature/edit-draft.test.ts`, "the old one can no longer be approved"],
  },
  {
    promise: 2,
    guard: "a claim names the hash",
    file: `${DOMAIN}/dispatch/claim-draft.ts`,
    swap: ["payloadHash !== file.draft.payloadHash", "false"],
    test: [ROUTES_TEST, "an approved tool is claimed once"],
  },
  {
    promise: 3,
    guard: "release refuses an expired clearance",
    file: `${DOMAIN}/dispatch/release.ts`,
    swap: ["stateAt(draft, now) !==", "draft.state !=="],
    test: [`${DOMAIN}/dispatch/release.test.ts`, "a clearance ends on time"],
  },
  {
    promise: 3,
    guard: "the database checks each release",
    file: GUARDS_SQL,
    swap: ['CREATE TRIGGER is_sound AFTER INSERT ON "Release"', "--"],
    test: [GUARDS_TEST, "an approval cannot be used twice"],
  },
  {
    promise: 4,
    guard: "an approver needs the scope and the band",
    file: `${DOMAIN}/signature/authority.ts`,
    swap: ["one.scope === scope && withinBand(one, total));", "one.scope === scope);"],
    test: [`${DOMAIN}/signature/authority.test.ts`, "a band covers its exact amount"],
  },
  {
    promise: 4,
    guard: "the database allows one owner",
    file: GUARDS_SQL,
    swap: ['ADD CONSTRAINT "Person_one_owner"', "--"],
    test: [GUARDS_TEST, "there is never a second owner"],
  },
  {
    promise: 5,
    guard: "an agent cannot share a person's name",
    file: `${DOMAIN}/door/rules/identity.ts`,
    swap: ["if (impersonates)", "if (false)"],
    test: [`${DOMAIN}/dispatch/release.test.ts`, "an agent whose name has become a person's"],
  },
  {
    promise: 5,
    guard: "a stranger's message reaches no agent",
    file: `${DOMAIN}/inbound/receive-message.ts`,
    swap: ['if (!personId) return { cause: "stranger" };', 'personId ??= "per_stranger";'],
    test: [`${DOMAIN}/inbound/way-in.test.ts`, "anyone else gets the same answer"],
  },
  {
    promise: 6,
    guard: "the limit for one person",
    file: `${DOMAIN}/door/rules/rate.ts`,
    swap: ["firstRoom(traffic,", "firstRoom([],"],
    test: [`${DOMAIN}/door/limits.test.ts`, "of thirty drafts to one person at once"],
  },
  {
    promise: 6,
    guard: "a commit is conditional on the head",
    file: `${DOMAIN}/record/writer/write-commit.ts`,
    swap: ["AND stamp = $1", "AND $1::text IS NOT NULL"],
    test: [`${DOMAIN}/record/writer/stale-memory.test.ts`, "two processes spend one allowance"],
  },
  {
    promise: 7,
    guard: "an unsupported figure is held",
    file: `${DOMAIN}/door/rules/evidence.ts`,
    swap: ["unsupported.size === 0", "true"],
    test: [`${DOMAIN}/evidence/sources.test.ts`, "the owner can have an unsupported figure refused"],
  },
  {
    promise: 8,
    guard: "a call is reserved against the budget first",
    file: `${DOMAIN}/budgets/reserve-spend.ts`,
    swap: ["closed ?? checkLimits(reserved, standing, now)", "closed"],
    test: ["lib/surfaces/gateway/relay-call.test.ts", "of two hundred calls at once"],
  },
  {
    promise: 9,
    guard: "no attempt follows one that is in doubt",
    file: `${DOMAIN}/dispatch/course.ts`,
    swap: ["doubts.length === 0", "true"],
    test: [`${DOMAIN}/dispatch/lost-answers.test.ts`, "is parked if it can neither be asked"],
  },
  {
    promise: 9,
    guard: "a delayed request is waited for",
    file: `${DOMAIN}/dispatch/finish-look-up.ts`,
    swap: ["askedAt >= firmFrom", "true"],
    test: [`${DOMAIN}/dispatch/lost-answers.test.ts`, "is believed only once a delayed request"],
  },
  {
    promise: 10,
    guard: "the database keeps the Record append-only",
    file: GUARDS_SQL,
    swap: ['UPDATE OR DELETE OR TRUNCATE ON "Entry"', 'TRUNCATE ON "Entry"'],
    test: [GUARDS_TEST, "the Record cannot be updated"],
  },
  {
    promise: 10,
    guard: "only a head that was signed is extended",
    file: `${DOMAIN}/record/writer/head.ts`,
    swap: ["if (tree.size > 0)", "if (false)"],
    test: [`${DOMAIN}/record/writer/writer.test.ts`, "a head that we did not sign"],
  },
  {
    promise: 11,
    guard: "the export has every table",
    file: `${DOMAIN}/export/exported-tables.ts`,
    swap: ["  Attempt: {", "  // Attempt: {"],
    test: [`${DOMAIN}/export/export-files.test.ts`, "every table is either exported"],
  },
];
