export const SECTIONS: readonly string[] = ['ruleset', 'types', 'objects', 'functions', 'classes', 'tests'];
export const ATTRIBUTE_SCRIPTS: readonly string[] = ['get', 'verify', 'set', 'changed', 'migrate'];
export const ACTION_SCRIPTS: readonly string[] = ['allow', 'stamp', 'action'];
const INPUT_SCRIPTS: readonly string[] = [...ATTRIBUTE_SCRIPTS, 'choices'];

/** Whether the element at this path of names, from the top of a file, holds a script. */
export function isScriptPosition(fullPath: readonly string[]): boolean {
  const path = fullPath[0] === 'drudge' ? fullPath.slice(1) : fullPath;
  const [section = '', name, property = ''] = path;
  if (!SECTIONS.includes(section)) return isScriptInType(path.slice(1));
  if (section === 'types') return isScriptInType(path.slice(2));
  if (section === 'tests' && name === 'invariant') return path.length === 2;
  if (path.length !== 3) return false;
  if (section === 'classes') return INPUT_SCRIPTS.includes(property);
  return (section === 'functions' || section === 'tests') && property === 'script';
}

function isScriptInType(path: readonly string[]): boolean {
  const [group, , property = '', , inputProperty = ''] = path;
  if (path.length === 5) return group === 'actions' && property === 'inputs' && INPUT_SCRIPTS.includes(inputProperty);
  if (path.length !== 3) return false;
  if (group === 'attributes') return ATTRIBUTE_SCRIPTS.includes(property);
  return group === 'actions' ? ACTION_SCRIPTS.includes(property) : group === 'methods' && property === 'script';
}
