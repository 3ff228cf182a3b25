const DOTS: Record<string, string> = {
  "access.denied": "bg-danger",
  "draft.approved": "bg-success",
  "draft.done": "bg-success",
  "draft.failed": "bg-danger",
  "draft.held": "bg-warning",
  "draft.refused": "bg-danger",
  "draft.rejected": "bg-danger",
  "draft.returned": "bg-warning",
  "draft.rule_broke": "bg-danger",
  "draft.unknown": "bg-warning",
};

/** The colour of an entry's dot. It helps the eye along; the sentence carries the meaning. */
export function dotOf(type: string): string {
  return DOTS[type] ?? "bg-line-strong";
}
