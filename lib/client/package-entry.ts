// What `import … from "countersign-client"` gives.
export type { ReservationView } from "@/lib/contract/budget";
export type { DraftCheck, DraftState, DraftView, Proposal, Verdict } from "@/lib/contract/draft";
export type { MessagePage, MessageView } from "@/lib/contract/inbound";
export type { Failure, FailureCode, Outcome } from "@/lib/contract/outcome";
export type { Payload, ProposedPayload } from "@/lib/contract/payload";
export type { RunStep, RunView } from "@/lib/contract/run";
export type { DraftPage } from "./check-answers";
export {
  type ClientOptions,
  Countersign,
  type ListQuery,
  type MessageQuery,
  type RunOpening,
  type Report,
  type ReservationRequest,
} from "./countersign";
export { DispatchWord, hashDispatchWord } from "./dispatch-word";
export { guard } from "./guard";
export type { CallOptions, Guarded, GuardOptions, GuardResult, Memory, WaitOptions } from "./guard-types";
