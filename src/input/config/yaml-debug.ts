/** The Node build of `yaml` prints every token to stdout while one of these is set. No option disables that. */
const DEBUG_VARIABLES = ['LOG_STREAM', 'LOG_TOKENS'];

/** Calls the synchronous function `parse` with `DEBUG_VARIABLES` unset, and then restores them. */
export function suppressYamlDebugOutput<Result>(parse: () => Result): Result {
  const savedEntries = DEBUG_VARIABLES.map((name) => [name, process.env[name]] as const).filter(([, value]) => value);
  for (const [name] of savedEntries) delete process.env[name];
  try {
    return parse();
  } finally {
    for (const [name, value] of savedEntries) process.env[name] = value;
  }
}
