<!-- The list of tasks keeps this order. -->
<objects>
  <place id="town">
    <name>Trivet</name><sprite>art/icons/inn.svg</sprite><scene>art/scenes/town.svg</scene>
    <description>A small town under a smoking mountain. Everything in it is a click away.</description>
    <is_task>false</is_task>
  </place>
  <wilderness id="wilderness">
    <name>Wilderness</name><sprite>art/icons/wilderness.svg</sprite><scene>art/scenes/wilderness.svg</scene>
    <description>Something your own size is always waiting among the pines.</description>
  </wilderness>
  <lodging id="inn">
    <name>Inn</name><sprite>art/icons/inn.svg</sprite><scene>art/scenes/inn.svg</scene>
    <description>A fire, a meal and a real bed.</description>
    <rate>1</rate>
  </lodging>
  <lodging id="camp">
    <name>Camp</name><sprite>art/icons/camp.svg</sprite><scene>art/scenes/camp.svg</scene>
    <description>The ground is hard, but nobody charges for it.</description>
    <comfort>50</comfort>
  </lodging>
  <guild id="guild">
    <name>Guild</name><sprite>art/icons/quest.svg</sprite><scene>art/scenes/guild.svg</scene>
    <description>Whoever has a problem pins it to this board, with a price.</description>
  </guild>
  <store id="shop">
    <name>Shop</name><sprite>art/icons/shop.svg</sprite><scene>art/scenes/shop.svg</scene>
    <description>New stock comes in as you rise. What you sell fetches half its price.</description>
  </store>
  <baggage id="pack">
    <name>Pack</name><sprite>art/icons/pack.svg</sprite><scene>art/scenes/camp.svg</scene>
    <description>It holds twenty items. You can equip a weapon, armour, a shield and a charm.</description>
  </baggage>
  <workplace id="jobs">
    <name>Jobs</name><sprite>art/icons/job.svg</sprite><scene>art/scenes/yard.svg</scene>
    <description>Honest work pays less than fighting, but it seldom bites.</description>
  </workplace>
  <bestiary id="bestiary">
    <name>Bestiary</name><sprite>art/icons/bestiary.svg</sprite><scene>art/scenes/library.svg</scene>
    <description>Every known enemy, and where to find it. One that you seek out is not cut to your measure.</description>
  </bestiary>
  <arena id="arena">
    <name>Arena</name><sprite>art/icons/arena.svg</sprite><scene>art/scenes/arena.svg</scene>
    <description>Duel other players for a stake. Nobody is hurt, and nobody has to be online.</description>
  </arena>
  <workshop id="workshop">
    <name>Workshop</name><sprite>art/icons/workshop.svg</sprite><scene>art/scenes/workshop.svg</scene>
    <description>Brew a monster for other players to fight, or try one of theirs.</description>
  </workshop>
</objects>
