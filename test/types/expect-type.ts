type IsAny<Type> = 0 extends 1 & Type ? true : false;
type IsMutuallyAssignable<Left, Right> = [Left, Right] extends [Right, Left] ? true : false;
type IsEqual<Actual, Expected> = IsAny<Actual> extends true ? false : IsMutuallyAssignable<Actual, Expected>;

/** `expectType(value).toBe<Expected>(true)` compiles only if `value` has the type `Expected`. */
export declare function expectType<Actual>(value: Actual): { toBe<Expected>(isEqual: IsEqual<Actual, Expected>): void };
