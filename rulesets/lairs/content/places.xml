<objects>
  <crossroads id="crossroads">
    <name>The Three Altars</name><sprite>art/scenes/altars.svg</sprite>
    <description>The Hollow King sits on the throne of Avaloria, and three gods want him off it. Each is hiring. Choose well: the oath is for life, and the other two will be your enemies.</description>
  </crossroads>
  <great_hall id="great_hall">
    <name>Lair</name><sprite>art/scenes/lair.svg</sprite>
    <description>Every coin that you put into a structure also raises the lair itself.</description>
  </great_hall>
  <muster_yard id="muster_yard">
    <name>Henchmen</name><sprite>art/scenes/henchmen.svg</sprite>
    <description>They arrive by themselves while there is room. Those who are away do not defend you.</description>
  </muster_yard>
  <war_room id="war_room">
    <name>War Room</name><sprite>art/scenes/war.svg</sprite>
    <description>A siege or a raid takes every henchman at home but the guards.</description>
  </war_room>
  <wilds id="wilds">
    <name>Wilds</name><sprite>art/scenes/wilds.svg</sprite>
    <description>Gold and experience, on the hoof. Start small.</description>
  </wilds>
  <market id="market">
    <name>Market</name><sprite>art/scenes/market.svg</sprite>
    <description>No questions asked, and half price paid for anything you bring.</description>
  </market>
  <study id="study">
    <name>Study</name><sprite>art/scenes/study.svg</sprite>
    <description>Spend experience on whatever you like. It never costs you a level.</description>
  </study>
</objects>
