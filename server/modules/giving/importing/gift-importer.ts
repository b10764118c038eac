import { Importer } from '../../../platform/spreadsheet/importer.ts';
import { GIFTS_FORMAT } from './gift-columns.ts';
import { GiftImport } from './import-entities.ts';
import { planGifts } from './plan-gifts.ts';
import { writeGifts } from './write-gifts.ts';

export const giftImporter = new Importer({
  name: 'gifts',
  entity: GiftImport,
  vocabulary: GIFTS_FORMAT.vocabulary,
  plan: planGifts,
  write: writeGifts,
});
