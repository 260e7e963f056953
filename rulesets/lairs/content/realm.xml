<objects>
  <faction id="ember">
    <name>Ashka the Ember</name><sprite>art/war/ember.svg</sprite>
    <description>Goddess of the forge and the grudge.</description>
    <percent><item key="damage">10</item><item key="troop_attack">5</item></percent>
  </faction>
  <faction id="tide">
    <name>Ulmor the Tide</name><sprite>art/war/tide.svg</sprite>
    <description>God of deep water, to whom all things sink.</description>
    <percent><item key="spell_power">10</item><item key="income">10</item></percent>
  </faction>
  <faction id="thorn">
    <name>Veska the Thorn</name><sprite>art/war/thorn.svg</sprite>
    <description>Goddess of all that grows back.</description>
    <percent><item key="constitution">10</item><item key="troop_health">10</item></percent>
  </faction>
  <faction id="hollow">
    <name>the Hollow King</name><sprite>art/war/hollow.svg</sprite>
    <description>He wears the crown of Avaloria, and there is nobody inside it.</description>
    <joinable>false</joinable>
  </faction>

  <rival_lair id="mudwall">
    <name>Mudwall Camp</name>
    <description>Two goblins and a gate.</description>
    <faction>hollow</faction><level>1</level>
  </rival_lair>
  <rival_lair id="cinder_pit">
    <name>Cinder Pit</name>
    <description>Warm, at least.</description>
    <faction>ember</faction><level>2</level>
  </rival_lair>
  <rival_lair id="drowned_mill">
    <name>Drowned Mill</name>
    <description>The wheel still turns, under water.</description>
    <faction>tide</faction><level>3</level>
  </rival_lair>
  <rival_lair id="briar_den">
    <name>Briar Den</name>
    <description>The hedge is most of the garrison.</description>
    <faction>thorn</faction><level>4</level>
  </rival_lair>
  <rival_lair id="gallows_keep">
    <name>Gallows Keep</name>
    <description>Visitors are put up outside.</description>
    <faction>hollow</faction><level>5</level>
  </rival_lair>
  <rival_lair id="slag_tower">
    <name>Slag Tower</name>
    <description>Poured, not built.</description>
    <faction>ember</faction><level>6</level>
  </rival_lair>
  <rival_lair id="saltmaw">
    <name>Saltmaw</name>
    <description>A sea cave with teeth.</description>
    <faction>tide</faction><level>7</level>
  </rival_lair>
  <rival_lair id="rootdeep">
    <name>Rootdeep</name>
    <description>A fortress under one tree.</description>
    <faction>thorn</faction><level>8</level>
  </rival_lair>
  <rival_lair id="citadel">
    <name>Hollow Citadel</name><sprite>art/war/citadel.svg</sprite>
    <description>The crown is here.</description>
    <faction>hollow</faction><level>10</level><holds_crown>true</holds_crown>
  </rival_lair>

  <town id="tithe_barn">
    <name>Tithe Barn</name>
    <description>The King’s taxes, lightly watched.</description>
    <faction>hollow</faction><militia>20</militia><wealth>70</wealth>
  </town>
  <town id="kilnby">
    <name>Kilnby</name>
    <description>Ashka’s potters throw hard.</description>
    <faction>ember</faction><militia>150</militia><wealth>260</wealth>
  </town>
  <town id="eelmarket">
    <name>Eelmarket</name>
    <description>Ulmor’s richest and least fragrant town.</description>
    <faction>tide</faction><militia>150</militia><wealth>260</wealth>
  </town>
  <town id="haywick">
    <name>Haywick</name>
    <description>Veska’s farmers all own pitchforks.</description>
    <faction>thorn</faction><militia>150</militia><wealth>260</wealth>
  </town>
  <town id="kingsmint">
    <name>Kingsmint</name>
    <description>Where the King’s blank face is stamped on gold.</description>
    <faction>hollow</faction><militia>700</militia><wealth>700</wealth>
  </town>
</objects>
