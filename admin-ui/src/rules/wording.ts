import {
  IconCategory,
  IconClick,
  IconForms,
  IconListDetails,
  IconMathFunction,
  IconPlayerPlay,
  IconSitemap,
} from '@tabler/icons-react';

export const SECTIONS = ['types', 'functions', 'classes'] as const;
export type Section = (typeof SECTIONS)[number];

/** What each list of declarations is, for someone who is new to it. */
export const GROUPS = {
  types: {
    one: 'type',
    icon: IconSitemap,
    about: 'The kinds of thing in the game. A type has all that its parents have, and adds to it or overrides it.',
  },
  functions: {
    one: 'function',
    icon: IconMathFunction,
    about: 'Pieces of script that any other script calls by name.',
  },
  classes: {
    one: 'class',
    icon: IconCategory,
    about: 'Kinds of value with their limits preset, such as a percentage, for many attributes to share.',
  },
  attributes: { one: 'attribute', icon: IconListDetails, about: 'The values that each object of this type has.' },
  actions: { one: 'action', icon: IconClick, about: 'What players can do to it. Each is a link on their page.' },
  methods: {
    one: 'method',
    icon: IconPlayerPlay,
    about: 'Scripts that run on a timer, when an object is made or destroyed, or when another script calls them.',
  },
  inputs: {
    one: 'input',
    icon: IconForms,
    about: 'What the player is asked for. The script sees each as $ and its key.',
  },
} as const;

export type GroupName = keyof typeof GROUPS;
