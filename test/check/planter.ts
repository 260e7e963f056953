// Plants single mistakes in a ruleset's text. It knows the language and nothing of the checker: a site is any place
// where a mistake of that kind could be made, however the value gets from there to where it does harm.
import { parse } from 'acorn';
import { full } from 'acorn-walk';

const READ_ONLY = ['get', 'verify', 'allow', 'stamp', 'choices'];
const EFFECTS = ["rpg_roll('1d6');", 'Math.random();', 'rpg_random(1, 6);', 'rpg_destroy(1);', "rpg_set_message('x');"];

/** A small seeded generator; `random(n)` is a whole number below n. */
export function seeded(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

function nodesOf(script) {
  const nodes = [];
  full(parse(script.code, { ecmaVersion: 2024, allowReturnOutsideFunction: true }), (node, _state, role) =>
    nodes.push({ ...node, role, script }),
  );
  return nodes;
}

/** For each kind of mistake, every edit that would make one: `{ file, start, end, text }`. */
export function sitesIn(ruleset, random) {
  const pick = (items) => items[random(items.length)];
  const [own] = ruleset.units;
  const texts = new Set(own.files.map(({ text }) => text));
  const words = new Set(ruleset.units.flatMap(({ files }) => files.flatMap(({ text }) => text.match(/[\w$]+/g))));
  const scripts = [...new Map(ruleset.scripts.map((script) => [script.at, script])).values()].filter(({ at }) =>
    texts.has(at.file.text),
  );
  const files = new Set(
    [...scripts, ...ruleset.types.values(), ...ruleset.objects]
      .map(({ at }) => at.file)
      .filter(({ text }) => texts.has(text)),
  );
  const nodes = scripts.flatMap(nodesOf);
  const types = [...ruleset.types.values()];
  const attributes = [...new Set(types.flatMap((type) => [...type.attributes.values()]))];
  const classesOf = (name) => attributes.filter(({ key }) => key === name).map(({ spec }) => spec?.class ?? 'figured');

  function misspelt(word: string) {
    const at = 1 + random(Math.max(1, word.length - 1));
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    const slips = [head + tail.slice(1), head + head.at(-1) + tail, head + (tail[1] ?? '') + tail[0] + tail.slice(2)];
    const slip = pick(slips);
    return slip === word || words.has(slip) || /^(do|if|in|for|let|new|try|var|case|this|with|null)$/.test(slip)
      ? `${word}_x`
      : slip;
  }
  function replace({ script }, { start, end }, text: string) {
    const { file, start: from } = script.placeOf(start);
    return { file, start: from, end: start === end ? from : script.placeOf(end - 1).start + 1, text };
  }
  const calls = nodes.filter(({ type, callee }) => type === 'CallExpression' && callee.type === 'Identifier');
  const callsTo = (...names) => calls.filter(({ callee }) => names.includes(callee.name));
  const sets = callsTo('rpg_set', 'rpg_try_set').filter((call) => classesOf(call.arguments[1].value).length > 0);
  const namesIn = (names: Iterable<string>) => {
    const known = new Set(names);
    return nodes
      .filter(({ type, value }) => type === 'Literal' && known.has(value))
      .map((node) => replace(node, node, `'${misspelt(node.value)}'`));
  };
  const beforeStatements = (holds) =>
    nodes
      .filter(({ type, script }) => type === 'Program' && holds(script))
      .flatMap((program) =>
        program.body.map(({ start }) => replace(program, { start, end: start }, `${pick(EFFECTS)} `)),
      );
  const inText = (pattern: RegExp) =>
    [...files].flatMap((file) =>
      [...file.text.matchAll(pattern)].map(({ 0: word, index }) => ({
        file,
        start: index,
        end: index + word.length,
        text: misspelt(word),
      })),
    );
  const calledByReaders = new Set(
    calls.filter(({ script }) => READ_ONLY.includes(script.kind)).map(({ callee }) => callee.name),
  );
  const figured = attributes.map(({ key }) => key).filter((key) => classesOf(key).every((name) => name === 'figured'));

  return {
    'unknown attribute': namesIn(attributes.map(({ key }) => key)),
    'unknown type': namesIn(ruleset.types.keys()),
    'unknown method': namesIn(types.flatMap((type) => [...type.methods.keys()])),
    'unknown key': namesIn(ruleset.objects.flatMap(({ key }) => key ?? [])),
    'unknown function': calls.map((call) => replace(call, call.callee, misspelt(call.callee.name))),
    'unknown variable': nodes
      .filter(
        ({ type, role, script, end }) =>
          type === 'Identifier' && role !== 'VariablePattern' && script.code[end] !== '(',
      )
      .map((node) => replace(node, node, misspelt(node.name))),
    'wrong number of arguments': callsTo('rpg_get', 'rpg_call', ...ruleset.functions.keys()).map((call) => {
      const [last, before] = call.arguments.toReversed();
      const droppable = call.arguments.length > (call.callee.name.startsWith('rpg_') ? 2 : 0);
      if (droppable && random(2) === 0)
        return replace(call, { start: before?.end ?? last.start, end: call.end - 1 }, '');
      const end = last?.end ?? call.end - 1;
      return replace(call, { start: end, end }, last ? ', 1' : '1');
    }),
    'wrong class': sets.map((call) => {
      const holdsText = classesOf(call.arguments[1].value).some((name) => /text|choice|type|sprite|sound/.test(name));
      return replace(
        call,
        call.arguments[2],
        holdsText ? pick(['7', 'true', '[]']) : pick(["'7'", "'yes'", '() => 1']),
      );
    }),
    'adding to what is not a list': sets
      .filter((call) => !classesOf(call.arguments[1].value).includes('array'))
      .map((call) => replace(call, call.callee, 'rpg_add_to')),
    'writing what is figured':
      figured.length === 0 ? [] : sets.map((call) => replace(call, call.arguments[1], `'${pick(figured)}'`)),
    'writing in a read-only script': beforeStatements(({ kind }) => READ_ONLY.includes(kind)),
    // This one is reported where the function is called, so it has no line to be found at.
    'writing through a function': beforeStatements(
      ({ kind, label }) => kind === 'function' && calledByReaders.has(label),
    ).map((site) => ({ ...site, anywhere: true })),
    'attribute of another type': callsTo('rpg_get', 'rpg_set').flatMap((call) => {
      const known = { $object: call.script.owner, $player: ruleset.player }[call.arguments[0].name];
      const family = types.filter(({ lineage }) => lineage.includes(known));
      const foreign = attributes.filter(({ key }) => !family.some((type) => type.attributes.has(key)));
      return known && foreign.length > 0 ? replace(call, call.arguments[1], `'${pick(foreign).key}'`) : [];
    }),
    'missing asset': inText(/[\w-]+(?=\.(svg|png|gif|jpe?g|webp|mp3|ogg|wav)\b)/g),
    'unknown name in a title': inText(/(?<=<(?:link_title|shortdesc)>[^<]*[!@](?:object\.)?)\w+/g),
  };
}

/** The ruleset's units, with one edit made. */
export function withEdit([own, ...used], { file, start, end, text }) {
  const edited = file.text.slice(0, start) + text + file.text.slice(end);
  return [
    { ...own, files: own.files.map((source) => (source.text === file.text ? { ...source, text: edited } : source)) },
    ...used,
  ];
}
