import type { Library } from '../../projections/library';
import type { CampaignSummary } from '../../projections/shelf';
import { download } from '../../ui/download';

export async function saveToFile({ files }: Library, campaign: CampaignSummary): Promise<void> {
  download(await files.save(campaign));
}
