import { loadRuleset, Problems, readFromDisk } from '@drudge/ruleset';
import { describeDeclaration } from '@drudge/ruleset/edit/describe';
import { editRuleset } from '@drudge/ruleset/edit/edit';
import { compileRules } from '@drudge/sandbox/compile/program';

/** A ruleset in memory, which is read back from its text after each edit. */
export class Draft {
  files: Record<string, string>;
  ruleset;
  errors: string[];

  constructor(files: string | Record<string, string>) {
    this.files = typeof files === 'string' ? { 'w.xml': files } : { ...files };
    this.write([]);
  }

  get text() {
    return this.files['w.xml'];
  }

  write(writes) {
    for (const { path, text } of writes) this.files[path] = text;
    const files = Object.entries(this.files).map(([path, text]) => ({ path, text }));
    const problems = new Problems();
    this.ruleset = loadRuleset('w', problems, (reference, from) =>
      from ? readFromDisk(reference, from) : { root: '/w', folder: '/w', files },
    );
    compileRules(this.ruleset, problems);
    this.errors = problems.list.filter(({ severity }) => severity === 'error').map(({ message }) => message);
    return this;
  }

  edit(op: string, path: string, rest = {}) {
    return this.write(editRuleset(this.ruleset, { op, path: path.split('/'), ...rest } as never));
  }

  add = (path: string, set = {}) => this.edit('add', path, { set });
  set = (path: string, set) => this.edit('change', path, { set });
  rename = (path: string, to: string) => this.edit('rename', path, { to });
  read = (path: string) => describeDeclaration(this.ruleset, path.split('/'));
}
