<objects>
  <room id="quay">
    <name>The Quay</name>
    <sprite>adventure/art/scenes/quay.svg</sprite>
    <description>Rain comes off the sea in handfuls. Beyond the harbour wall the reef they call the Teeth is grinding away in the dark, and above it, where there has been a light every night for a century, there is only the shape of a tower.</description>
    <detail>Far out, a green spark lifts and drops: the ferry’s starboard lamp. She is feeling for the channel, and she is too far north.</detail>
  </room>
  <tangible id="souwester">
    <name>yellow sou’wester</name>
    <location>quay</location>
    <sprite>adventure/art/icons/hat.svg</sprite>
    <description>Somebody’s hat, until the wind had other ideas. It is the only cheerful thing in sight.</description>
    <moveable>1</moveable>
  </tangible>
  <container id="creel">
    <name>wicker creel</name>
    <location>quay</location>
    <sprite>adventure/art/icons/creel.svg</sprite>
    <description>A lidded basket with a shoulder strap. It remembers herring.</description>
    <moveable>1</moveable>
  </container>
  <tangible id="sea_glass">
    <name>blue sea glass</name>
    <location>creel</location>
    <sprite>adventure/art/icons/sea-glass.svg</sprite>
    <description>Worth nothing at all, and you would not part with it.</description>
    <moveable>1</moveable>
  </tangible>
  <exit id="quay_to_inn">
    <name>inn door</name>
    <location>quay</location>
    <destination>inn</destination>
    <sprite>adventure/art/icons/doorway.svg</sprite>
  </exit>
  <exit id="quay_to_boathouse">
    <name>slipway</name>
    <location>quay</location>
    <destination>boathouse</destination>
    <sprite>adventure/art/icons/boat.svg</sprite>
  </exit>
  <exit id="quay_to_cliff_path">
    <name>cliff steps</name>
    <location>quay</location>
    <destination>cliff_path</destination>
    <sprite>adventure/art/icons/steps-up.svg</sprite>
  </exit>

  <room id="inn">
    <name>The Drowned Bell</name>
    <sprite>adventure/art/scenes/inn.svg</sprite>
    <description>Low beams, wet wool, and a fire of ship’s timbers burning green at the edges. Half the village is here, and every one of them is studying the bottom of a mug so as not to look at the window.</description>
    <detail>The names of wrecked ships are carved along the beam. The last is a hundred years old. Someone has left room for another.</detail>
  </room>
  <villager id="morwen">
    <name>Morwen</name>
    <location>inn</location>
    <sprite>adventure/art/icons/morwen.svg</sprite>
    <description>The landlady has been drying the same mug since the light went out. Her daughter is mate on the ferry.</description>
    <answers>
      <item key="the light">“Old Tregarth has never missed a night, so something has stopped him. Try his cottage, up the cliff. And take a lantern: I’ve plenty.”</item>
      <item key="the Wrecker">“Black Jago. He put out lights and picked over what washed up, until they drowned him for it. It didn’t take.” She sets down the mug. “Get a hook and a jacket from the boathouse before you go near him.”</item>
      <item key="the ferry">“Forty-one aboard.” She picks the mug up again. “Forty, and my Jenna.”</item>
    </answers>
    <thanks>Morwen says nothing whatever. She puts down the mug, comes round the bar, and hugs you until your ribs creak. Your money will never be good here again.</thanks>
  </villager>
  <supply id="lantern_hooks">
    <name>row of lanterns</name>
    <location>inn</location>
    <sprite>adventure/art/icons/lanterns.svg</sprite>
    <description>Kept filled for customers who must find their way home.</description>
    <lends>storm_lantern</lends>
    <offer>borrow a lantern</offer>
    <handover>You unhook a lantern. There are matches tied to the handle.</handover>
  </supply>
  <fireside id="hearth">
    <name>driftwood fire</name>
    <location>inn</location>
    <sprite>adventure/art/icons/fire.svg</sprite>
    <description>Ten minutes beside it would mend almost anything.</description>
  </fireside>
  <exit id="inn_to_quay">
    <name>street door</name>
    <location>inn</location>
    <destination>quay</destination>
    <sprite>adventure/art/icons/doorway.svg</sprite>
  </exit>

  <room id="boathouse">
    <name>The Boathouse</name>
    <sprite>adventure/art/scenes/boathouse.svg</sprite>
    <description>The lifeboat sits on her cradle with three planks freshly stove in. Whoever did it left no footprints, only a line of puddles, evenly spaced, leading out towards the cliff.</description>
    <detail>There is weed in the puddles, of a kind that grows at ten fathoms. You would feel better with something long and sharp, and whatever is in that chest.</detail>
  </room>
  <supply id="hook_rack">
    <name>rack of boathooks</name>
    <location>boathouse</location>
    <sprite>adventure/art/icons/rack.svg</sprite>
    <description>One for each of the crew, who will not be needing them tonight.</description>
    <lends>boathook</lends>
    <offer>borrow a boathook</offer>
    <handover>You pick the boathook with the meanest point.</handover>
  </supply>
  <container id="sea_chest">
    <name>sea chest</name>
    <location>boathouse</location>
    <sprite>adventure/art/icons/chest.svg</sprite>
    <description>CREW ONLY, says the lid. It is not locked.</description>
  </container>
  <supply id="jacket_pile">
    <name>pile of cork jackets</name>
    <location>sea_chest</location>
    <sprite>adventure/art/icons/jacket.svg</sprite>
    <description>They come in one size, which is wrong.</description>
    <lends>cork_jacket</lends>
    <offer>put on a jacket</offer>
    <handover>You tie on a cork jacket, and feel like a well-defended bottle.</handover>
  </supply>
  <exit id="boathouse_to_quay">
    <name>slipway</name>
    <location>boathouse</location>
    <destination>quay</destination>
    <sprite>adventure/art/icons/boat.svg</sprite>
  </exit>

  <room id="cliff_path">
    <name>The Cliff Path</name>
    <sprite>adventure/art/scenes/cliff-path.svg</sprite>
    <description>The path climbs through flattened gorse, with a rope on one side and two hundred feet of noise on the other. Ahead, the tower stands up black against the running clouds.</description>
    <detail>From here you can see the Teeth, a long white snarl across the mouth of the bay. The green spark is nearer to them than it was.</detail>
  </room>
  <tangible id="memorial">
    <name>leaning stone</name>
    <location>cliff_path</location>
    <sprite>adventure/art/icons/stone.svg</sprite>
    <description>Under the lichen: HERE JAGO SHOWED HIS FALSE LIGHT. And lower down, in a different hand: HE COMES BACK. HIT HIM AGAIN.</description>
  </tangible>
  <exit id="cliff_path_to_quay">
    <name>cliff steps</name>
    <location>cliff_path</location>
    <destination>quay</destination>
    <sprite>adventure/art/icons/steps-down.svg</sprite>
  </exit>
  <exit id="cliff_path_to_yard">
    <name>white gate</name>
    <location>cliff_path</location>
    <destination>yard</destination>
    <sprite>adventure/art/icons/gate.svg</sprite>
  </exit>
</objects>
