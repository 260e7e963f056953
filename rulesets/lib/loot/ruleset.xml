<ruleset>
  <name>Loot</name>
  <description>Tables of what can be found, and how often.</description>
  <private>tests</private>
</ruleset>
