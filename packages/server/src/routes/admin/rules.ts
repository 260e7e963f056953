import { checkDraft } from '@drudge/authoring/drafts/check-draft';
import { checkJson, SOUND_EXTENSIONS, SPRITE_EXTENSIONS } from '@drudge/classes';
import { DrudgeError } from '@drudge/protocol';
import type { RuleEdit } from '@drudge/protocol/rule-edit';
import { describeDeclaration, describeRuleset } from '@drudge/ruleset/edit/describe';
import { editRuleset } from '@drudge/ruleset/edit/edit';
import { locate } from '@drudge/ruleset/edit/locate';
import { attributeAt } from '@drudge/ruleset/edit/paths';
import { isPortable } from '@drudge/ruleset/portable';
import Type, { type Static } from 'typebox';
import { WorldAssets } from '../../assets/world-assets.js';
import type { App, Context } from '../../context.js';
import { answers, WorldParams } from '../../schemas.js';
import { rulesArchive } from './rules-download.js';
import { type RunningRules, runningRules } from './rules-model.js';
import { previewEdit } from './rules-preview.js';

const { Optional, String: Text, Object: Shape, Array: List } = Type;
const RULES = '/api/admin/worlds/:world/rules';
const Open = Shape({}, { additionalProperties: true });
const Edit = Shape(
  {
    op: Text({ enum: ['add', 'change', 'rename', 'delete'] }),
    path: List(Text(), { minItems: 1, maxItems: 6, description: 'Such as ["types", "lamp", "attributes", "fuel"].' }),
    set: Optional(Open),
    reset: Optional(List(Text(), { maxItems: 100 })),
    seen: Optional(Open),
    to: Optional(Text({ description: 'The new key, for a rename.' })),
  },
  { additionalProperties: false },
);

function readEdit(edit: Static<typeof Edit>): RuleEdit {
  checkJson(edit, (wanted) => {
    throw new DrudgeError('bad_request', `An edit must be ${wanted}.`);
  });
  return { to: '', ...edit } as RuleEdit;
}

export function ruleRoutes(app: App, context: Context): void {
  const { worlds, filesOf } = context;
  const common = { tags: ['admin'], params: WorldParams, response: answers(Type.Unknown()) };
  const rulesOf = ({ world }: { world: string }): Promise<RunningRules> => runningRules(worlds.named(world));

  /** Undefined if the rules are on disk, where the checker can look for itself. */
  async function artOf(params: { world: string }): Promise<string[] | undefined> {
    if (!isPortable((await rulesOf(params)).ruleset.units)) return undefined;
    return new WorldAssets(context, params.world).paths([...SPRITE_EXTENSIONS, ...SOUND_EXTENSIONS]);
  }

  app.get(
    RULES,
    { schema: { ...common, summary: "The ruleset's types, functions and classes" } },
    async ({ params }) => {
      const { version, ruleset } = await rulesOf(params);
      return { version, ...describeRuleset(ruleset) };
    },
  );

  app.get(
    `${RULES}/declaration`,
    {
      schema: {
        ...common,
        summary: 'One declaration: its properties and members, and where each comes from',
        querystring: Shape({ path: Text({ description: 'Such as types/lamp/attributes/fuel.' }) }),
      },
    },
    async ({ params, query }) => {
      const [{ ruleset }, path] = [await rulesOf(params), query.path.split('/')];
      return { ...describeDeclaration(ruleset, path), spec: attributeAt(ruleset, path)?.spec };
    },
  );

  app.get(
    `${RULES}/place`,
    {
      schema: {
        ...common,
        summary: 'The declaration and property on a line of a file',
        querystring: Shape({ file: Text(), line: Text({ pattern: '^\\d{1,9}$' }) }),
      },
    },
    async ({ params, query: { file, line } }) => ({
      place: locate((await rulesOf(params)).ruleset, { file, line: Number(line) }),
    }),
  );

  app.post(
    `${RULES}/check`,
    { schema: { ...common, summary: 'All that would be wrong after an edit', body: Shape({ edit: Edit }) } },
    async ({ params, body }) => {
      const { ruleset } = await rulesOf(params);
      const { draft, problems } = checkDraft(ruleset, editRuleset(ruleset, readEdit(body.edit)), await artOf(params));
      return { problems, spec: attributeAt(draft, body.edit.path)?.spec };
    },
  );

  app.post(
    `${RULES}/preview`,
    { schema: { ...common, summary: 'What an edit would do to the files and objects', body: Shape({ edit: Edit }) } },
    async ({ params, body }) => previewEdit(worlds.named(params.world), readEdit(body.edit), await artOf(params)),
  );

  const version = Optional(
    Type.Integer({ description: "The preview's. If the rules changed since, it is a conflict." }),
  );
  app.post(
    `${RULES}/edits`,
    {
      schema: { ...common, summary: 'Write an edit into the files, and run it', body: Shape({ edit: Edit, version }) },
    },
    async ({ params, body, session }) => {
      const { version, ruleset } = await rulesOf(params);
      if ((body.version ?? version) !== version)
        throw new DrudgeError('conflict', 'The rules have changed since this edit was reviewed. Review it again.');
      const writes = editRuleset(ruleset, readEdit(body.edit));
      return worlds.named(params.world).ask('changeRules', { writes, by: session.account.name });
    },
  );

  app.get(
    `${RULES}/download`,
    { schema: { tags: ['admin'], params: WorldParams, summary: 'The rules with their art, as a .tar.gz' } },
    async ({ params }, reply) => {
      const world = worlds.named(params.world);
      const { name } = world.opened;
      const archive = await rulesArchive(world, filesOf(name));
      return reply
        .type('application/gzip')
        .header('content-disposition', `attachment; filename="${name.replace(/[^\w.-]/g, '_')}.tar.gz"`)
        .send(archive);
    },
  );

  app.get(
    `${RULES}/kept`,
    { schema: { ...common, summary: 'The kept values of attributes that were removed' } },
    async ({ params }) => (await worlds.named(params.world).ask('rules', {})).kept,
  );

  app.post(
    `${RULES}/kept/purge`,
    {
      schema: {
        ...common,
        summary: 'Drop the kept values of one attribute, for good',
        body: Shape({ type: Text(), attribute: Text() }, { additionalProperties: false }),
      },
    },
    ({ params, body, session }) => worlds.named(params.world).ask('purgeKept', { ...body, by: session.account.name }),
  );
}
