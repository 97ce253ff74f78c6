// Numbers as people read them.

export const formatCount = (count: number): string => count.toLocaleString('en-US');

/** At most three decimals, and no trailing zeros. */
export const formatNumber = (value: number): string => String(Number(value.toFixed(3)));

export const formatMs = (ms: number): string => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
