<ruleset>
  <name>Equipment</name>
  <description>Slots, and gear that gives its bonuses while it is worn.</description>
  <uses>lib/modifiers</uses>
  <private>tests</private>
</ruleset>
