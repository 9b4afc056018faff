import { dirname, join } from 'node:path';
import type { Session } from 'electron';

/** Left alone, the save dialog starts in Downloads every time. */
export function rememberDownloadFolder(session: Session): void {
  let folder: string | undefined;
  session.on('will-download', (_event, item) => {
    if (folder) item.setSaveDialogOptions({ defaultPath: join(folder, item.getFilename()) });
    item.once('done', (_done, state) => {
      if (state === 'completed') folder = dirname(item.getSavePath());
    });
  });
}
