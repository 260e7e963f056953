<functions>
  <!-- "the brass key", or "Ann". -->
  <drudge_name>
    <args>$thing</args>
    <script>
      const name = rpg_get($thing, 'name') || rpg_type($thing);
      const article = rpg_get($thing, 'article');
      return article ? `${article} ${name}` : name;
    </script>
  </drudge_name>

  <!-- Players who are offline are left out, or they would come back to a log full of strangers' doings. -->
  <drudge_tell_others>
    <args>$who, $text</args>
    <script>
      const text = $text.replace(/^the /, 'The ');
      for (const other of rpg_get(rpg_get($who, 'location'), 'contents')) {
        if (other !== $who && rpg_online(other)) rpg_set_message(text, other);
      }
    </script>
  </drudge_tell_others>

  <!-- "You take the key." to the doer, and "Ann takes the key." to the room. -->
  <drudge_report>
    <args>$who, $verb, $verbs, $rest</args>
    <script>
      rpg_set_message(`You ${$verb} ${$rest}.`, $who);
      drudge_tell_others($who, `${drudge_name($who)} ${$verbs} ${$rest}.`);
    </script>
  </drudge_report>

  <!-- Everything that someone can see inside a holder, at any depth, apart from themselves and their pack. -->
  <drudge_seen_within>
    <args>$holder, $who</args>
    <script>
      const seen = [$holder];
      for (const holder of seen) {
        for (const thing of rpg_get(holder, 'contents')) {
          if (thing !== $who && rpg_get(thing, 'may_see', $who)) seen.push(thing);
        }
      }
      return seen.slice(1);
    </script>
  </drudge_seen_within>
</functions>
