import type { Delivery } from "../connectors/carrier";
import type { Held } from "../drafts/move-draft";
import type { Effect } from "../record/effects";
import type { Read } from "../record/read";
import { changeResource, type Dependants, readDependants, returnOutdated } from "../resources/resource";
import { settle } from "./settle";

/** What else hangs on the draft's resource, if the answer says that it has changed. */
export async function readAffected(
  read: Read,
  held: Held,
  delivery?: Delivery,
): Promise<Dependants | undefined> {
  const { resource } = held.revision.context;
  const changed =
    delivery?.outcome === "changed" || (delivery?.outcome === "sent" && delivery.receipt.resourceVersion);
  return resource && changed ? readDependants(read, resource.id, held.draft.id) : undefined;
}

/** Ends a released draft on the receiver's last word about its key. */
export function conclude(
  held: Held,
  delivery: Delivery,
  affected: Dependants | undefined,
  now: Date,
): Effect[] {
  const { reason } = delivery;
  const old = held.revision.context.resource?.version;
  const change = (version?: string): Effect[] =>
    affected ? changeResource(affected, { version, old }, now) : [];

  if (delivery.outcome === "sent" || delivery.outcome === "outbox") {
    const { receipt } = delivery;
    const confirmedBy = delivery.outcome === "sent" ? "receipt" : "outbox";
    const done = settle(held, { state: "done", confirmedBy, reason, receipt }, now);
    return [...done.effects, ...change(receipt.resourceVersion)];
  }
  const failed = (): Effect[] =>
    settle(held, { state: "failed", confirmedBy: "receipt", reason }, now).effects;
  if (delivery.outcome !== "changed") return failed();
  const ended = held.draft.state === "sending" ? returnOutdated(held, now).effects : failed();
  // A receiver that turns a version down and names that same one has not said which is current.
  return [...ended, ...change(delivery.resourceVersion === old ? undefined : delivery.resourceVersion)];
}
