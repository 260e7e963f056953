<ruleset>
  <name>Shops</name>
  <description>Money, payments, and buying and selling at stamped prices.</description>
  <private>tests</private>
</ruleset>
