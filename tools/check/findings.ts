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
  online: 'Two players can share the relay, and the game works without it',
  webxr: 'It enters a session in a headset, and draws for both eyes',
};

/** Each has the rule of its name, which applies only when the category is asked for. */
export const CATEGORIES = ['online', 'webxr'] as const;
export type Category = (typeof CATEGORIES)[number];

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
  /** With an old zip to compare with: whether that has the same fault. */
  already?: boolean;
}

export const failure = (rule: Rule, message: string, more?: Partial<Finding>): Finding => ({
  rule,
  level: 'failure',
  message,
  ...more,
});

export const warning = (rule: Rule, message: string, more?: Partial<Finding>): Finding =>
  failure(rule, message, { ...more, level: 'warning' });

const errorClass = (message: string): string | undefined => /^\w*Error(?=:)/.exec(message)?.[0];

/** Whether two builds tell of one fault. An exception's text may hold names that a minifier has changed. */
export const isSameFault = (a: Pick<Finding, 'message' | 'tick'>, b: Pick<Finding, 'message' | 'tick'>): boolean => {
  if (a.message === b.message) return true;
  const kind = errorClass(a.message);
  const hasNames = /^(Type|Reference|Syntax)Error$/.test(kind ?? '');
  return hasNames && kind === errorClass(b.message) && a.tick === b.tick;
};

/** Says of each finding whether it is among the `old` ones. */
export const markAlready = (findings: Finding[], old: Finding[]): Finding[] =>
  findings.map(finding => {
    // The messages of these rules hold figures, which may differ.
    const isOneFault = finding.rule === 'size' || finding.rule === 'browser';
    const already = old.some(other => other.rule === finding.rule && (isOneFault || isSameFault(finding, other)));
    return { ...finding, already };
  });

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
