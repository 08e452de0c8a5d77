// The field offsets of one multi-cell ship's record in `RejectionSampler.shipRecords`. All fields share one array,
// because each additional typed array in a hot loop costs several runtime checks. Keep this module free of imports:
// esbuild inlines its constants only then.

/** The number of placements in the ship's `PlacementTable`. */
export const PLACEMENT_COUNT = 0;
/** The index in `RejectionSampler.endpoints` at which the ship's placements start. */
export const ENDPOINTS_OFFSET = 1;

// The placement drawn in the current attempt: its index in the table, and its ends as packed points.
export const PLACEMENT_INDEX = 2;
export const START_POINT = 3;
export const END_POINT = 4;

export const FIELD_COUNT = 5;
