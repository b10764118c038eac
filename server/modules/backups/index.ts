import type { Module } from '#platform/module.ts';
import { backUpBeforeUpgrade, manualBackup, nightlyBackup } from './actions/back-up.ts';
import { backupCommands } from './commands.ts';
import { BackupRecord } from './entities/backup-record.ts';

export { isBackupDue, lastBackup, startBackup } from './actions/back-up.ts';

export const backups: Module = {
  entities: [BackupRecord],
  jobs: [nightlyBackup, manualBackup],
  commands: backupCommands,
  beforeUpgrade: backUpBeforeUpgrade,
};
