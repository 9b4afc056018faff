import { p95, repeat } from '../samples';
import { SAMPLES } from './playing';

/** Runs in the page: a field, and a line that changes once IndexedDB has committed what was typed. */
async function barePage() {
  const opening = indexedDB.open('floor');
  opening.onupgradeneeded = () => opening.result.createObjectStore('lines', { autoIncrement: true });
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const [line, field] = document.body.children;
  field.onkeydown = () => {
    const writing = opening.result.transaction('lines', 'readwrite', { durability: 'strict' });
    const added = writing.objectStore('lines').add(field.value);
    writing.oncomplete = () => ([line.textContent, field.value] = [added.result, '']);
  };
}

/** What `cast` would take if the app took no time at all. */
export async function floor({ shell, record }) {
  await shell.stop();
  await shell.start();
  const body = '<p></p><input role="combobox" aria-label="Command">';
  await shell.page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body }));
  await shell.load({ selector: 'input' });
  await shell.page.evaluate(barePage);
  const enter = () => shell.enter('note The tide turns.', { selector: 'p', changed: true });
  record('floor', { ms: p95(await repeat(SAMPLES, enter)) });
}
