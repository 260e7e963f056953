<ruleset>
  <name>The Light at Gannet Head</name>
  <description>A storm is rising, the ferry is still at sea, and the lighthouse has gone dark. A short adventure, alone or with friends.</description>
  <sprite>adventure/art/scenes/quay.svg</sprite>
  <player>traveller</player>
  <start>quay</start>
  <!-- A ruleset that uses this one gets base/ and nothing of the adventure. -->
  <private>adventure</private>
</ruleset>
