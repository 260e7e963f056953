import { FILTER_TESTS, MAX_OBJECTS_AT_ONCE } from '@drudge/protocol/objects';
import Type from 'typebox';

const { Optional, String: Text, Integer, Number: Decimal, Boolean: Flag, Object: Shape, Array: List, Unknown } = Type;
const closed = { additionalProperties: false };

export const Name = Text({ minLength: 1, maxLength: 200 });
export const Digits = Text({ pattern: '^\\d{1,15}$' });
export const ObjectParams = Shape({ world: Text(), id: Digits });
export const Ids = List(Integer(), { minItems: 1, maxItems: MAX_OBJECTS_AT_ONCE });

export const Query = Shape(
  {
    type: Optional(Name),
    search: Optional(Text({ maxLength: 500, description: 'Text, an id or a key.' })),
    declared: Optional(Flag({ description: 'Only the objects that have keys in the ruleset.' })),
    filters: Optional(
      List(
        Shape(
          {
            attribute: Name,
            test: Type.Enum(FILTER_TESTS),
            value: Optional(Type.Union([Text({ maxLength: 500 }), Decimal(), Flag()])),
          },
          closed,
        ),
        { maxItems: 8 },
      ),
    ),
    sort: Optional(Name),
    descending: Optional(Flag()),
    columns: Optional(List(Name, { maxItems: 50, description: 'The stored attributes to give for each row.' })),
    tree: Optional(Name),
    after: Optional(
      List(Type.Union([Text(), Decimal()]), { minItems: 2, maxItems: 2, description: "The last answer's `next`." }),
    ),
    limit: Optional(Integer({ minimum: 1, maximum: MAX_OBJECTS_AT_ONCE })),
  },
  closed,
);

export const Edit = Shape(
  {
    create: Optional(Text({ description: 'The type of a new object. Give this or `ids`.' })),
    ids: Optional(Ids),
    changes: List(
      Shape(
        {
          attribute: Name,
          value: Optional(Unknown({ description: "Without it, the attribute goes back to the type's value." })),
          was: Optional(Unknown({ description: 'If the attribute no longer holds this, nothing is changed.' })),
        },
        closed,
      ),
      { maxItems: 500 },
    ),
  },
  closed,
);

export const Declaration = Shape(
  { key: Text({ maxLength: 200, pattern: '^[\\p{L}_][\\p{L}\\p{N}_.-]*$' }), dryRun: Optional(Flag()) },
  closed,
);
