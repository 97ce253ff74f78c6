// A zip against its reference, which is its source or an older zip. Each run keeps one hash for each tick. Only when two
// runs differ are both builds run again: to list the calls of that one tick, and to see that each agrees with itself.

import type { Build } from '../browser/builds.ts';
import { locate } from '../browser/locate.ts';
import { shareChanged } from '../browser/picture.ts';
import type { Incident } from '../browser/protocol.ts';
import { type Finding, failure, isSameFault, warning } from './findings.ts';
import { type Plan, type Run, runBuild, type Stage } from './run.ts';

/** Shortened shaders may round differently, which moves a few pixels on edges. */
const MOST_CHANGED = 0.002;

type Pair<Value> = { reference: Value; zip: Value };

interface Manner {
  /** In a sentence, and before a call. */
  names: Pair<string>;
  labels: Pair<string>;
  tracing: Plan;
  /** How often both are run again before a difference is believed. */
  reruns: number;
  /** Whether errors and requests are compared too. Those of the source are reported as faults of their own. */
  comparesIncidents: boolean;
}

export const MANNERS = {
  source: {
    names: { reference: 'the source', zip: 'the zip' },
    labels: { reference: 'source:', zip: 'zip:   ' },
    tracing: { trace: true },
    reruns: 1,
    comparesIncidents: false,
  },
  // Other people's games race more often, and a race can fall the same way twice.
  old: {
    names: { reference: 'the old zip', zip: 'the new zip' },
    labels: { reference: 'old:', zip: 'new:' },
    tracing: { trace: true, traceContent: true },
    reruns: 3,
    comparesIncidents: true,
  },
} satisfies Record<string, Manner>;

/** One way in which the first two runs differ. */
interface Difference {
  kind: 'calls' | 'pixels' | 'incident';
  tick: number;
  /** A run that would show it again. */
  plan: Plan;
  showsBetween: (a: Run, b: Run) => boolean;
  describe: (reruns: Pair<Run>) => Finding;
}

export interface Comparison {
  findings: Finding[];
  /** False if a build differs from itself, so that the comparison stopped short. */
  isWhole: boolean;
}

const firstUnlikeTick = (a: Run, b: Run): number =>
  a.hashes.findIndex((hash, tick) => hash !== (b.hashes[tick] ?? hash));

const shotsUpTo = ({ shots }: Run, last: number): number[] =>
  shots.map(({ tick }) => tick).filter(tick => tick <= last);

const inCalls = (runs: Pair<Run>, { labels }: Manner, reference: Build): Difference[] => {
  const tick = firstUnlikeTick(runs.reference, runs.zip);
  if (tick < 0) return [];
  const describe: Difference['describe'] = ({ reference: { calls }, zip }) => {
    const differing = calls.findIndex((call, index) => call.hash !== zip.calls[index]?.hash);
    const index = differing < 0 ? calls.length : differing;
    const [expected, found] = [calls, zip.calls].map(list => list[index]?.text ?? 'no more calls');
    const message = `They first differ at tick ${tick}, call ${index + 1}.\n${labels.reference} ${expected}\n${labels.zip} ${found}`;
    return failure('same', message, { tick, source: locate(calls[index]?.stack, reference) });
  };
  // A game may read its own canvas, so the same frames are drawn as before.
  const plan = { describeTick: tick, until: tick, shots: shotsUpTo(runs.reference, tick) };
  return [{ kind: 'calls', tick, plan, showsBetween: (a, b) => firstUnlikeTick(a, b) >= 0, describe }];
};

const inPixels = (runs: Pair<Run>): Difference[] => {
  const { shaders } = runs.reference;
  const allowed = shaders !== undefined && shaders === runs.zip.shaders ? 0 : MOST_CHANGED;
  return runs.reference.shots.flatMap(({ tick }, index): Difference[] => {
    const changed = (a: Run, b: Run): number =>
      a.shots[index] && b.shots[index] ? shareChanged(a.shots[index].picture, b.shots[index].picture) : 1;
    const showsBetween = (a: Run, b: Run): boolean => changed(a, b) > allowed;
    if (!showsBetween(runs.reference, runs.zip)) return [];
    const percent = changed(runs.reference, runs.zip) * 100;
    const message =
      `At tick ${tick}, ${percent < 0.1 ? 'under 0.1' : percent.toFixed(1)}% of the pixels differ, though every call is the same. ` +
      'Look at shaders, SVG and CSS, and compare the saved screenshots.';
    const plan = { until: tick, shots: shotsUpTo(runs.reference, tick) };
    return [{ kind: 'pixels', tick, plan, showsBetween, describe: () => failure('same', message, { tick }) }];
  });
};

const inIncidents = (runs: Pair<Run>, { names }: Manner): Difference[] => {
  const has = ({ incidents }: Run, incident: Incident): boolean =>
    incidents.some(other => isSameFault(incident, other));
  return (['zip', 'reference'] as const).flatMap(side =>
    runs[side].incidents.flatMap((incident): Difference[] => {
      const showsBetween = (a: Run, b: Run): boolean => has(a, incident) !== has(b, incident);
      // A browser asks for icons, and WebGL complains, when it sees fit.
      if (incident.kind === 'icon' || incident.kind === 'warning' || !showsBetween(runs.reference, runs.zip)) return [];
      const { tick, kind, message } = incident;
      const text = `Only ${names[side]} has this ${kind === 'clear' ? 'call' : kind}: ${message}`;
      const plan = { shots: shotsUpTo(runs.reference, Infinity) };
      return [{ kind: 'incident', tick, plan, showsBetween, describe: () => failure('same', text, { tick }) }];
    }),
  );
};

const unsteady = (name: string, { kind, tick }: Difference): Finding => {
  const message =
    kind === 'pixels'
      ? `Two runs of ${name} give different pictures at tick ${tick}, so its pictures cannot be compared.`
      : `Two runs of ${name} differ from each other by tick ${tick}, so it cannot be compared from there on.`;
  const cause = 'Something that cannot be injected decides what it does, such as a worker or its own address.';
  return warning('same', `${message} ${cause}`, { tick });
};

/** A failure if the difference is real, a warning if chance may have made it, and nothing for one bad screenshot. */
const confirm = async (
  stage: Stage,
  builds: Pair<Build>,
  runs: Pair<Run>,
  manner: Manner,
  difference: Difference,
): Promise<Finding | undefined> => {
  const plan = { ...manner.tracing, ...difference.plan };
  let finding: Finding | undefined;
  for (let round = 0; round < manner.reruns; round++) {
    const reference = await runBuild(stage, builds.reference, plan);
    const zip = await runBuild(stage, builds.zip, plan);
    const shows = difference.showsBetween(reference, zip);
    // A screenshot can catch a busy browser between frames.
    if (difference.kind === 'pixels' && !shows) return round ? unsteady(manner.names.zip, difference) : undefined;
    if (difference.showsBetween(runs.reference, reference)) return unsteady(manner.names.reference, difference);
    if (shows) finding ??= difference.describe({ reference, zip });
  }
  return finding ?? unsteady(manner.names.zip, difference);
};

/** Finds the first real difference between two traced runs: in calls, in pixels, or in errors and requests. */
export const compareRuns = async (
  stage: Stage,
  builds: Pair<Build>,
  runs: Pair<Run>,
  manner: Manner,
): Promise<Comparison> => {
  const differences = [
    ...inCalls(runs, manner, builds.reference),
    ...(manner.comparesIncidents ? inIncidents(runs, manner) : []),
    ...inPixels(runs),
  ].sort((a, b) => a.tick - b.tick);
  const findings: Finding[] = [];
  for (const difference of differences) {
    const isPixels = difference.kind === 'pixels';
    // Pictures that vary are said to once, and leave the calls to be compared.
    if (isPixels && findings.length) continue;
    const finding = await confirm(stage, builds, runs, manner, difference);
    if (!finding) continue;
    findings.push(finding);
    if (finding.level === 'failure' || !isPixels) return { findings, isWhole: finding.level === 'failure' };
  }
  return { findings, isWhole: true };
};
