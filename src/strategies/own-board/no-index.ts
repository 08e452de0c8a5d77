// Keep this module free of imports: esbuild inlines its constant into the hot loops only then.

/** The padded index that means "none". Index 0 is always padding, and it is falsy, so searches can chain with `||`. */
export const NO_INDEX = 0;
