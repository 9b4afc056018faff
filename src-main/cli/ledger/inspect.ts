import { basename } from 'node:path';
import { emptyCampaign } from '@shared/campaign/state';
import { openFile } from '@shared/import/files/open';
import { checkSize, Refusal } from '@shared/import/findings';
import { readContent } from '@shared/import/read';
import { reportLines, reportOf } from '@shared/import/report';
import { withFile } from './files';

export interface InspectOptions {
  json?: boolean;
}

export async function inspect(path: string, { json }: InspectOptions): Promise<void> {
  const campaign = emptyCampaign();
  const found = await withFile(path, 'r', async (file) => {
    checkSize((await file.stat()).size);
    const read = readContent(await openFile(basename(path), await file.readFile()), campaign);
    if (read.isEmpty)
      throw new Refusal(
        'It is a spell list, but has no column of names. Head one “Name”, or match it by hand in the app.',
      );
    return read;
  });
  console.log(json ? JSON.stringify(reportOf(found), null, 2) : reportLines(campaign, found).join('\n'));
}
