import type { DeclarationKind } from '@drudge/protocol/rule-edit';

export interface Field {
  readonly name: string;
  readonly label: string;
  readonly hint?: string;
  /** Without one, a line of text. */
  readonly control?:
    | 'paragraph'
    | 'script'
    | 'class'
    | 'of'
    | 'options'
    | 'legend'
    | 'bound'
    | 'switch'
    | 'value'
    | 'parents'
    | 'uses'
    | 'type'
    | 'object'
    | 'sprite'
    | 'attribute';
  readonly placeholder?: string;
  /** What a script sees, apart from its arguments. */
  readonly variables?: readonly string[];
  /** Set if it adds to what is inherited, rather than replacing it. */
  readonly addsUp?: true;
}

/** Those with a title are folded away until they hold something. */
export interface FieldSet {
  readonly title?: string;
  readonly fields: readonly Field[];
}

const CLICKED = ['$object', '$player', '$super'];
const WRITTEN = ['$object', '$player', '$value', '$current'];

function script(name: string, label: string, hint: string, variables: readonly string[], placeholder?: string): Field {
  return { name, label, hint, variables, placeholder, control: 'script' };
}

function hook(name: string, label: string, hint: string, placeholder?: string): Field {
  return { ...script(name, label, hint, WRITTEN, placeholder), addsUp: true };
}

const name: Field = { name: 'name', label: 'Name' };
const descriptions: FieldSet = {
  title: 'Descriptions',
  fields: [
    { name: 'shortdesc', label: 'Short description', hint: "Shown in lists, and in players' tooltips." },
    { name: 'longdesc', label: 'Long description', hint: 'Shown on edit pages.', control: 'paragraph' },
  ],
};
const args: Field = { name: 'args', label: 'Arguments', placeholder: '$who, $amount' };
const bound = {
  hint: "A number or an attribute's key. For text and lists, it bounds the length.",
  control: 'bound',
} as const;
const limits: Field[] = [
  { name: 'of', label: 'Of', hint: 'What it may hold. Empty allows anything.', control: 'of' },
  { name: 'options', label: 'Options', hint: 'Press Enter after each.', control: 'options' },
  {
    name: 'legend',
    label: 'Legend',
    hint: 'What each glyph on the map is. Colours are such as #a83.',
    control: 'legend',
    addsUp: true,
  },
  { name: 'default', label: 'Starting value', control: 'value' },
];
const bounds: FieldSet = {
  title: 'Bounds',
  fields: [
    { name: 'min', label: 'Minimum', ...bound },
    { name: 'max', label: 'Maximum', ...bound },
    { name: 'clamp', label: 'Clamp', hint: 'Pull a value into the bounds, rather than refuse it.', control: 'switch' },
  ],
};
const valueClass: Field = { name: 'class', label: 'Class', hint: 'The kind of value.', control: 'class' };
const verify = hook('verify', 'Verify', 'Returns true if $value may be stored.', 'return $value !== 13;');
const reading: FieldSet = {
  title: 'When it is read',
  fields: [
    script('get', 'Get', 'Works out the value. $value is the stored one, if any.', ['$object', '$value', '$super']),
    args,
  ],
};
const writing: FieldSet = {
  title: 'When it is written',
  fields: [
    verify,
    hook('set', 'Set', 'Runs just before $value is stored.'),
    hook('changed', 'Changed', 'Runs after a different value was stored. $current is the old one.'),
  ],
};
const was: Field = { name: 'was', label: 'Former key', hint: 'What is stored under that key is carried over.' };

export const FIELD_SETS: Readonly<Record<DeclarationKind, readonly FieldSet[]>> = {
  ruleset: [
    {
      fields: [
        name,
        {
          name: 'description',
          label: 'Description',
          hint: 'Shown to players who choose a game.',
          control: 'paragraph',
        },
        { name: 'sprite', label: 'Picture', control: 'sprite' },
        {
          name: 'player',
          label: 'Player type',
          hint: 'Made for each player who joins.',
          placeholder: 'actor',
          control: 'type',
        },
        {
          name: 'start',
          label: 'Start',
          hint: 'Where new players are. It must be an object saved into the ruleset.',
          control: 'object',
        },
        {
          name: 'uses',
          label: 'Uses',
          hint: 'Rulesets whose types and functions this one builds on.',
          control: 'uses',
        },
      ],
    },
  ],
  type: [
    {
      fields: [
        name,
        { name: 'parents', label: 'Parents', hint: 'Where parents disagree, the first one wins.', control: 'parents' },
        ...descriptions.fields,
      ],
    },
    { title: 'Migration', fields: [was] },
  ],
  attribute: [
    { fields: [name, valueClass, ...limits] },
    descriptions,
    bounds,
    reading,
    writing,
    {
      title: 'Migration',
      fields: [
        was,
        script(
          'migrate',
          'Migrate',
          'When the class changes, turns each old $value into a new one.',
          ['$value'],
          'return Number($value);',
        ),
      ],
    },
  ],
  action: [
    {
      fields: [
        name,
        {
          name: 'link_title',
          label: 'Link title',
          hint: "!object stands for the object's name, and !object.price for an attribute.",
          placeholder: 'use !object',
        },
        script(
          'allow',
          'Allow',
          'Returns true if the player is offered the link. Empty offers it on anything but another player.',
          CLICKED,
          "return rpg_get($object, 'location') === $player;",
        ),
        script('action', 'Action', 'Runs when the link is clicked.', CLICKED, "rpg_set_message('Something happens.');"),
      ],
    },
    descriptions,
    {
      title: 'Keyboard',
      fields: [{ name: 'hotkey', label: 'Hotkey', hint: 'The key that follows the link. Players may change it.' }],
    },
    {
      title: 'Offers that may change',
      fields: [
        script(
          'stamp',
          'Stamp',
          'A click is refused if this has changed since the link was shown, such as a price.',
          CLICKED,
        ),
      ],
    },
  ],
  input: [
    { fields: [name, valueClass, ...limits] },
    descriptions,
    bounds,
    {
      title: 'Checks',
      fields: [
        script('choices', 'Choices', 'Returns the values, or { value, title } pairs, to choose from.', CLICKED),
        verify,
      ],
    },
  ],
  method: [
    { fields: [name, args, script('script', 'Script', "Runs on rpg_call(object, 'key'), or on a timer.", CLICKED)] },
    descriptions,
    {
      title: 'Timer',
      fields: [
        { name: 'every', label: 'Every', hint: 'Runs it this many seconds apart, for each object of the type.' },
        {
          name: 'when',
          label: 'When',
          hint: 'Only for objects where this boolean attribute is true.',
          control: 'attribute',
        },
      ],
    },
  ],
  function: [
    { fields: [name, args, script('script', 'Script', 'Its body.', [], 'return $amount * 2;')] },
    descriptions,
  ],
  class: [
    { fields: [name, { ...valueClass, name: 'base', label: 'Base class' }, ...limits] },
    descriptions,
    bounds,
    reading,
    writing,
  ],
};
