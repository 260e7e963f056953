// The simplest thing that behaves as a world should: plain objects, with no cache, journal, compiler or database.

export const NAMES = ['a', 'b', 'c', 'd', 'e', 'f'];
const CLASSES = {
  number: '<class>number</class>',
  link: '<class>object</class>',
  list: '<class>array</class><of>t0</of>',
};

/** Each type is `{ parent, attributes: { name: { kind, initial, shared, max, was } } }`, and may override an ancestor's `initial`. */
export function rulesXml(types) {
  const attributeXml = ([name, { kind, initial, shared, max, was }]) => {
    const tag = shared ? 'shared' : 'default';
    const more = kind === 'number' ? `<${tag}>${initial}</${tag}><max>${max}</max>` : '';
    return `<${name}>${CLASSES[kind]}${more}<was>${was ?? ''}</was></${name}>`;
  };
  const typeXml = ({ parent, attributes }, index) => `
    <t${index}>
      <parents><parent>${parent === undefined ? 'thing' : `t${parent}`}</parent></parents>
      <attributes>${Object.entries(attributes).map(attributeXml).join('')}</attributes>
      <actions>${Object.entries(attributes).map(actionXml).join('')}</actions>
    </t${index}>`;
  return `${types.map(typeXml).join('')}
    <thing><methods><later><args>$name</args><script>rpg_set($object, $name, 0)</script></later></methods></thing>
    <actor><attributes><view><class>figured</class><get>return [{ objects: rpg_find('t0') }]</get></view></attributes></actor>`;
}

function actionXml([name, { kind }]) {
  const write = {
    number: `rpg_set($object, '${name}', rpg_get($object, '${name}') + $n)`,
    link: `rpg_set($object, '${name}', $other)`,
    list: `$n % 3 ? rpg_add_to($object, '${name}', $other) : rpg_remove_from($object, '${name}', $other)`,
  }[kind];
  const title = kind === 'number' ? `!object.${name}` : name;
  return `<${name}><link_title>${title}</link_title>
    <inputs><n><class>number</class></n><other><class>object</class></other></inputs>
    <action>${write}; if ($n === 7) { rpg_destroy($other); rpg_create('t0'); throw new Error('unlucky') }</action></${name}>`;
}

export class Model {
  objects = new Map();
  timers = [];
  nextId = 2;
  now = 0;

  constructor(public types) {}

  attributesOf(type, types = this.types) {
    const { parent, attributes } = types[type];
    return { ...(parent === undefined ? {} : this.attributesOf(parent, types)), ...attributes };
  }

  read(id, name) {
    const { type, values } = this.objects.get(id);
    return values[name] ?? this.attributesOf(type)[name].initial;
  }

  create(type) {
    const object = { type, values: {}, kept: {} };
    for (const [name, attribute] of Object.entries(this.attributesOf(type)))
      if (!attribute.shared) object.values[name] = initialOf(attribute);
    this.objects.set(this.nextId++, object);
  }

  destroy(id) {
    this.objects.delete(id);
    this.timers = this.timers.filter((timer) => timer.id !== id);
    for (const { type, values } of this.objects.values())
      for (const name in values) values[name] = this.#living(values[name], this.attributesOf(type)[name]);
  }

  /** Returns whether it stands. */
  click(id, name, n, other) {
    const { type, values } = this.objects.get(id);
    const { kind, max } = this.attributesOf(type)[name] ?? {};
    if (!kind || n === 7 || (kind === 'number' && this.read(id, name) + n > max)) return false;
    if (kind === 'number') values[name] = this.read(id, name) + n;
    else if (kind === 'link') values[name] = other;
    else if (n % 3) values[name].push(other);
    else if (values[name].includes(other)) values[name].splice(values[name].indexOf(other), 1);
    return true;
  }

  advance(seconds) {
    this.now += seconds;
    for (const { id, name } of this.timers.filter(({ due }) => due <= this.now)) {
      const { type, values } = this.objects.get(id);
      if (['number', 'link'].includes(this.attributesOf(type)[name]?.kind)) values[name] = 0;
    }
    this.timers = this.timers.filter(({ due }) => due > this.now);
  }

  /** Returns whether the new rules are taken. `renamed` is `[old, new]`. */
  change(types, renamed = []) {
    const next = structuredClone(this.objects);
    for (const object of next.values()) {
      const [before, after] = [this.attributesOf(object.type), this.attributesOf(object.type, types)];
      const { values: old, kept } = object;
      object.values = {};
      for (const name in old) if (!after[name] && name !== renamed[0]) kept[name] = old[name];
      for (const [name, attribute] of Object.entries(after)) {
        const origin = name === renamed[1] ? renamed[0] : name;
        let value = before[origin] ? old[origin] : kept[name];
        if (!before[origin]) delete kept[name];
        if (!attribute.shared) value ??= before[origin]?.initial ?? initialOf(attribute);
        if (value > attribute.max) return false;
        if (value !== undefined) object.values[name] = this.#living(value, attribute);
      }
    }
    [this.types, this.objects] = [types, next];
    return true;
  }

  #living(value, { kind }) {
    if (kind === 'list') return value.filter((id) => this.objects.has(id));
    return kind === 'link' && !this.objects.has(value) ? 0 : value;
  }
}

function initialOf({ kind, initial }) {
  return { number: initial, link: 0, list: [] }[kind];
}
