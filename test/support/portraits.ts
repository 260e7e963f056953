import { crc32, deflateSync } from 'node:zlib';

/** A world in which a player chooses their own picture. */
export const PORTRAITS = {
  'face.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3" fill="#fc6"/></svg>',
  'king.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'w.xml': `<ruleset><player>sitter</player></ruleset>
<sitter>
  <attributes>
    <name><class>text</class></name>
    <sprite><class>sprite</class></sprite>
    <away><class>boolean</class></away>
    <view><class>figured</class><get>return [{ title: 'Studio', objects: [$object] }];</get></view>
  </attributes>
  <actions>
    <pose>
      <allow>return !rpg_get($object, 'away');</allow>
      <inputs><picture><name>Picture</name><class>sprite</class><default>face.svg</default></picture></inputs>
      <action>rpg_set($object, 'sprite', $picture);</action>
    </pose>
    <crown>
      <inputs><picture><class>sprite</class><choices>return ['king.svg'];</choices></picture></inputs>
      <action>rpg_set($object, 'sprite', $picture);</action>
    </crown>
    <hang>
      <allow>return !rpg_get($object, 'away');</allow>
      <inputs>
        <pictures><class>array</class><of>sprite</of><default></default></pictures>
        <notes><class>array</class><default></default></notes>
      </inputs>
      <action>rpg_set_message('Hung.');</action>
    </hang>
  </actions>
</sitter>`,
};

function chunk(type: string, data: Buffer) {
  const body = Buffer.concat([Buffer.from(type), data]);
  const [length, check] = [Buffer.alloc(4), Buffer.alloc(4)];
  length.writeUInt32BE(data.length);
  check.writeUInt32BE(crc32(body));
  return Buffer.concat([length, body, check]);
}

/** A grey PNG, with a comment of `padding` bytes. */
export function png({ width = 8, height = 8, shade = 128, padding = 0 } = {}) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const row = Buffer.alloc(width + 1, shade).fill(0, 0, 1);
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(Buffer.concat(Array(height).fill(row)))),
    chunk('tEXt', Buffer.from(`Comment\0${'x'.repeat(padding)}`)),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}
