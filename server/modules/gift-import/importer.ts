import { Importer } from '#platform/files/spreadsheet/importer.ts';
import { writeGifts } from './actions/write-gifts.ts';
import { GIFTS_FORMAT } from './columns.ts';
import { GiftImport } from './entities/gift-import.ts';
import { planGifts } from './plan-gifts.ts';

export const giftImporter = new Importer({
  name: 'gifts',
  entity: GiftImport,
  vocabulary: GIFTS_FORMAT.vocabulary,
  plan: planGifts,
  write: writeGifts,
});
