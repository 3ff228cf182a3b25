import type { Delivery } from "../connectors/carrier";
import type { Held } from "../drafts/move-draft";
import type { Effect } from "../record/effects";
import type { Read } from "../record/read";
import { changeResource, type Dependants, readDependants, returnOutdated } from "../resources/resource";
import { type Fate, settle } from "./settle";

function versionIn(delivery: Delivery | undefined): string | undefined {
  if (delivery?.outcome === "sent") return delivery.receipt.resourceVersion;
  return delivery?.outcome === "changed" ? delivery.resourceVersion : undefined;
}

/** What else hangs on the draft's resource, if the answer says that it has changed. */
export async function readAffected(
  read: Read,
  held: Held,
  delivery?: Delivery,
): Promise<Dependants | undefined> {
  const { resource } = held.revision.context;
  if (!resource) return undefined;
  const changed =
    delivery?.outcome === "changed" || (versionIn(delivery) ?? resource.version) !== resource.version;
  return changed ? readDependants(read, resource.id, held.draft.id) : undefined;
}

/** Ends a released draft on the receiver's last word about its key. */
export function conclude(
  held: Held,
  delivery: Delivery,
  affected: Dependants | undefined,
  now: Date,
): Effect[] {
  const returns = delivery.outcome === "changed" && affected && held.draft.state === "sending";
  const { effects } = returns ? returnOutdated(held, now) : settle(held, fateOf(delivery), now);
  if (!affected) return effects;
  const old = held.revision.context.resource?.version;
  const named = versionIn(delivery);
  // An answer that was lost and found again can name a version that has since been left behind.
  const current = named && named !== old && !affected.known?.superseded.includes(named);
  return [...effects, ...changeResource(affected, { version: current ? named : undefined, old }, now)];
}

function fateOf(delivery: Delivery): Fate {
  const { outcome, reason } = delivery;
  if (outcome !== "sent" && outcome !== "outbox") return { state: "failed", confirmedBy: "receipt", reason };
  return {
    state: "done",
    confirmedBy: outcome === "sent" ? "receipt" : "outbox",
    reason,
    receipt: delivery.receipt,
  };
}
