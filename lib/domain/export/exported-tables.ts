// Every table of the database: where it goes in an export, or why it does not. The export's README is made from this.
import { EXPORT_FILES } from "@/lib/contract/export-format";
import type { Row, Table } from "../record/rows";

/** A file with one JSON object a row. A table that holds a credential must list `only` what may leave. */
export type RowFile<Column = string> = {
  file: `${string}.jsonl`;
  holds: string;
  only?: readonly Column[];
  without?: readonly Column[];
  /** Why the other columns stay behind. */
  because?: string;
};

type Fate<Column> = RowFile<Column> | { writtenAs: string } | { leftOut: string };

const CREDENTIALS = "credentials never leave";
const SIGN_IN = { leftOut: "Sign-in state. Each sign-in is on the Record" };
const SEARCH = { leftOut: "The search index and daily counts, which are derived from the Record" };

export const EXPORTED_TABLES: { [T in Table]: Fate<keyof Row<T> & string> } = {
  Head: { writtenAs: EXPORT_FILES.checkpoint },
  Entry: { writtenAs: EXPORT_FILES.leaves },
  Detail: { writtenAs: EXPORT_FILES.details },
  Attachment: { writtenAs: EXPORT_FILES.attachments },

  Draft: {
    file: "drafts.jsonl",
    holds: "Where each draft stands, with its receipt or its agent's report",
    without: ["verdicts", "holds", "requestHash"],
    because: "the Record has every run of the Door, and the hash only recognises a retry",
  },
  Revision: {
    file: "revisions.jsonl",
    holds: "Each revision's hash and author, with its evidence, reason and prompt version in `context`",
    without: ["bytes"],
    because: `they are in \`${EXPORT_FILES.payloads}\``,
  },
  Approval: { file: "approvals.jsonl", holds: "Each approval, used, void or standing" },
  Release: { file: "releases.jsonl", holds: "Each clearance that was used" },
  Attempt: { file: "attempts.jsonl", holds: "Each try at carrying out a release" },
  Parked: { file: "parked.jsonl", holds: "Open exceptions: drafts that need a person's attention" },
  Alarm: { file: "alarms.jsonl", holds: "Open exceptions: alarms that are still raised" },
  Run: { file: "runs.jsonl", holds: "Agents' runs. Their steps and prompts are `run.step` entries" },
  Resource: { file: "resources.jsonl", holds: "Versions of the outside records that drafts depend on" },
  InboundMessage: { file: "inbound-messages.jsonl", holds: "Messages from people to agents" },
  InboundFile: {
    file: "inbound-files.jsonl",
    holds: "What was attached to them, in hex after `\\x`. Each `id` ends in the file's SHA-256",
  },
  TurnedAway: { file: "turned-away.jsonl", holds: "Who was not let in, when and why" },
  Channel: {
    file: "channels.jsonl",
    holds: "The channels and mailboxes through which messages come in",
    only: ["id", "name", "trustedServer", "agentId", "mailbox", "createdAt"],
    because: CREDENTIALS,
  },

  Company: { file: "company.jsonl", holds: "The company, the pause and the Register version in force" },
  Person: { file: "people.jsonl", holds: "The Directory, with those who have been offboarded" },
  Scope: { file: "scopes.jsonl", holds: "The scopes" },
  Delegation: { file: "delegations.jsonl", holds: "Scopes that are lent" },
  Agent: { file: "agents.jsonl", holds: "The agents and their rights" },
  AgentKey: {
    file: "agent-keys.jsonl",
    holds: "When each agent's keys began and ended",
    only: ["id", "agentId", "createdAt", "endsAt"],
    because: CREDENTIALS,
  },
  Passkey: {
    file: "passkeys.jsonl",
    holds: "People's passkeys, by their public halves",
    only: ["id", "personId", "name", "publicKey", "createdAt", "usedAt"],
    because: "they only serve signing in",
  },
  IdentityProvider: {
    file: "identity-providers.jsonl",
    holds: "Single sign-on",
    only: ["id", "name", "issuer", "clientId"],
    because: CREDENTIALS,
  },

  RegisterVersion: { file: "register-versions.jsonl", holds: "Every version of the Register" },
  Source: { file: "sources.jsonl", holds: "Every version of each approved source" },
  Suppression: { file: "suppressions.jsonl", holds: "The suppression list" },
  Connector: {
    file: "connectors.jsonl",
    holds: "Connectors and the mail server",
    only: ["id", "name", "kind", "host", "allowPrivate", "deduplicates", "version", "switchedOff"],
    because: CREDENTIALS,
  },
  AgentHook: {
    file: "agent-webhooks.jsonl",
    holds: "Where agents are told of decisions",
    only: ["id", "host", "allowPrivate", "switchedOff"],
    because: CREDENTIALS,
  },
  ChatHook: {
    file: "chat-webhooks.jsonl",
    holds: "The Slack and Teams channels that notices are posted to",
    only: ["id", "host", "allowPrivate"],
    because: CREDENTIALS,
  },
  UpstreamTool: { file: "upstream-tools.jsonl", holds: "The tools that connected MCP servers offer" },
  Provider: {
    file: "providers.jsonl",
    holds: "Model providers. `company.json` has none, since each needs its key",
    only: ["id", "name", "api", "allowPrivate", "allows", "outputTokens", "prices", "createdAt"],
    because: CREDENTIALS,
  },
  Budget: { file: "budgets.jsonl", holds: "The company's and each agent's limits, in US dollars" },
  Spend: { file: "spending.jsonl", holds: "Each model call or other spending, in US dollars" },

  SpendTotal: { leftOut: "Running totals of `spending.jsonl`" },
  Identity: { leftOut: "An index of the identities in `people.jsonl`" },
  Traffic: { leftOut: "An index of drafts by recipient, for the rate rules" },
  Precedent: { leftOut: "An index of rejected and parked drafts, for the duplicate rule" },
  Meter: { leftOut: "Short-lived counters for limits" },
  Arrival: { leftOut: "Hashes by which a redelivered message is known" },
  Flood: { leftOut: "This hour's count of messages that were turned away" },
  MailboxCursor: { leftOut: "How far each mailbox has been read" },
  MessageCount: { leftOut: "The last number given to each agent's messages" },
  KeyUse: { leftOut: "When each key was last presented" },
  HookDelivery: { leftOut: "The queue of agents' webhooks, which is derived from the Record" },
  NoticeRoute: { leftOut: "What each person was last told. The notices themselves are on the Record" },
  HookCursor: { leftOut: "How far that queue has read the Record" },
  SelfCheck: { leftOut: "How far the server has got in checking the Record" },
  IndexCursor: SEARCH,
  Posting: SEARCH,
  Tally: SEARCH,
  SignInLink: SIGN_IN,
  Session: SIGN_IN,
  Admission: SIGN_IN,
  SpentChallenge: SIGN_IN,
};
