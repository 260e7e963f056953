const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** The least that can be played: the base types, and a room to stand in. */
export function emptyRuleset(title: string): string {
  return `<ruleset>
  <name>${title.replace(/[&<>]/g, (mark) => ENTITIES[mark] as string)}</name>
  <uses>drudge</uses>
  <start>start</start>
</ruleset>

<objects>
  <room id="start">
    <name>The First Room</name>
    <description>Four bare walls, waiting for a world.</description>
  </room>
</objects>
`;
}
