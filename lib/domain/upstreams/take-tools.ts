import { failure, type Outcome } from "@/lib/contract/outcome";
import type { Action } from "@/lib/contract/register";
import { inWords } from "@/lib/contract/text";
import { readCompany } from "../directory/company";
import { type Effect, entry, insert, remove, update } from "../record/effects";
import { existing, type Read } from "../record/read";
import type { Row } from "../record/rows";
import { applyEdit } from "../register/apply-edit";
import { compareRegisters } from "../register/compare-registers";
import { registerOf } from "../register/current-register";
import { saveNextVersion } from "../register/register-changes";
import { MOST_TOOLS, type SeenTool } from "./upstream-tool";

export type ToolFacts = {
  company: Row<"Company">;
  row: Row<"RegisterVersion">;
  known: readonly Row<"UpstreamTool">[];
};

export async function readToolFacts(read: Read, connector: string): Promise<ToolFacts> {
  const company = await readCompany(read);
  const row = await existing(read, "RegisterVersion", company.registerVersion);
  return { company, row, known: await read.all("UpstreamTool", { connector }) };
}

/** Notes what a server offers now. In the same commit, the Register makes each new or changed tool external. */
export function takeTools(
  facts: ToolFacts,
  connector: string,
  seen: SeenTool[],
  actorId: string,
  now: Date,
): Outcome<Effect[]> {
  if (seen.length > MOST_TOOLS)
    return failure("too_large", `It offers ${seen.length} tools, and the limit is ${MOST_TOOLS}.`);
  const known = new Map(facts.known.map((tool) => [tool.id, tool]));
  const added = seen.filter(({ id }) => !known.has(id));
  const changed = seen.filter(({ id, digest }) => known.has(id) && known.get(id)?.digest !== digest);
  const gone = facts.known.filter(({ id }) => !seen.some((tool) => tool.id === id));
  if (added.length + changed.length + gone.length === 0) return { ok: true, value: [] };

  const actions = new Map(
    registerOf(facts.row).actions.map((action): [string, Action] => [action.name, action]),
  );
  for (const { id } of added)
    actions.set(id, { ...actions.get(id), name: id, effect: "external", connector });
  for (const { id } of changed) {
    // One that the owner took out of the Register stays out.
    const action = actions.get(id);
    if (action) actions.set(id, { ...action, effect: "external" });
  }
  const counts = { new: added.length, changed: changed.length, withdrawn: gone.length };
  const summary = inWords(
    Object.entries(counts).flatMap(([kind, count]) => (count > 0 ? `${count} ${kind}` : [])),
  );
  const reason = `The tools of ${connector}: ${summary}. A new or changed tool is external.`;
  const registered = setActions(facts, [...actions.values()], reason, actorId, now);
  if (!registered.ok) return registered;

  const names = (tools: { id: string }[]): string[] => tools.map(({ id }) => id);
  const detail = {
    name: connector,
    reason,
    added: names(added),
    changed: names(changed),
    withdrawn: names(gone),
  };
  const effects = [
    ...added.map((tool) => insert("UpstreamTool", { ...tool, connector, firstSeenAt: now, changedAt: now })),
    ...changed.map((tool) => update("UpstreamTool", known.get(tool.id)!, { ...tool, changedAt: now })),
    ...gone.map((tool) => remove("UpstreamTool", tool)),
    entry("connector.tools_changed", { facts: counts, detail }),
  ];
  return { ok: true, value: [...effects, ...registered.value] };
}

export function setActions(
  { company, row }: ToolFacts,
  actions: Action[],
  reason: string,
  actorId: string,
  now: Date,
): Outcome<Effect[]> {
  const current = registerOf(row);
  const settings = applyEdit(current, { settings: { actions } }, now);
  if (!settings.ok) return settings;
  const changes = compareRegisters(current, settings.value);
  const next = { settings: settings.value, changes, reason };
  return { ok: true, value: changes.length > 0 ? saveNextVersion(company, row, next, actorId, now) : [] };
}
