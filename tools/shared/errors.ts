/** A fault in what the user gave us. The command line prints its message without a stack trace and exits with 2. */
export class UserError extends Error {
  override name = 'UserError';
}

/** A `UserError`, or the system's refusal of a path that the user named: missing, read-only, or on a full disk. */
export const isUsersFault = (error: unknown): error is Error =>
  error instanceof UserError || (error instanceof Error && 'syscall' in error && 'path' in error);
