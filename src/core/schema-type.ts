/**
 * The type of the values that an `as const` JSON Schema accepts. It supports only the keywords that this project's
 * schemas use, because the general-purpose libraries exceed the compiler's instantiation depth limit on them.
 */
export type FromSchema<Schema> = Schema extends { enum: readonly (infer Value)[] }
  ? Value
  : Schema extends { type: infer Type }
    ? FromTypeName<Type extends readonly (infer TypeName)[] ? TypeName : Type, Schema>
    : Schema extends { anyOf: readonly (infer Subschema)[] }
      ? FromSchema<Subschema>
      : unknown;

interface ScalarTypes {
  string: string;
  integer: number;
  number: number;
  boolean: boolean;
  null: null;
}

type FromTypeName<TypeName, Schema> = TypeName extends keyof ScalarTypes
  ? ScalarTypes[TypeName]
  : TypeName extends 'array'
    ? FromArraySchema<Schema>
    : FromObjectSchema<Schema>;

type FromArraySchema<Schema> = readonly (Schema extends { items: infer Item } ? FromSchema<Item> : unknown)[];

type FromObjectSchema<Schema> = Schema extends { properties: infer Properties }
  ? FromProperties<Properties, Schema extends { required: readonly (infer Key)[] } ? Key : never>
  : object;

type FromProperties<Properties, RequiredKey> = {
  [Key in keyof Properties & RequiredKey]: FromSchema<Properties[Key]>;
} & { -readonly [Key in keyof Properties]?: FromSchema<Properties[Key]> };
