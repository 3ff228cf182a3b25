// A confirming click is soon a reflex. Typing the one value that would do the harm makes a person read it.
import { decimal, toUnits } from "@/lib/contract/money";
import { moneyKey } from "../door/act";
import type { DoorFacts } from "../door/door-facts";
import { type Figure, findFigures } from "../door/text/figures";
import { readFile } from "../drafts/review";
import type { Read } from "../record/read";

export type RiskyValue = {
  /** What the approver is asked, such as "Type the amount". */
  ask: string;
  /** One way to write the right answer. */
  value: string;
  matches(typed: string): boolean;
};

const RISKIEST_FIRST: Figure["kind"][] = ["price", "percentage", "date"];
/** Enough of an account to tell it from another, and few enough to type with a thumb. */
const ACCOUNT_ENDING = 6;

/** What an approver must type to approve this, if anything. */
export function riskyValue({ payload, act, reading }: DoorFacts): RiskyValue | undefined {
  if (payload.kind === "payment") {
    const { amount } = payload;
    return { ask: "Type the amount", value: amount, matches: (typed) => isSameNumber(typed, amount) };
  }
  // Of all tools, only a change of bank details has an account.
  if (act.account) return newAccount(act.account);
  if (act.recipients.length === 0) return undefined;
  const unsupported = reading.figures.filter(({ supportedBy }) => supportedBy === null);
  const [figure] = RISKIEST_FIRST.flatMap((kind) => unsupported.find((one) => one.kind === kind) ?? []);
  if (!figure) return undefined;
  return {
    ask: `Type the unsupported figure, ${figure.text}`,
    value: figure.text,
    matches: (typed) => isSameFigure(typed, figure),
  };
}

/** The right answer, for scripts that stand in for a person. */
export async function valueToType(read: Read, draftId: string): Promise<string | undefined> {
  const file = await readFile(read, draftId);
  return file && riskyValue(file.door)?.value;
}

function newAccount(account: string): RiskyValue | undefined {
  const characters = Array.from(account);
  const value = characters.slice(-ACCOUNT_ENDING).join("");
  if (!value.trim()) return undefined;
  const part = characters.length > ACCOUNT_ENDING ? `the last ${ACCOUNT_ENDING} characters of ` : "";
  return {
    ask: `Type ${part}the new account`,
    value,
    matches: (typed) => moneyKey(typed).endsWith(value) && account.endsWith(moneyKey(typed)),
  };
}

function isSameFigure(typed: string, { kind, text, value }: Figure): boolean {
  const squeezed = (words: string): string => words.replace(/\s/g, "").toLowerCase();
  return (
    squeezed(typed) === squeezed(text) ||
    findFigures(typed).some((figure) => figure.value === value) ||
    (kind !== "date" && isSameNumber(typed, value.replace(/[^\d.]/g, "")))
  );
}

/** A phone's number pad has no currency sign, and in much of the world its decimal mark is a comma. */
function isSameNumber(typed: string, amount: string): boolean {
  const bare = typed.replace(/[\s\p{Sc}%]/gu, "").replace(/^[a-z]{1,3}|[a-z]{3}$/i, "");
  const grouped = /^\d{1,3}(,\d{3})+(\.\d+)?$/.test(bare);
  const given = decimal.safeParse(grouped ? bare.replaceAll(",", "") : bare.replace(",", "."));
  return given.success && decimal.safeParse(amount).success && toUnits(given.data) === toUnits(amount);
}
