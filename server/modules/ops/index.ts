import type { Module } from '#platform/module.ts';
import { keyCommands } from './commands.ts';
import { DashboardResolver } from './graphql/dashboard.ts';
import { SetupResolver } from './graphql/setup.ts';
import { TestMessageResolver } from './graphql/test-messages.ts';
import { TranslationGapResolver } from './graphql/translation-gaps.ts';

export const ops: Module = {
  resolvers: [DashboardResolver, SetupResolver, TestMessageResolver, TranslationGapResolver],
  commands: keyCommands,
};
