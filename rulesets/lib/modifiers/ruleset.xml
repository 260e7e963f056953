<ruleset>
  <name>Modifiers</name>
  <description>Flat and percent bonuses, and effects that run out by the clock or by turns.</description>
  <private>tests</private>
</ruleset>
