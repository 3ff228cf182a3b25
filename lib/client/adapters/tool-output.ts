import { describeEdit } from "@/lib/contract/describe-draft";
import { isRecord } from "@/lib/contract/json";
import type { Ran } from "../guard-types";

type EditedOutput = { countersign: string; result: unknown };

/** A tool's own result, unless a person changed the call: then the model must hear what really ran. */
export function toolOutput<Value>({ value, draft }: Ran<Value>): Value | EditedOutput {
  return draft.edited ? { countersign: describeEdit(draft), result: value } : value;
}

export function isEditedOutput(output: unknown): output is EditedOutput {
  return isRecord(output) && typeof output.countersign === "string" && "result" in output;
}
