import { countLanguagesWithoutBible } from '#modules/bible';
import { churchDetails, placeholdersIn } from '#modules/church';
import { countUnnamedLeaders } from '#modules/content';
import { canPayOnline } from '#modules/payments';
import { canChange, type Scope } from '#platform/access/actor.ts';
import type { Context } from '#platform/context.ts';

export const SETUP_TOPICS = ['details', 'leaders', 'bible', 'email', 'texts', 'payments', 'samples'] as const;
export type SetupTopic = (typeof SETUP_TOPICS)[number];

export interface SetupStep {
  topic: SetupTopic;
  remaining: number;
}

export async function sampleCounts(ctx: Context): Promise<{ label: string; count: number }[]> {
  const sets = ctx.modules.flatMap(({ samples = [] }) => samples);
  const counts = sets.map(async ({ label, count }) => ({ label: label[ctx.language], count: await count(ctx) }));
  return (await Promise.all(counts)).filter(({ count }) => count > 0);
}

interface Check {
  scope: Scope;
  remaining: (ctx: Context) => Promise<number> | number;
}

const CHECKS: Record<SetupTopic, Check> = {
  details: {
    scope: 'admin:settings',
    remaining: async (ctx) => placeholdersIn(await churchDetails(ctx)).length,
  },
  leaders: { scope: 'admin:content', remaining: countUnnamedLeaders },
  bible: { scope: 'admin:content', remaining: countLanguagesWithoutBible },
  email: { scope: 'admin:settings', remaining: ({ mailer }) => (mailer ? 0 : 1) },
  texts: { scope: 'admin:settings', remaining: ({ texter }) => (texter ? 0 : 1) },
  payments: { scope: 'admin:settings', remaining: (ctx) => (canPayOnline(ctx) ? 0 : 1) },
  samples: {
    scope: 'admin:settings',
    remaining: async (ctx) => (await sampleCounts(ctx)).reduce((sum, { count }) => sum + count, 0),
  },
};

export function setupSteps(ctx: Context): Promise<SetupStep[]> {
  const topics = SETUP_TOPICS.filter((topic) => canChange(ctx.actor, CHECKS[topic].scope));
  return Promise.all(topics.map(async (topic) => ({ topic, remaining: await CHECKS[topic].remaining(ctx) })));
}
