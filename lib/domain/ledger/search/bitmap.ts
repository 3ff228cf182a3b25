// The index cuts the Record into blocks. A posting says which entries of one block have a term, so a search
// costs a lookup per block however common the term is, and its results come out already in order.
export const BLOCK = 8192;
export const BYTES = BLOCK / 8;

/** One bit for each entry of a block. */
export type Bitmap = Buffer;

export function blockOf(index: number): number {
  return Math.floor(index / BLOCK);
}

export function emptyBitmap(): Bitmap {
  // From the shared pool, since one search can make thousands.
  return Buffer.allocUnsafe(BYTES).fill(0);
}

/** `index` is the entry's, in the whole Record. */
export function setBit(bitmap: Bitmap, index: number): void {
  bitmap[(index % BLOCK) >> 3]! |= 1 << (index & 7);
}

export function offsetsIn(bitmap: Bitmap): number[] {
  const offsets: number[] = [];
  for (let i = 0; i < BYTES; i += 1) {
    for (let bits = bitmap[i]!; bits; bits &= bits - 1) offsets.push(i * 8 + 31 - Math.clz32(bits & -bits));
  }
  return offsets;
}

/** Keeps in `bitmap` only what `other` also has, and says whether anything is left. */
export function intersect(bitmap: Bitmap, other: Bitmap): boolean {
  let left = 0;
  for (let i = 0; i < BYTES; i += 1) left |= bitmap[i]! &= other[i]!;
  return left !== 0;
}

/** `lists` is any number of postings of two bytes an entry, end to end. */
export function addLists(bitmap: Bitmap, lists: Buffer): void {
  for (let i = 0; i < lists.length; i += 2) setBit(bitmap, (lists[i]! << 8) | lists[i + 1]!);
}

/** `others` is any number of bitmaps, end to end. */
export function addBitmaps(bitmap: Bitmap, others: Buffer): void {
  for (let i = 0; i < others.length; i += 1) bitmap[i % BYTES]! |= others[i]!;
}

function addPosting(bitmap: Bitmap, posting: Buffer): void {
  (posting.length === BYTES ? addBitmaps : addLists)(bitmap, posting);
}

/** A posting with more entries of the same block. It is a list until the bitmap itself is shorter. */
export function extendPosting(posting: Buffer | undefined, indexes: readonly number[]): Buffer {
  const kept = posting?.length ?? 0;
  if (kept + indexes.length * 2 < BYTES) {
    const list = Buffer.allocUnsafe(kept + indexes.length * 2);
    posting?.copy(list);
    indexes.forEach((index, i) => list.writeUInt16BE(index % BLOCK, kept + i * 2));
    return list;
  }
  const bitmap = emptyBitmap();
  if (posting) addPosting(bitmap, posting);
  for (const index of indexes) setBit(bitmap, index);
  return bitmap;
}

/** A posting without one entry, or nothing if it does not have that entry. */
export function withoutEntry(posting: Buffer, index: number): Buffer | undefined {
  const bitmap = emptyBitmap();
  addPosting(bitmap, posting);
  const offsets = offsetsIn(bitmap);
  const rest = offsets.filter((offset) => offset !== index % BLOCK);
  return rest.length < offsets.length ? extendPosting(undefined, rest) : undefined;
}
