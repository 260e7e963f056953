<ruleset>
  <name>The Depths</name>
  <description>Five floors down, the Hollow King sits on the last Ember. Go alone or as a party, and spend each round's action points well.</description>
  <sprite>art/camp.svg</sprite>
  <uses>lib/equipment</uses>
  <uses>lib/shops</uses>
  <uses>lib/loot</uses>
  <player>delver</player>
  <start>camp</start>
  <private>tests</private>
</ruleset>
