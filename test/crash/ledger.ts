export const [PURSE, TOKENS] = [100, 1500];

/**
 * A world in which anything lost, doubled or half done shows. Each generation renames the tokens' attribute and
 * migrates it to its own number.
 */
export const ledger = (generation: number) => `
<actor>
  <attributes>
    <name><class>text</class></name>
    <clicks><class>number</class></clicks>
    <coins><class>number</class><default>${PURSE}</default></coins>
    <receipts><class>array</class><of>receipt</of></receipts>
    <filed><class>number</class></filed>
    <view><class>figured</class><get>return [{ objects: [$object], stats: ['clicks'] }]</get></view>
  </attributes>
  <actions>
    <pay><action>
      rpg_set($player, 'clicks', rpg_get($player, 'clicks') + 1);
      rpg_call($player, 'give');
      const receipt = rpg_create('receipt');
      rpg_add_to($player, 'receipts', receipt);
      rpg_after(Math.random() / 10, $player, 'file', receipt);
      rpg_set_message(rpg_get($player, 'clicks'));
    </action></pay>
  </actions>
  <methods>
    <give><every>0.05</every><script>
      rpg_set($object, 'coins', rpg_get($object, 'coins') - 1);
      const other = rpg_pick(rpg_find('actor'));
      rpg_set(other, 'coins', rpg_get(other, 'coins') + 1);
    </script></give>
    <file><args>$receipt</args><script>
      rpg_destroy($receipt);
      rpg_set($object, 'filed', rpg_get($object, 'filed') + 1);
    </script></file>
  </methods>
</actor>
<receipt><name>Receipt</name></receipt>
<token>
  <attributes>
    <age${generation}><class>number</class><was>age${generation - 1}</was><migrate>return $value + 1 // ${generation}</migrate></age${generation}>
  </attributes>
</token>
<functions>
  <audit><script>
    const total = (name) => rpg_find('actor').reduce((sum, actor) => sum + (rpg_get(actor, name).length ?? rpg_get(actor, name)), 0);
    return {
      generation: ${generation},
      tokens: rpg_find('token', { age${generation}: ${generation} }).length,
      coins: total('coins'),
      clicks: total('clicks'),
      receipts: [total('receipts'), rpg_find('receipt').length, total('clicks') - total('filed')],
    };
  </script></audit>
</functions>`;
