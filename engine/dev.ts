// Development checks. Write `if (DEV) check(...)`, so that a release holds neither the test nor its message.

/** True by default. False under the pinch3d compiler and under the `production` export condition. */
export const DEV: boolean = true;

/** Throws `message` unless `condition` holds. The message should name the fix. */
export const check = (condition: unknown, message: string): void => {
  if (!condition) throw new Error(message);
};
