// What a check finds. The same fault in several browsers is one finding.

export const RULES = {
  size: 'The zip is at most 13,312 bytes',
  zip: 'It is a plain Deflate zip, with index.html at its root',
  browser: 'It runs from file:// and in a cross-origin iframe',
  errors: 'No console error',
  requests: 'No request leaves the page',
  picture: 'The picture is not blank',
  storage: "It leaves other games' storage alone",
  same: 'The zip does what the source does',
  phone: 'It runs on a phone, where faults are only warnings',
};

export type Rule = keyof typeof RULES;

export interface Finding {
  rule: Rule;
  level: 'failure' | 'warning';
  message: string;
  /** The first tick at which it happened. */
  tick?: number;
  /** A line of the source, such as `src/main.ts:12`. */
  source?: string;
  /** The runs that showed it, such as `firefox file`. */
  runs?: string[];
}

export const failure = (rule: Rule, message: string, more?: Partial<Finding>): Finding => ({
  rule,
  level: 'failure',
  message,
  ...more,
});

export const warning = (rule: Rule, message: string, more?: Partial<Finding>): Finding =>
  failure(rule, message, { ...more, level: 'warning' });

export const mergeFindings = (findings: Finding[]): Finding[] => {
  const merged = new Map<string, Finding>();
  for (const finding of findings) {
    const key = `${finding.rule} ${finding.message}`;
    const first = merged.get(key);
    const runs = [...(first?.runs ?? []), ...(finding.runs ?? [])];
    // An error is a warning on the phone, but a failure once any other run has it.
    const level = first?.level === 'failure' ? first.level : finding.level;
    const source = first?.source ?? finding.source;
    merged.set(key, { ...finding, ...first, level, source, ...(runs.length && { runs }) });
  }
  return [...merged.values()];
};
