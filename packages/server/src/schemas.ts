// The shapes that routes check, and that OpenAPI shows.
import Type, { type TSchema } from 'typebox';

const { Optional, String: Text, Integer, Number: Decimal, Object: Shape, Array: List, Unknown } = Type;
const closed = { additionalProperties: false };

export const WorldParams = Shape({ world: Text() });
export const Password = Text({ maxLength: 1000 });
export const Credentials = Shape({ name: Text({ maxLength: 200 }), password: Password });
export const Token = Shape({ token: Text({ description: 'Send it as `Authorization: Bearer TOKEN`.' }) });
export const Done = Shape({}, { description: 'Done.' });

export const AfterQuery = Shape({
  after: Optional(
    Text({ pattern: '^\\d{1,16}$', description: 'Leaves out the messages with this id or a lower one.' }),
  ),
});

export const ListQuery = Shape({
  search: Optional(Text({ maxLength: 200, description: "Part of an account's name." })),
  page: Optional(Text({ pattern: '^[1-9]\\d{0,8}$' })),
});

export const Click = Shape(
  {
    object: Integer(),
    action: Text({ maxLength: 200 }),
    inputs: Optional(Shape({}, { additionalProperties: true })),
    stamp: Optional(Unknown({ description: "The link's stamp, if it has one." })),
    key: Optional(
      Text({ minLength: 1, maxLength: 200, description: 'A click whose key has been carried out is not run again.' }),
    ),
  },
  closed,
);

const labels = { title: Text(), tooltip: Optional(Text()) };
const bounds = { min: Optional(Decimal()), max: Optional(Decimal()) };
const sprite = Optional(Text({ description: "A path under the world's assets." }));

const Field = Shape({
  name: Text(),
  class: Text(),
  of: Optional(Text()),
  ...labels,
  ...bounds,
  default: Optional(Unknown()),
  choices: Optional(List(Shape({ value: Unknown(), title: Text() }))),
});

const Link = Shape({
  action: Text(),
  ...labels,
  stamp: Optional(Unknown()),
  inputs: Click.properties.inputs,
  fields: Optional(List(Field)),
});

export const Page = Shape({
  player: Integer(),
  messages: List(Shape({ id: Integer(), text: Optional(Text()), sprite, sound: sprite })),
  panels: List(
    Shape({
      title: Text(),
      area: Text({ enum: ['main', 'side'] }),
      text: Optional(Text()),
      sprite,
      until: Optional(Decimal({ description: 'A time to count down to, in seconds since 1970.' })),
      stats: Optional(List(Shape({ ...labels, ...bounds, value: Unknown() }))),
      objects: List(Shape({ id: Integer(), ...labels, sprite, links: List(Link) })),
    }),
  ),
});

export const WorldSummary = Shape({
  name: Text(),
  title: Text(),
  description: Optional(Text()),
  sprite,
  online: Integer(),
});

const Frames = List(Shape({ script: Text(), file: Text(), line: Integer(), column: Integer() }));
export const Fault = Shape({ during: Text(), message: Text(), frames: Frames, count: Integer(), last: Decimal() });

const Failure = Shape(
  { code: Text(), message: Text(), frames: Optional(Frames) },
  {
    additionalProperties: true,
    description:
      '400 bad request, 401 signed out, 403 not allowed, 404 not found, 409 refused, 429 too fast, 500 script error, 503 unavailable.',
  },
);

export function answers<T extends TSchema>(success: T): { 200: T; default: typeof Failure } {
  return { 200: success, default: Failure };
}
