<objects>
  <camp id="camp">
    <name>The Camp</name>
    <description>The valley's fires have burned low since the Hollow King took the Ember. He keeps it five floors beneath this winch. Bring it back.</description>
    <picture>art/camp.svg</picture>
    <buyback>30</buyback>
    <prize>500</prize>
  </camp>
  <winch id="winch"><name>The winch</name><sprite>art/winch.svg</sprite></winch>

  <offer id="healing_draught_offer"><shop>camp</shop><sells>healing_draught</sells></offer>
  <offer id="quicksilver_offer"><shop>camp</shop><sells>quicksilver</sells></offer>
  <offer id="firebomb_offer"><shop>camp</shop><sells>firebomb</sells></offer>
  <offer id="jerkin_offer"><shop>camp</shop><sells>jerkin</sells></offer>
  <offer id="short_bow_offer"><shop>camp</shop><sells>short_bow</sells></offer>
  <offer id="sword_offer"><shop>camp</shop><sells>sword</sells></offer>
  <offer id="mail_shirt_offer"><shop>camp</shop><sells>mail_shirt</sells></offer>
  <offer id="war_axe_offer"><shop>camp</shop><sells>war_axe</sells></offer>
  <offer id="swift_boots_offer"><shop>camp</shop><sells>swift_boots</sells></offer>
</objects>
