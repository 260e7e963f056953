import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { drudge } from '../support/commands.js';

export const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';

export const rules = ({ gold = 'number', extra = '<note><class>text</class></note>', header = '' } = {}) => `${header}
<actor>
  <attributes>
    <name><class>text</class></name><gold><class>${gold}</class></gold>${extra}
    <friend><class>object</class></friend><stuff><class>map</class></stuff><face><class>sprite</class></face>
    <view><class>figured</class><get>return [{ objects: [$object] }]</get></view>
  </attributes>
  <actions><work><action>rpg_set($object, 'gold', rpg_get($object, 'gold') + 1); rpg_set_message('Paid.')</action></work></actions>
  <methods><ring><args>why</args><script>throw new Error('cracked')</script></ring></methods>
</actor>
<objects><actor id="bank"><name>bank</name></actor></objects>`;

export function withDatabase(data: string, work, world = 'w') {
  const db = new Sqlite(join(data, 'worlds', world, 'world.db'));
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** All that a closed world holds but its history, read without Drudge's help. */
export const tablesOf = (data: string, world = 'w') =>
  withDatabase(
    data,
    (db) =>
      [
        'select * from objects',
        'select * from refs',
        'select * from timers',
        'select * from messages',
        'select object, attribute, held from kept order by id',
        'select player, key from action_keys order by id',
        'select applied, began, clock, next_id, next_timer, next_message from progress',
        'select shape, declared from rules order by version desc limit 1',
      ].map((query) => db.prepare(query).all()),
    world,
  );

/** What a command that must succeed prints. */
export async function succeed(...args: string[]) {
  const { code, stdout, stderr } = await drudge(args);
  if (code !== 0) throw new Error(`drudge ${args.join(' ')}:\n${stdout}${stderr}`);
  return stdout;
}
