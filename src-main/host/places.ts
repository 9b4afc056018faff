import { join } from 'node:path';
import { CampaignId } from '@shared/log/journal';
import { namesIn } from './disk';

/** Where in the data folder each of a campaign's files is: its folder, and the ending after the id. */
const PLACES = {
  journal: ['journals', '.jsonl'],
  binned: ['bin', '.jsonl'],
  marker: ['bin', '.deleted'],
  copies: ['copies', ''],
} as const;

export class Places {
  constructor(readonly dataDir: string) {}

  of(place: keyof typeof PLACES, campaignId: string): string {
    const [folder, ending] = PLACES[place];
    return join(this.dataDir, folder, CampaignId.parse(campaignId) + ending);
  }

  async idsIn(place: keyof typeof PLACES): Promise<string[]> {
    const [folder, ending] = PLACES[place];
    return (await namesIn(join(this.dataDir, folder)))
      .filter((name) => name.endsWith(ending))
      .map((name) => name.slice(0, name.length - ending.length))
      .filter((id) => CampaignId.safeParse(id).success);
  }

  /** A new name each time, so that nothing set aside is ever replaced. */
  aside(campaignId: string): string {
    const day = new Date().toISOString().slice(0, 10);
    const name = `${CampaignId.parse(campaignId)}.${day}.${crypto.randomUUID().slice(0, 8)}.jsonl`;
    return join(this.dataDir, 'set-aside', name);
  }
}
