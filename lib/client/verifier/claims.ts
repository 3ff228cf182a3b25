// Compares what the Record says with what the other files say, in constant memory and in any order.
import { hash, randomBytes } from "node:crypto";
import { fault } from "./fault";

/** `says` must be spelt the same by whoever makes the claim. */
export type Claim = { about: string; id: string; says: string };

/** The Record adds its claims and the other files take theirs away, so in an honest export nothing is left. */
export type Claims = { count(claim: Claim, sign: 1 | -1): void };

const BUCKETS = 4096;
const LANES = 2;

/**
 * Keeps only sums of keyed hashes. The key is drawn after the export was made, so a wrong export balances by luck
 * alone: one time in 2^63 or so.
 */
export class ClaimSums implements Claims {
  private readonly key = randomBytes(12).toString("base64");
  private readonly sums = new Int32Array(BUCKETS * LANES);

  count({ about, id, says }: Claim, sign: 1 | -1): void {
    const digest = hash("sha256", `${this.key}${about}\n${id}\n${says}`, "binary");
    const first = bucketOf(id) * LANES;
    for (let lane = 0; lane < LANES; lane++) {
      let word = 0;
      for (let byte = 0; byte < 4; byte++) word = (word << 8) | digest.charCodeAt(lane * 4 + byte);
      this.sums[first + lane]! += sign * word;
    }
  }

  /** If anything is left over, a list to count everything into again, which keeps just enough to name it. */
  narrow(): ClaimList | undefined {
    const uneven = this.sums.findIndex((sum) => sum !== 0);
    return uneven < 0 ? undefined : new ClaimList(Math.floor(uneven / LANES));
  }
}

export class ClaimList implements Claims {
  private readonly left = new Map<string, Claim & { times: number }>();

  constructor(private readonly bucket: number) {}

  count(claim: Claim, sign: 1 | -1): void {
    if (bucketOf(claim.id) !== this.bucket) return;
    const key = JSON.stringify([claim.about, claim.id, claim.says]);
    const times = (this.left.get(key)?.times ?? 0) + sign;
    if (times === 0) this.left.delete(key);
    else this.left.set(key, { ...claim, times });
  }

  nameFault(): never {
    const [first, ...others] = this.left.values();
    if (!first) fault("The export changed while it was being checked.");
    const pair = [first, ...others.filter(({ about, id }) => about === first.about && id === first.id)];
    const [told, found] = [pair.find(({ times }) => times > 0), pair.find(({ times }) => times < 0)];
    const name = `${first.about} ${first.id}`;
    if (!told) fault(`${name} is in the export, but no entry of the Record accounts for it.`);
    if (!found) fault(`${name} is on the Record, but is missing from the export.`);
    fault(`${name} does not agree with the Record. ${contrast(told.says, found.says)}`);
  }
}

function bucketOf(id: string): number {
  let mixed = 0;
  for (let i = 0; i < id.length; i++) mixed = (Math.imul(mixed, 31) + id.charCodeAt(i)) | 0;
  return (mixed >>> 0) % BUCKETS;
}

function contrast(told: string, found: string): string {
  let same = 0;
  while (told[same] === found[same]) same += 1;
  const start = Math.max(0, same - 100);
  const excerpt = (text: string): string => (start > 0 ? "…" : "") + text.slice(start, same + 100);
  return `\n  The Record: ${excerpt(told)}\n  The export: ${excerpt(found)}`;
}
