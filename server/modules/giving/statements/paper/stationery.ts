import type { Context } from '../../../../platform/context.ts';
import { loadFonts, type Fonts } from '../../../../platform/pdf/fonts.ts';
import type { Translation } from '../../../../platform/translation.ts';
import { dayAt } from '../../../../platform/wall-clock.ts';
import { churchDetails, type Church } from '../../../church/index.ts';
import { allFunds } from '../../queries/funds.ts';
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
