import { drawLetterhead, letterhead, type Letterhead } from '#modules/church';
import { allFunds } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import type { PdfPage } from '#platform/files/pdf/page.ts';
import type { Translation } from '#platform/text/translation.ts';
import type { StatementSettings } from '../entities/statement-settings.ts';
import { statementSettings } from '../queries/settings.ts';

/** What is the same on every statement. */
export interface Stationery extends Letterhead {
  legalName: string;
  settings: StatementSettings;
  /** In the church's own order. */
  funds: Map<string, Translation>;
}

export async function stationery(ctx: Context): Promise<Stationery> {
  const paper = await letterhead(ctx);
  const settings = await statementSettings(ctx);
  return {
    ...paper,
    settings,
    legalName: settings.legalName ?? paper.church.name,
    funds: new Map((await allFunds(ctx)).map(({ id, name }) => [id, name])),
  };
}

export function legalLetterhead(page: PdfPage, paper: Stationery): void {
  const { ein } = paper.settings;
  drawLetterhead(page, paper, paper.legalName, ein && `EIN ${ein}`);
}
