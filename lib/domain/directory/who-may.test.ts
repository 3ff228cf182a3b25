import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { createWorld } from "@/test/world";
import { perform } from "../record/perform";
import type { AnyVerb } from "../record/verb";
import { type Actor, NOBODY, OPERATOR, SYSTEM } from "./caller";

/** Who may call each verb; `recent` marks those that always need a recent sign-in. Add every new verb here. */
const RULES: Record<string, string> = {
  owner: `setBudget removeModelProvider
    removeChannel
    addLeave createPerson createScope editAgent editPerson endDelegation grantScopes offboardPerson
    reinstatePerson removeLeave retireAgent revokeKey removeHook testConnector withdrawSource submitTestDraft
    changeRegister readSuppressionList sortSentMail tryRegister sendInvitation
    removeChatHook testChatHook`,
  "owner recent": `beginDraftErasure beginPersonErasure eraseContent eraseEntry eraseMentions eraseTraces
    saveModelProvider setPrice removePrice
    saveChannel saveMailbox replaceChannelKey
    createAgent delegateScopes makeKey transferOwnership saveHook removeConnector replaceSecret
    saveMailServer saveWebhook saveSource resume configureProvider removeProvider copyInvitation removeUpstream
    saveUpstream saveChatHook`,
  "owner operator recent": "importRoster",
  "owner system": "endAlarm addSuppressions pause refreshUpstream",
  "owner system recent": "removeSuppression",
  "owner director": `approveDraft editDraft rejectDraft requestEvidence undoApproval recordOutcome dismissDraft
    sendAgain addNote startSigning approveWithPasskey`,
  "owner auditor": "noteDownload",
  "owner director agent": "cancelDraft",
  "owner director auditor": "startSession revokeSession revokeOtherSessions removePasskey",
  "owner director auditor recent": "addPasskey",
  agent: `submitDraft checkDraft reviseDraft claimDraft reportDraft putResource openRun recordStep
    reserveSpend settleSpend reserveCall refuseCall`,
  channel: "receiveMessage actAsAgent",
  operator: "handOverKey resealCredentials issueLink",
  "operator system": "setUpCompany",
  system: `queueCheckpoints settleCall renewCall lapseSpend
    closeFloods
    switchOffHook startAlarm takeAlert finishAlert startAttempt finishAttempt finishLookUp expireDraft
    reassessDraft lapseSessions removeLeftovers endSession makeLinkToSend recordNotice`,
  nobody: "requestLink redeemLink redeemPasskey",
};

const defined = vi.hoisted((): AnyVerb[] => []);
vi.mock("../record/verb", () => ({ defineVerb: (verb: AnyVerb) => (defined.push(verb), verb) }));

/** Every verb under lib/, exported or not, by the name of its constant. */
async function findVerbs() {
  const lib = join(import.meta.dirname, "../..");
  const verbs = new Map<string, AnyVerb>();
  for (const file of readdirSync(lib, { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".ts") || file.endsWith(".test.ts")) continue;
    const source = readFileSync(join(lib, file), "utf8");
    for (const [, name = "", rest = ""] of source.matchAll(/const (\w+) = defineVerb\(\{\s+(?=(.*))/g)) {
      const exported = await import(join(lib, file));
      verbs.set(name, exported[name] ?? defined.find((verb) => rest.includes(`"${verb.name}"`)));
    }
  }
  expect(defined.filter((verb) => ![...verbs.values()].includes(verb)).map(({ name }) => name)).toEqual([]);
  return verbs;
}

test("every verb lets in exactly those whom its rule names", { timeout: 120_000 }, async () => {
  const verbs = await findVerbs();
  const world = await createWorld();
  const callers: [string, Actor][] = [
    ["owner", world.as("odile")],
    ["director", world.as("carl")],
    ["auditor", world.as("aiko")],
    ["agent", world.as("desk")],
    ["channel", { type: "channel", id: "chn_test" }],
    ["operator", OPERATOR],
    ["system", SYSTEM],
    ["nobody", NOBODY],
    ["nobody", world.as("stan")],
    ["nobody", world.as("clara")],
  ];
  let denials = 0;
  async function whoGetsIn(verb: AnyVerb) {
    const welcome = new Set<string>();
    for (const [role, actor] of callers) {
      // No verb takes this, so whoever is let in is told that it is malformed, and nothing changes.
      const outcome = await perform(world.app, verb, actor, Number.NaN);
      const code = outcome.ok ? "accepted" : outcome.code;
      if (code === "forbidden") denials += 1;
      else if (code !== "unauthenticated") welcome.add(role);
    }
    return [...welcome, ...(verb.needsRecentSignIn ? ["recent"] : [])].join(" ");
  }

  const found = await Promise.all([...verbs].map(async ([name, verb]) => [name, await whoGetsIn(verb)]));
  const stated = Object.entries(RULES).flatMap(([who, names]) =>
    names.split(/\s+/).map((name) => [name, who]),
  );
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(stated));
  expect(await world.leaves({ type: "access.denied" })).toHaveLength(denials);
});
