/** A fault in what the user gave us. The command line prints its message without a stack trace and exits with 2. */
export class UserError extends Error {
  override name = 'UserError';
}
