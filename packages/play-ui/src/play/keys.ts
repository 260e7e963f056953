/** Pairs each item with a key that survives others coming and going around it. */
export function keyedByTitle<T extends { title: string }>(items: readonly T[]): [key: string, item: T][] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const count = (seen.get(item.title) ?? 0) + 1;
    seen.set(item.title, count);
    return [`${count} ${item.title}`, item];
  });
}
