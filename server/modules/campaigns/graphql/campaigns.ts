import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { describeRules } from '#modules/lists';
import { tagsInUse } from '#modules/people';
import type { Context } from '#platform/context.ts';
import type { Page } from '#platform/database/paging.ts';
import { Scoped } from '#platform/graphql/access-directives.ts';
import { connectionOf, SearchArgs } from '#platform/graphql/connection.ts';
import { Costs, COSTS, Rows } from '#platform/graphql/cost.ts';
import { readDraft } from '../actions/write.ts';
import { previewCopies, titleOf } from '../copies.ts';
import type { Campaign } from '../entities/campaign.ts';
import { listOf } from '../queries/audience.ts';
import {
  campaignReach,
  campaignStatus,
  deliveryTotals,
  expectedReach,
  findCampaign,
  listCampaigns,
  type CampaignStatus,
} from '../queries/campaigns.ts';
import { listRecipients } from '../queries/recipients.ts';
import { CampaignInput, RecipientArgs } from './inputs.ts';
import {
  CampaignEstimate,
  CampaignList,
  CampaignPreview,
  CampaignReach,
  CampaignStatusEnum,
  CampaignType,
  DeliveryCount,
  RecipientType,
} from './types.ts';

const CampaignConnection = connectionOf('Campaign', CampaignType);
const RecipientConnection = connectionOf('CampaignRecipient', RecipientType);

@Resolver(() => CampaignType)
export class CampaignResolver {
  @Scoped('admin:messages')
  @Query(() => CampaignConnection, { description: 'Emails and texts to many people, newest first.' })
  campaigns(@Ctx() ctx: Context, @Args(() => SearchArgs) args: SearchArgs): Promise<Page<CampaignType>> {
    return listCampaigns(ctx, args);
  }

  @Scoped('admin:messages')
  @Query(() => CampaignType, { nullable: true, description: 'One email or text to many people.' })
  campaign(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<CampaignType | null> {
    return findCampaign(ctx, id);
  }

  @Scoped('admin:messages')
  @Query(() => CampaignEstimate, { description: 'Counts and previews a campaign without saving it.' })
  async campaignEstimate(
    @Ctx() ctx: Context,
    @Arg('input', () => CampaignInput) input: CampaignInput,
  ): Promise<CampaignEstimate> {
    const draft = await readDraft(ctx, input);
    return { reach: await expectedReach(ctx, draft), previews: await previewCopies(ctx, draft) };
  }

  @Scoped('admin:messages')
  @Costs(COSTS.statement * 4)
  @Query(() => [String], { description: 'The tags that an audience can be chosen by.' })
  audienceTags(@Ctx() ctx: Context): Promise<string[]> {
    return tagsInUse(ctx);
  }

  @FieldResolver(() => String, { description: "The subject, or a text's first words, in the request's language." })
  title(@Ctx() { language }: Context, @Root() campaign: Campaign): string {
    return titleOf(campaign, language);
  }

  @FieldResolver(() => CampaignStatusEnum, { description: 'How far it has come.' })
  status(@Ctx() ctx: Context, @Root() campaign: Campaign): Promise<CampaignStatus> {
    return campaignStatus(ctx, campaign);
  }

  @Costs(COSTS.statement)
  @FieldResolver(() => CampaignList, { nullable: true, description: 'The list that narrows its audience, if any.' })
  async list(@Ctx() ctx: Context, @Root() campaign: Campaign): Promise<CampaignList | null> {
    const list = await listOf(ctx, campaign);
    return list && { id: campaign.listId, name: list.name, description: await describeRules(ctx, list.rules) };
  }

  @Rows(4)
  @Costs(COSTS.rendering)
  @FieldResolver(() => [CampaignPreview], { description: 'One for each language that is written.' })
  previews(@Ctx() ctx: Context, @Root() campaign: Campaign): Promise<CampaignPreview[]> {
    return previewCopies(ctx, campaign);
  }

  @Costs(COSTS.statement * 4)
  @FieldResolver(() => CampaignReach, { description: 'Whom it reached or, until it starts, would reach now.' })
  reach(@Ctx() ctx: Context, @Root() campaign: Campaign): Promise<CampaignReach> {
    return campaignReach(ctx, campaign);
  }

  @Rows(10)
  @FieldResolver(() => [DeliveryCount], { description: 'Its copies by status; empty until it starts.' })
  deliveries(@Ctx() ctx: Context, @Root() campaign: Campaign): Promise<DeliveryCount[]> {
    return deliveryTotals(ctx, campaign);
  }

  @FieldResolver(() => RecipientConnection, { description: 'Everyone in its audience, skipped or not, by last name.' })
  recipients(
    @Ctx() ctx: Context,
    @Root() campaign: Campaign,
    @Args(() => RecipientArgs) args: RecipientArgs,
  ): Promise<Page<RecipientType>> {
    return listRecipients(ctx, campaign, args);
  }
}
