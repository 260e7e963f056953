<ruleset>
  <name>Lairs of Avaloria</name>
  <description>Dig a lair, fill it with henchmen, and march on the thrones of rival gods. Alone, or against other players.</description>
  <sprite>art/scenes/lair.svg</sprite>
  <uses>lib/modifiers</uses>
  <uses>lib/equipment</uses>
  <uses>lib/shops</uses>
  <uses>lib/loot</uses>
  <player>lord</player>
  <start>crossroads</start>
</ruleset>
