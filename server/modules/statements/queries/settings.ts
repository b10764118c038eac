import type { Context } from '#platform/context.ts';
import { SETTINGS_ID, StatementSettings } from '../entities/statement-settings.ts';

export function statementSettings({ db }: Context): Promise<StatementSettings> {
  return db.findOneByOrFail(StatementSettings, { id: SETTINGS_ID });
}
