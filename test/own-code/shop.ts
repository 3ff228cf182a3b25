export function refundOrder({ order }: { order: string }): string {
  return `Refunded ${order}`;
}
