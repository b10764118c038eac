import type { Module } from '#platform/module.ts';
import { importGiftsCommand } from './commands.ts';
import { GiftImport, ImportedRow } from './entities/gift-import.ts';
import { GiftImportResolver } from './graphql/imports.ts';
import { giftImporter } from './importer.ts';

export const giftImport: Module = {
  entities: [GiftImport, ImportedRow],
  resolvers: [GiftImportResolver],
  jobs: [giftImporter.job, giftImporter.sweep],
  commands: importGiftsCommand,
};
