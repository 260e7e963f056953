<ruleset>
  <name>Body, Mind and Soul</name>
  <description>Roll a hero, fight your way from bugs to a dragon, and never wait for anything. Make monsters for your friends, or duel them.</description>
  <sprite>art/scenes/town.svg</sprite>
  <uses>lib/equipment</uses>
  <uses>lib/shops</uses>
  <uses>lib/loot</uses>
  <player>hero</player>
  <start>town</start>
</ruleset>
