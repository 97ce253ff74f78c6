// Development checks. Write `if (DEV) check(...)`, so that a release holds neither the test nor its message.

/** True by default. False under the pinch3d compiler and under the `production` export condition. */
export const DEV: boolean = true;

/** Throws `message` unless `condition` holds. The message should name the fix. */
export const check = (condition: unknown, message: string): void => {
  if (!condition) throw new Error(message);
};

/** Makes a change to any member of `shared` throw. Freezing would not name the fix, and is silent outside strict mode. */
export const guardShared = (shared: object, name: string, fix: string): void => {
  for (const [key, value] of Object.entries(shared)) {
    Object.defineProperty(shared, key, {
      get: () => value,
      set: next => check(next === value, `Setting .${key} here would change ${name}, which is shared. ${fix}`),
    });
  }
};
