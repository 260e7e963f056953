<beast>
  <name>Kind of beast</name>
  <parents><parent>named</parent></parents>
  <attributes>
    <health><name>Health</name><class>number</class><default>300</default><min>1</min></health>
    <damage><name>Damage</name><class>amount</class></damage>
    <experience><name>Experience</name><class>amount</class></experience>
    <bounty><name>Gold</name><class>amount</class></bounty>
    <loot><name>Loot</name><class>object</class><of>loot_table</of></loot>
  </attributes>
  <methods>
    <on_destroy><script>for (const mob of rpg_find('mob', { kind: $object })) rpg_destroy(mob);</script></on_destroy>
  </methods>
  <actions>
    <hunt>
      <link_title>hunt (!object.experience experience)</link_title>
      <shortdesc>!object.description Health !object.health, damage !object.damage.</shortdesc>
      <action>
        const old = rpg_get($player, 'quarry');
        if (old && rpg_get(old, 'kind') === $object) return rpg_set(old, 'should_update', false);
        if (old) rpg_destroy(old);
        rpg_set($player, 'quarry', rpg_create('mob', { kind: $object, hunter: $player, health: rpg_get($object, 'health') }));
      </action>
    </hunt>
  </actions>
</beast>

<mob>
  <name>Beast</name>
  <shortdesc>It waits for your move. If you flee, it licks its wounds and then wanders off.</shortdesc>
  <parents><parent>modifiable</parent><parent>ticking</parent></parents>
  <attributes>
    <kind><name>Kind</name><class>object</class><of>beast</of></kind>
    <hunter><name>Hunter</name><class>object</class><of>lord</of></hunter>
    <name><class>figured</class><get>return name_of(rpg_get($object, 'kind'));</get></name>
    <sprite><class>figured</class><get>return rpg_get(rpg_get($object, 'kind'), 'sprite');</get></sprite>
    <max_health><class>figured</class><get>return rpg_get(rpg_get($object, 'kind'), 'health');</get></max_health>
    <health><name>Its health</name><class>amount</class><max>max_health</max><clamp/></health>
    <damage><name>Its damage</name><class>figured</class><get>return modified($object, 'damage', rpg_get(rpg_get($object, 'kind'), 'damage'));</get></damage>
  </attributes>
  <methods>
    <update>
      <script>
        adjust($object, 'health', Math.ceil(rpg_get($object, 'max_health') / 3));
        if (rpg_get($object, 'health') === rpg_get($object, 'max_health')) rpg_destroy($object);
      </script>
    </update>
    <answer>
      <shortdesc>Finishes the round that its hunter began.</shortdesc>
      <args>$opening</args>
      <script>
        const hunter = rpg_get($object, 'hunter'), alive = (who) => rpg_get(who, 'health') > 0;
        const blow = Math.round(roughly(rpg_get($object, 'damage')) * 100 / (100 + Math.max(0, rpg_get(hunter, 'armour'))));
        for (const who of [$object, hunter]) pass_turn(who);
        if (alive($object)) adjust(hunter, 'health', -blow);
        rpg_set_message(alive($object) ? `${$opening} The ${name_of($object)} deals ${blow}.` : $opening, hunter);
        if (!alive(hunter)) rpg_call(hunter, 'fall');
        else if (!alive($object)) rpg_call($object, 'die');
      </script>
    </answer>
    <die>
      <script>
        const hunter = rpg_get($object, 'hunter'), kind = rpg_get($object, 'kind');
        const gold = roughly(rpg_get(kind, 'bounty')), experience = rpg_get(kind, 'experience');
        earn(hunter, gold);
        adjust(hunter, 'experience', experience);
        rpg_set_message(`The ${name_of($object)} falls. You win ${gold} gold and ${experience} experience.`, hunter);
        give_loot(hunter, rpg_get(kind, 'loot'));
        rpg_destroy($object);
      </script>
    </die>
  </methods>
  <actions>
    <flee>
      <name>flee</name>
      <shortdesc>It gets one last blow.</shortdesc>
      <action>rpg_set($object, 'should_update', true); rpg_call($object, 'answer', 'You run.');</action>
    </flee>
  </actions>
</mob>

<lord amend="yes">
  <attributes>
    <quarry><name>Quarry</name><class>object</class><of>mob</of></quarry>
    <fighting><class>figured</class><get>const quarry = rpg_get($object, 'quarry'); return quarry !== 0 && !rpg_get(quarry, 'should_update');</get></fighting>
  </attributes>
  <methods>
    <fall>
      <script>
        const lost = Math.floor(rpg_get($object, 'gold') / 10);
        spend($object, lost);
        rpg_destroy(rpg_get($object, 'quarry'));
        rpg_set($object, 'health', 1);
        rpg_set($object, 'location', rpg_object('great_hall'));
        rpg_set_message(`You are dragged home by the heels, ${lost} gold the poorer. Rest a while.`, $object);
      </script>
    </fall>
  </methods>
</lord>
