// Takes from the Record's claims what each exported row says for itself.
import { EXPORT_FILES } from "@/lib/contract/export-format";
import type { Payload } from "@/lib/contract/payload";
import type { Grant } from "@/lib/contract/person";
import { sha256Hex } from "@/lib/proof/digest";
import type { Story } from "./check-record";
import * as forms from "./claim-forms";
import type { Claim, Claims } from "./claims";
import type { ExportFolder } from "./export-folder";
import { fault } from "./fault";
import { splitSealed } from "./sealed-line";
import { EVERYTHING } from "./settings-story";

/** Nothing is known of a row's shape. A wrong one makes a claim that the Record does not, or trips the code. */
type Row<Columns> = Columns & { id: string };
type Period = { startsAt: string; endsAt: string };

const ATTACHMENTS = Buffer.from('{"payload":{"attachments":');

export function checkRows(folder: ExportFolder, claims: Claims, story: Story): void {
  const { drafts, settings } = story;
  const scopeId = scopeNamer();
  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- each file's reader says what it expects
  function each<Columns>(file: string, claimsOf: (row: Row<Columns>) => (Claim | false)[]): void {
    folder.eachLine(`${file}.jsonl`, (line) => {
      for (const claim of claimsOf(JSON.parse(line.toString()) as Row<Columns>))
        if (claim) claims.count(claim, -1);
    });
  }

  folder.eachLine(EXPORT_FILES.payloads, (line) => {
    const { about, bytes } = splitSealed(line, /^\{"revision":"([^"]+)"$/);
    claims.count(forms.payloadClaim(about[0]!, sha256Hex(bytes)), -1);
    if (ATTACHMENTS.equals(bytes.subarray(0, ATTACHMENTS.length))) findAttachments(folder, bytes);
  });
  each<{ draftId: string; number: number; payloadHash: string; authorId: string; context: unknown }>(
    "revisions",
    (row) => [
      forms.revisionClaim(row.id, row.payloadHash, row.authorId),
      !drafts.withoutContext.has(row.id) && forms.contextClaim(row.id, row.context),
      row.number <= (drafts.erasedUpTo.get(row.draftId) ?? 0) && forms.payloadClaim(row.id, row.payloadHash),
    ],
  );
  each<forms.Position & { kind: string; agentId: string }>("drafts", (row) => [
    forms.draftClaim(row),
    forms.originClaim(row.id, row.kind, row.agentId),
  ]);
  each<Omit<forms.Approval, "expiresAt"> & { expiresAt: string; voidedAt: string | null }>(
    "approvals",
    (row) => {
      const { id, revisionId, payloadHash, personId } = row;
      const under = row.under.map(({ scope, via }) => ({ scope: scopeId(scope), via }));
      const [total, expiresAt] = [row.total ?? undefined, Date.parse(row.expiresAt)];
      const approval = { id, revisionId, payloadHash, personId, under, total, expiresAt };
      return [forms.approvalClaim(approval, row.voidedAt !== null)];
    },
  );
  each<{ payloadHash: string; approvalIds: string[]; at: string }>("releases", (row) => [
    forms.releaseClaim(row.id, row.payloadHash, row.approvalIds, Date.parse(row.at)),
  ]);

  each<Omit<forms.Standing, "grants"> & { grants: Grant[] }>("people", (row) => {
    const grants = row.grants.map(({ scope, upTo, currency = "" }) => ({
      scope: scopeId(scope),
      upTo: upTo ? { amount: upTo, currency } : undefined,
    }));
    return [
      forms.standingClaim(row.id, { ...row, grants }),
      !settings.erasedPeople.has(row.id) && forms.particularsClaim(row.id, row),
    ];
  });
  each<Omit<forms.Loan, keyof Period> & Period>("delegations", (row) => {
    const period = { startsAt: Date.parse(row.startsAt), endsAt: Date.parse(row.endsAt) };
    return [forms.delegationClaim(row.id, { ...row, ...period, scopes: row.scopes.map(scopeId) })];
  });
  each<{ paused: boolean }>("agents", (row) => [
    forms.agentClaim(row.id, row),
    row.paused && forms.claim("The pause on", row.id, true),
  ]);
  each<{ paused: boolean; registerVersion: number }>("company", (row) => [
    forms.claim("The version in force of", "the Register", row.registerVersion),
    row.paused && forms.claim("The pause on", EVERYTHING, true),
  ]);
  each<{ settings: unknown }>("register-versions", (row) => [
    forms.claim("Register version", row.id, row.settings),
  ]);
  each<{ text: string }>("sources", (row) => [
    forms.claim("The text of source", row.id, sha256Hex(row.text)),
  ]);
  each("suppressions", (row) => [forms.claim("Suppression", row.id, true)]);
}

/** Rows name a scope, and leaves name a hash of that name. */
function scopeNamer(): (name: string) => string {
  const ids = new Map<string, string>();
  return (name) => ids.get(name) ?? ids.set(name, `scp_${sha256Hex(name).slice(0, 16)}`).get(name)!;
}

function findAttachments(folder: ExportFolder, bytes: Buffer): void {
  const { payload } = JSON.parse(bytes.toString()) as { payload: Payload };
  for (const { sha256 } of (payload.kind === "email" && payload.attachments) || []) {
    if (!/^[0-9a-f]{64}$/.test(sha256) || !folder.has(`${EXPORT_FILES.attachments}/${sha256}`))
      fault(`Its attachment ${sha256} is missing.`);
  }
}
