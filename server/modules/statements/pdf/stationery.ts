import { churchDetails, type Church } from '#modules/church';
import { allFunds } from '#modules/giving';
import type { Context } from '#platform/context.ts';
import { loadFonts, type Fonts } from '#platform/files/pdf/fonts.ts';
import type { Translation } from '#platform/text/translation.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import type { StatementSettings } from '../entities/statement-settings.ts';
import { statementSettings } from '../queries/settings.ts';

/** What is the same on every statement. */
export interface Stationery {
  fonts: Fonts;
  church: Church;
  legalName: string;
  settings: StatementSettings;
  /** In the church's own order. */
  funds: Map<string, Translation>;
  today: string;
}

export async function stationery(ctx: Context): Promise<Stationery> {
  const church = await churchDetails(ctx);
  const settings = await statementSettings(ctx);
  return {
    church,
    settings,
    legalName: settings.legalName ?? church.name,
    fonts: await loadFonts(),
    funds: new Map((await allFunds(ctx)).map(({ id, name }) => [id, name])),
    today: dayAt(ctx.now, church.timeZone),
  };
}
