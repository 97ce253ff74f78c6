// Shows the game's first exception over its picture, with the file and line. Later ones mostly follow from it.

import { element } from '../../shared/dom.ts';
import { post, show } from './layer.ts';

export const showErrors = (): void => {
  let shown = false;
  const report = async (thrown: unknown, place = ''): Promise<void> => {
    if (shown) return;
    shown = true;
    const message = String(thrown);
    const stack = `${(thrown as Error | undefined)?.stack}\n${place}`;
    show(element('pre', { role: 'alert' }, await post('error', { message, stack }).catch(() => message)));
  };
  addEventListener('error', ({ error, message, filename, lineno, colno }) =>
    report(error ?? message, `${filename}:${lineno}:${colno}`),
  );
  addEventListener('unhandledrejection', event => report(event.reason));
};
