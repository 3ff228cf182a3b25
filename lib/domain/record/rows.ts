import type { Rights } from "@/lib/contract/agent";
import type { Basis } from "@/lib/contract/budget";
import type { AttemptFinding, AttemptOutcome, ConnectorKind, HookTry } from "@/lib/contract/connector";
import type {
  ConfirmedBy,
  DraftView,
  PersonDecision,
  Receipt,
  RevisionContext,
  Verdict,
} from "@/lib/contract/draft";
import type { InboundAttachment, MailboxPlace, TurnAwayCause } from "@/lib/contract/inbound";
import type { ChatService } from "@/lib/contract/notice";
import type { Kind } from "@/lib/contract/payload";
import type { DayRange, Grant, WeeklyHours } from "@/lib/contract/person";
import type { Allowance, OwnPrice, ProviderApi } from "@/lib/contract/provider";
import type { Prisma } from "@/lib/platform/database/generated/client";

/** What the JSON and text columns really hold, which Prisma's types cannot say. */
type ColumnTypes = {
  Agent: { may: Rights };
  Approval: { under: { scope: string; via?: string }[] };
  Attempt: { outcome: AttemptOutcome | null; finding: AttemptFinding | null };
  ChatHook: { id: ChatService };
  Channel: { mailbox: MailboxPlace | null };
  Connector: { kind: ConnectorKind };
  Draft: {
    kind: Kind;
    verdicts: Verdict[];
    clearedBy: DraftView["clearedBy"];
    decision: PersonDecision | null;
    confirmedBy: ConfirmedBy | null;
    receipt: Receipt | null;
    report: DraftView["report"];
  };
  Flood: { id: TurnAwayCause };
  HookDelivery: { tries: HookTry[] };
  InboundMessage: { attachments: InboundAttachment[] };
  Person: { hours: WeeklyHours | null; leave: DayRange[]; grants: Grant[] };
  Provider: { api: ProviderApi; allows: Allowance[]; prices: OwnPrice[] };
  RegisterVersion: { settings: object; setIn: Record<string, number> };
  Revision: { bytes: Uint8Array; context: RevisionContext };
  Spend: { basis: Basis | null };
  SpendTotal: { kind: "company" | "agent" | "model" | "run" };
  TurnedAway: { cause: TurnAwayCause };
};

export type Table = Prisma.ModelName;

type Scalars<T extends Table> = Prisma.TypeMap["model"][T]["payload"]["scalars"];

type Narrowed<T extends Table, Selected> = T extends keyof ColumnTypes
  ? { [C in keyof Selected]: C extends keyof ColumnTypes[T] ? ColumnTypes[T][C] : Selected[C] }
  : Selected;

export type Row<T extends Table> = Narrowed<T, Scalars<T>>;

/** Gives a row that Prisma read, whole or in part, its true column types. */
export function typed<T extends Table, Selected extends Partial<Scalars<T>>>(
  _table: T,
  row: Selected,
): Narrowed<T, Selected> {
  return row as Narrowed<T, Selected>;
}
