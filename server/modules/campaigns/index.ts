import { can } from '#platform/access/actor.ts';
import type { Module } from '#platform/module.ts';
import { translatedTable } from '#platform/text/translated-table.ts';
import { startCampaign } from './actions/dispatch.ts';
import { withholdMessage } from './actions/last-check.ts';
import { rewordDraft } from './actions/write.ts';
import { titleOf } from './copies.ts';
import { CampaignRecipient } from './entities/campaign-recipient.ts';
import { Campaign, hasStarted } from './entities/campaign.ts';
import { CampaignMutationResolver } from './graphql/campaign-mutations.ts';
import { CampaignResolver } from './graphql/campaigns.ts';
import { MessagePreferencesResolver } from './graphql/preferences.ts';
import { personHandlers } from './person-handlers.ts';
import { campaignIsVisible, loadListUses } from './queries/campaigns.ts';
import { unsubscribeRoutes } from './unsubscribe.ts';

export { countMissedCampaigns } from './queries/campaigns.ts';

export const campaigns: Module = {
  entities: [Campaign, CampaignRecipient],
  resolvers: [CampaignResolver, CampaignMutationResolver, MessagePreferencesResolver],
  jobs: [startCampaign],
  routes: unsubscribeRoutes,
  personHandlers,
  withholdMessage,
  listUses: loadListUses,
  translations: [
    translatedTable(Campaign, {
      scope: 'admin:messages',
      kind: { en: 'Unsent message', es: 'Mensaje sin enviar' },
      columns: { subject: { en: 'Subject', es: 'Asunto' }, body: { en: 'Message', es: 'Mensaje' } },
      name: (campaign, { language }) => titleOf(campaign, language),
      adminPath: ({ id }) => `/admin/email/${id}`,
      isRetired: hasStarted,
      // A translator is shown no audience, so she may read what goes to any list that needs no further scope.
      isVisible: (ctx, alias) =>
        campaignIsVisible(
          can(ctx.actor, 'admin:messages') ? ctx : { ...ctx, actor: { ...ctx.actor, scopes: ['admin:people'] } },
          alias,
        ),
      // It may name members, and once it is scheduled nobody would read her words before they went out.
      isKeptFromTranslator: ({ stage }, { actor }) => stage !== 'draft' || !actor.isKnown,
      reword: rewordDraft,
    }),
  ],
};
