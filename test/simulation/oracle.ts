// Holds the Record, the rows and the network against what was asked for. It imports none of the product's code.
import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { CashBook } from "./cash-book";
import { judgeApproval, judgeAttempt, judgeRelease, type Scene } from "./judge-release";
import { type Leaf, sha256, type WrittenDraft } from "./observe";
import { PostRoom } from "./post-room";
import { type Proposed, type Rulebook, statesAPrice } from "./rulebook";
import { holds, MOVES, type Story, type Version } from "./story";

const MOST_RECENT = 16;
const ENDED = ["done", "refused", "rejected", "cancelled", "expired"];

export class Oracle {
  /** How often each thing happened, to show that a run reached it. */
  readonly counts: Record<string, number> = {};
  readonly stories = new Map<string, Story>();
  /** The drafts that the next moves choose from. */
  readonly recent: Story[] = [];
  /** What this step has proposed, if anything. */
  proposed: Proposed | undefined;
  /** Who pressed Approve in this step, and with which hash on screen. */
  readonly pressed = new Set<string>();
  /** Which drafts the owner has asked, in this step, to have erased. */
  mayErase: ((story: Story) => boolean) | undefined;
  readonly cashBook: CashBook;
  readonly postRoom: PostRoom;
  private readonly pending: (() => void)[] = [];
  private readonly scene: Scene;
  private readonly history = createHash("sha256");

  constructor(
    readonly rules: Rulebook,
    private readonly names: ReadonlyMap<string, string>,
  ) {
    this.scene = { rules, now: 0, messages: [], payments: [] };
    this.cashBook = new CashBook(rules);
    this.postRoom = new PostRoom(names);
  }

  /** The same for two runs only if the same things happened to the same drafts, step by step. */
  get fingerprint(): string {
    return this.history.copy().digest("hex").slice(0, 16);
  }

  count(what: string): void {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** A connector or an agent has been given this. Its attempt must be on the Record before anything else happens. */
  handedOver(key: string, payload: object, bytes: Uint8Array): void {
    this.pending.push(() => {
      const version = this.versionAt(key);
      const { agent } = version.story;
      holds(1, ++version.handovers <= version.attempts, "it left with no attempt on the Record");
      const { from, ...rest } = payload as { from?: { address: string } };
      holds(2, isDeepStrictEqual(rest, version.payload), "what left is not what was proposed");
      holds(2, sha256(bytes).toString("hex") === version.payloadHash, "what left has another hash");
      const hashed: { payload: object } = JSON.parse(Buffer.from(bytes).toString());
      holds(2, isDeepStrictEqual(hashed.payload, payload), "what left is not what was hashed");
      const sender = version.payload.kind === "email" ? `${agent}@harbour.example` : undefined;
      holds(5, from?.address === sender, "it left under someone else's name");
    });
  }

  acted(key: string): void {
    this.pending.push(() => {
      const version = this.versionAt(key);
      this.count("acts");
      holds(9, ++version.acts === 1, "it was carried out twice");
      holds(9, !version.disowned, "it was carried out after Countersign said that it had not been");
    });
  }

  /** Takes in all that one step did. */
  check(seen: { leaves: Leaf[]; written: WrittenDraft[]; owners: string[] }, now: number): void {
    this.scene.now = now;
    const rows = new Map(seen.written.map((row) => [row.id, row]));
    const told: string[] = [];
    const claims: (() => void)[] = [];
    for (const leaf of seen.leaves) {
      this.count(leaf.type);
      this.cashBook.follow(leaf, now);
      if (leaf.type === "erasure.draft") this.erase(this.stories.get(leaf.draft!)!);
      if (/^(spend|message|erasure)\./.test(leaf.type)) told.push(leaf.type);
      if (!leaf.draft || !leaf.type.startsWith("draft.")) continue;
      const story = this.stories.get(leaf.draft) ?? this.begin(leaf.draft, leaf);
      const before = story.state;
      this.follow(story, leaf, claims);
      holds(10, story.state === before || rows.has(story.id), `${leaf.type} changed no row`);
      told.push(`${story.ordinal} ${leaf.type} ${story.state}`);
    }
    for (const check of [...this.pending.splice(0), ...claims]) check();
    for (const { id, state, revision, stateReason, stored } of rows.values()) {
      const story = this.stories.get(id);
      const agrees = story?.state === state && story.versions.length === revision;
      holds(10, agrees, `a draft is ${state}, but by the Record it is ${story?.state}`);
      holds(10, stateReason, `a draft is ${state} for no stated reason`);
      const isKept = stored === story.versions.at(-1)!.payloadHash;
      holds(
        story.erased ? 10 : 11,
        isKept !== Boolean(story.erased),
        "a payload is lost, or outlives its erasure",
      );
    }
    const owners = seen.owners.map((id) => this.names.get(id));
    holds(4, isDeepStrictEqual(owners, [this.scene.rules.owner]), `the owners are ${owners.join()}`);
    this.cashBook.endStep();
    this.postRoom.check(seen.leaves);
    this.history.update(`${told.sort().join()}\n`);
    this.proposed = this.mayErase = undefined;
    this.pressed.clear();
  }

  private versionAt(key: string): Version {
    const [id, number] = key.split(".");
    const version = this.stories.get(id!)?.versions[Number(number) - 1];
    holds(1, version, "something left that is not on the Record");
    return version;
  }

  private erase(story: Story): void {
    holds(10, this.mayErase?.(story), "a draft was erased that the owner had not asked to be");
    holds(9, [...ENDED, "failed"].includes(story.state), `a draft was erased while it was ${story.state}`);
    story.erased = true;
    // As the manual says, it no longer counts toward any limit.
    for (const version of story.versions) version.counts = false;
  }

  private begin(id: string, { actor }: Leaf): Story {
    const [ordinal, agent] = [this.stories.size, this.names.get(actor)!];
    const story = { id, ordinal, agent, state: "new", editors: new Set<string>(), versions: [] };
    this.stories.set(id, story);
    if (this.recent.push(story) > MOST_RECENT) {
      const ended = this.recent.findIndex(({ state }) => ENDED.includes(state));
      this.recent.splice(ended < 0 || ended > MOST_RECENT - 3 ? 0 : ended, 1);
    }
    return story;
  }

  /** `claims` are checked once this step's acts are known. */
  private follow(story: Story, leaf: Leaf, claims: (() => void)[]): void {
    const { type, facts } = leaf;
    const actor = this.names.get(leaf.actor) ?? leaf.actor;
    const [from, to] = MOVES[type] ?? [[story.state], story.state];
    holds(3, from.includes(story.state), `${type} came while it was ${story.state}`);
    story.state = to ?? facts.state ?? (facts.clears ? "cleared" : "waiting");
    if (type === "draft.submitted" || type === "draft.revised") this.addVersion(story, leaf, actor);
    const version = story.versions.at(-1)!;
    if (type in MOVES) holds(2, facts.payloadHash === version.payloadHash, `${type} names another revision`);

    if (type === "draft.approved") {
      holds(2, this.pressed.has(`${actor} ${version.payloadHash}`), `${actor} was not shown this revision`);
      judgeApproval(version, actor, leaf, this.scene);
    } else if (type === "draft.undone") version.approvals.delete(facts.approval);
    else if (type === "draft.approval_voided") for (const id of facts.approvals) version.approvals.delete(id);
    else if (type === "draft.released") {
      judgeRelease(version, leaf, this.scene);
      Object.assign(version, { releasedAt: this.scene.now, clearedUntil: Date.parse(facts.expiresAt) });
      version.counts = true;
    }
    if (type === "draft.released" || type === "draft.attempted") {
      judgeAttempt(version, version.clearedUntil!, this.scene);
      version.attempts++;
    }
    if (["draft.unsent", "draft.failed", "draft.outdated", "draft.reopened"].includes(type))
      version.counts = false;

    // An agent or a person may be mistaken. Countersign's own word must be true.
    if (facts.confirmedBy === "agent" || facts.confirmedBy === "person") return;
    if (type === "draft.done")
      claims.push(() => holds(9, version.acts === 1, "it is done, but never happened"));
    if (type === "draft.failed" || type === "draft.outdated") {
      version.disowned = true;
      claims.push(() => holds(9, version.acts === 0, `it happened, but the Record says ${type}`));
    }
  }

  private addVersion(story: Story, { facts }: Leaf, author: string): void {
    const { proposed } = this;
    holds(10, proposed, "the Record has a revision that nobody proposed");
    this.proposed = undefined;
    holds(7, !statesAPrice(proposed.payload) || facts.rules.evidence !== "pass", "a figure went unmarked");
    holds(2, author === story.agent || facts.state !== "cleared", "a person's revision did not wait again");
    holds(10, !story.erased, "an erased draft was given a new revision");
    if (proposed.inReplyTo) story.requester = this.postRoom.requester(proposed.inReplyTo, story.agent);
    const last = story.versions.at(-1);
    if (author !== story.agent && !isDeepStrictEqual(last?.payload, proposed.payload))
      story.editors.add(author);
    const { revision: number, payloadHash } = facts;
    const unused = {
      approvals: new Map(),
      attempts: 0,
      handovers: 0,
      acts: 0,
      counts: false,
      disowned: false,
    };
    story.versions.push({ ...proposed, story, number, payloadHash, ...unused });
  }
}
