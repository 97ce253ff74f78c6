import { dropHandlerResults } from './handlers.ts';
import { testsOf } from './pass.fixture.ts';

const { rewrites, leaves } = testsOf(dropHandlerResults);
const withPage = code => `let at; ${code} document.getContext('2d').clear(at);`;

rewrites(
  'returns no object to the browser',
  withPage(`document.onclick = () => (at = { x: 1 }); document.onclick();`),
  withPage(`document.onclick = () => { at = { x: 1 }; }; document.onclick();`),
);

leaves('a result that may be false', withPage(`document.onclick = () => location.href && (at = []);`));
leaves('a result that the program uses', withPage(`document.onclick = () => [1]; at = document.onclick();`));
leaves('a handler that is found by a string', withPage(`document.onclick = () => [1]; at = document['onclick']();`));
leaves('a handler that is also kept', withPage(`const own = (document.onclick = () => [1]); at = own();`));
leaves('a name that is no event', withPage(`document.online = () => [1];`));
leaves('a result that means more', withPage(`document.onbeforeunload = () => [1];`));
leaves("an object that may be another script's", withPage(`unknown(document).onclick = () => [1];`));
