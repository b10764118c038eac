import type { Module } from '../../platform/module.ts';
import { DashboardResolver } from './dashboard/resolver.ts';
import { SetupResolver } from './graphql/setup.ts';
import { TestMessageResolver } from './graphql/test-messages.ts';
import { TranslationGapResolver } from './graphql/translation-gaps.ts';
import { keyCommands } from './master-key/commands.ts';

export { backup } from './backup/module.ts';
export { health } from './health/module.ts';

export const ops: Module = {
  resolvers: [DashboardResolver, SetupResolver, TestMessageResolver, TranslationGapResolver],
  commands: keyCommands,
};
