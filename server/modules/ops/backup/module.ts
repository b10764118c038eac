import type { Module } from '../../../platform/module.ts';
import { backUpBeforeUpgrade, manualBackup, nightlyBackup } from './back-up.ts';
import { BackupRecord } from './backup-record.ts';
import { backupCommands } from './commands.ts';

export const backup: Module = {
  entities: [BackupRecord],
  jobs: [nightlyBackup, manualBackup],
  commands: backupCommands,
  beforeUpgrade: backUpBeforeUpgrade,
};
