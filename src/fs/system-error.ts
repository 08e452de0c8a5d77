import { getSystemErrorMap } from 'node:util';

/**
 * Returns the description of the error's `errno`, such as "permission denied", or else its message. Node's message for
 * a system error contains an absolute path, which would make the output differ between machines.
 */
export function describeSystemError(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const [, description = message] = getSystemErrorMap().get(errno) ?? [];
  return description;
}
