<objects>
  <phrasebook id="hit_text">
    <occasion>hit</occasion>
    <lines>
      <item>{attacker} attacks {defender} for {damage}.</item>
      <item>{attacker} slashes {defender} for {damage}.</item>
      <item>{attacker} jabs {defender} for {damage}.</item>
      <item>{attacker} chops {defender} for {damage}.</item>
      <item>{attacker} kicks {defender} for {damage}.</item>
      <item>{attacker} hurts {defender} for {damage}.</item>
      <item>{attacker} cuts {defender} for {damage}.</item>
    </lines>
  </phrasebook>
  <phrasebook id="heavy_hit_text">
    <occasion>heavy hit</occasion>
    <lines>
      <item>{attacker} pulverizes {defender} for {damage}!</item>
      <item>{attacker} upper-cuts {defender} for {damage}!</item>
      <item>{attacker} finds an opening, and {defender} reels from {damage}!</item>
    </lines>
  </phrasebook>
  <phrasebook id="blocked_text">
    <occasion>blocked</occasion>
    <lines>
      <item>{attacker}’s blow is blocked.</item>
      <item>{attacker}’s blow is laughable.</item>
      <item>{attacker}’s blow is stopped.</item>
      <item>{attacker}’s blow is deflected.</item>
      <item>{attacker}’s blow is useless.</item>
      <item>{attacker}’s blow is too late.</item>
      <item>{attacker}’s blow is too early.</item>
      <item>{attacker}’s blow is absorbed.</item>
      <item>{attacker}’s blow is rejected.</item>
      <item>{attacker}’s blow is nullified.</item>
    </lines>
  </phrasebook>
  <phrasebook id="dodged_text">
    <occasion>dodged</occasion>
    <lines>
      <item>{defender} dodges.</item>
      <item>{defender} ducks, and {attacker} hits only air.</item>
      <item>{attacker} swings at where {defender} used to be.</item>
    </lines>
  </phrasebook>
  <phrasebook id="afflicted_text">
    <occasion>afflicted</occasion>
    <lines>
      <item>{defender} is {status}!</item>
    </lines>
  </phrasebook>
  <phrasebook id="suffering_text">
    <occasion>suffering</occasion>
    <lines>
      <item>{defender} suffers {damage} more.</item>
      <item>Ailments cost {defender} {damage} health.</item>
    </lines>
  </phrasebook>
  <phrasebook id="victory_text">
    <occasion>victory</occasion>
    <lines>
      <item>Victory! {defender} goes down.</item>
      <item>Victory! {defender} has had enough.</item>
      <item>Victory! {attacker} stands over {defender}.</item>
    </lines>
  </phrasebook>
  <phrasebook id="easy_victory_text">
    <occasion>easy victory</occasion>
    <lines>
      <item>Victory! {defender} never had a chance.</item>
      <item>Victory! {attacker} is hardly out of breath.</item>
    </lines>
  </phrasebook>
  <phrasebook id="narrow_victory_text">
    <occasion>narrow victory</occasion>
    <lines>
      <item>Victory, by a hair! {defender} falls first.</item>
      <item>Victory! One more blow from {defender} might have ended it.</item>
    </lines>
  </phrasebook>
  <phrasebook id="defeat_text">
    <occasion>defeat</occasion>
    <lines>
      <item>Defeat. {defender} leaves {attacker} in the mud.</item>
      <item>Defeat. {defender} was too much today.</item>
    </lines>
  </phrasebook>
  <phrasebook id="narrow_defeat_text">
    <occasion>narrow defeat</occasion>
    <lines>
      <item>Defeat, by a hair. {defender} can barely stand.</item>
      <item>Defeat, with {defender} all but beaten.</item>
    </lines>
  </phrasebook>
  <phrasebook id="draw_text">
    <occasion>draw</occasion>
    <lines>
      <item>A draw. {attacker} and {defender} are too tired to go on.</item>
    </lines>
  </phrasebook>
</objects>
