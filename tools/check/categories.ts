// What a category changes in a check: which addresses a page may use, and what stands in for them.

import {
  checkRelayAddress,
  ENGINE_ADDRESSES,
  isEngineAddress,
  isRelayAddress,
  RELAY_ADDRESS,
} from '../browser/addresses.ts';
import { isHeadsetInput, type Recording } from '../browser/protocol.ts';
import { UserError } from '../shared/errors.ts';
import { type Engines, hostEngines } from './engines.ts';
import { CATEGORIES, type Category, type Finding } from './findings.ts';
import type { Stage } from './run.ts';

export interface CategoryOptions {
  /** Applies the rules of a category, or of both. */
  category?: Category | Category[];
  /** The competition's relay, if it is not wss://relay.js13kgames.com. */
  relayAddress?: string;
  /** The folder of the competition's hosted engines, if it is not https://play.js13kgames.com/2026/webxr/. */
  enginesAddress?: string;
  /** A local copy of the hosted engine that the entry loads: a file, or a folder of files. */
  engine?: string;
}

export interface Categories {
  chosen: Category[];
  engines?: Engines;
  /** What every run has. In the Online category that is a relay which never answers. */
  surroundings: Stage['surroundings'];
  /** Adds the flag to use, to a finding that a category would allow. */
  advise: (finding: Finding) => Finding;
}

export const readCategories = (options: CategoryOptions, recording: Recording): Categories => {
  const { category = [], relayAddress = RELAY_ADDRESS, enginesAddress, engine } = options;
  const chosen = [category].flat();
  const unknown = chosen.find(name => !CATEGORIES.includes(name));
  if (unknown !== undefined)
    throw new UserError(`There is no category "${unknown}". Choose ${CATEGORIES.join(' or ')}.`);
  checkRelayAddress(relayAddress);
  if (enginesAddress !== undefined && !(/^https?:\/\//.test(enginesAddress) && URL.canParse(enginesAddress))) {
    throw new UserError(`The engines' address is like ${ENGINE_ADDRESSES[0]}, and "${enginesAddress}" is not.`);
  }
  const [isOnline, isXr] = [chosen.includes('online'), chosen.includes('webxr')];
  if (!isXr && engine !== undefined) throw new UserError('--engine is for --category webxr.');
  if (!isXr && recording.inputs.some(isHeadsetInput)) {
    throw new UserError('The recording uses a headset, so it needs --category webxr.');
  }
  const addresses = enginesAddress ? [enginesAddress] : ENGINE_ADDRESSES;
  const engines = isXr ? hostEngines(addresses, engine) : undefined;

  const adviceOn = ({ message }: Finding): string | undefined => {
    const [, blocked = '', path] = /^Blocked: (\S+)$|^The page asked for (\/\S+),/.exec(message) ?? [];
    const url = URL.canParse(blocked) ? new URL(blocked) : path && new URL(path, addresses[0]);
    if (url && /^ws/.test(url.protocol) && isRelayAddress(url, relayAddress)) {
      return 'The Online category allows the relay: add --category online.';
    }
    // A secure request shows only its host.
    const mayBeEngine = addresses.some(address => blocked === `${new URL(address).host}:443`);
    if (!isXr && (mayBeEngine || (url && isEngineAddress(url, addresses, path && url.host)))) {
      return 'If that is a hosted engine, the WebXR category allows it: add --category webxr.';
    }
  };
  return {
    chosen,
    engines,
    surroundings: {
      relayAddress,
      relay: isOnline ? { join: () => undefined } : undefined,
      headset: isXr ? {} : undefined,
      standIn: engines?.standIn,
    },
    advise: finding => {
      const advice = adviceOn(finding);
      return advice ? { ...finding, message: `${finding.message}\n${advice}` } : finding;
    },
  };
};
