/** The basic own-board strategies that use the results of earlier shots. */
export const INFORMED_STRATEGIES = ['hunt', 'parity', 'density'];

/** The own-board strategies that are fast enough for thousands of games, which excludes `expert`. */
export const BASIC_STRATEGIES = ['random', ...INFORMED_STRATEGIES];
