/** Works out each key's answer once. A key that is asked for again while it is being worked out gets undefined. */
export function memo<K, V>(compute: (key: K) => V): (key: K) => V | undefined {
  const answers = new Map<K, V | undefined>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, undefined).set(key, compute(key));
    return answers.get(key);
  };
}

export function groupBy<K, V>(entries: Iterable<readonly [K, V]>): Map<K, V[]> {
  const groups = new Map<K, V[]>();
  for (const [key, value] of entries) if (!groups.get(key)?.push(value)) groups.set(key, [value]);
  return groups;
}
