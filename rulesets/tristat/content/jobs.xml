<!-- Each takes at most half the energy that a hero of its level is likely to have, so the free camp is enough to work on. -->
<objects>
  <job id="split_firewood">
    <name>Split Firewood</name><level>1</level><sprite>art/items/axe.svg</sprite>
    <description>The inn burns a tree a day.</description>
    <stat>body</stat><difficulty>3</difficulty><energy>20</energy><wage>2</wage>
  </job>
  <job id="count_the_stock">
    <name>Count the Stock</name><level>1</level><sprite>art/icons/shop.svg</sprite>
    <description>The shopkeeper gets a different answer every time.</description>
    <stat>mind</stat><difficulty>3</difficulty><energy>20</energy><wage>2</wage>
  </job>
  <job id="sit_with_the_sick">
    <name>Sit with the Sick</name><level>3</level><sprite>art/icons/health.svg</sprite>
    <description>Mostly it is listening.</description>
    <stat>soul</stat><difficulty>5</difficulty><energy>35</energy><wage>4</wage>
  </job>
  <job id="work_the_forge">
    <name>Work the Forge</name><level>5</level><sprite>art/icons/job.svg</sprite>
    <description>The smith needs an arm that does not tire.</description>
    <stat>body</stat><difficulty>7</difficulty><energy>50</energy><wage>7</wage>
  </job>
  <job id="copy_the_bestiary">
    <name>Copy the Bestiary</name><level>7</level><sprite>art/icons/bestiary.svg</sprite>
    <description>Some of the pictures bite.</description>
    <stat>mind</stat><difficulty>9</difficulty><energy>65</energy><wage>10</wage>
  </job>
  <job id="bless_the_fields">
    <name>Bless the Fields</name><level>9</level><sprite>art/icons/blessed.svg</sprite>
    <description>Ash has been falling on the barley.</description>
    <stat>soul</stat><difficulty>11</difficulty><energy>80</energy><wage>14</wage>
  </job>
</objects>
