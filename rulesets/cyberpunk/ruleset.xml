<ruleset>
  <name>Rain on Neon</name>
  <description>Halcyon owns your debt, and the debt owns you. Shoot your way across five districts to erase it, and buy new limbs as needed.</description>
  <sprite>art/cover.svg</sprite>
  <uses>lib/equipment</uses>
  <uses>lib/shops</uses>
  <uses>lib/loot</uses>
  <player>runner</player>
  <start>market</start>
</ruleset>
