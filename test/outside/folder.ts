/** The folder that `npm run test:outside` was given. */
export const DATA = process.env.PINCH3D_OUTSIDE ?? '';

if (!DATA) throw new Error('These tests need a folder. Run them with `npm run test:outside -- <folder>`.');
