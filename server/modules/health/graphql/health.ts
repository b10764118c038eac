import { Arg, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { isBackupDue, startBackup } from '#modules/backups';
import type { Context } from '#platform/context.ts';
import { Public, Scoped } from '#platform/graphql/access-directives.ts';
import { Costs, COSTS } from '#platform/graphql/cost.ts';
import { Payload } from '#platform/graphql/payload.ts';
import { FAULTS_KEPT } from '#platform/logging/faults.ts';
import { clearErrors, recentErrors, reportBrowserError } from '../actions/faults.ts';
import { discardJob, FAILED_JOBS_SHOWN, failedJobs, retryJob } from '../actions/jobs.ts';
import { PROBE_NAMES, runProbe } from '../probes.ts';
import { BrowserErrorInput, FailedJobType, ProbeType, RecentErrorType } from './types.ts';

@Resolver()
export class HealthResolver {
  @Scoped('admin:health')
  @Costs(COSTS.statement * 20)
  @Query(() => [ProbeType], { description: 'Checks every part of the site now, calling each configured provider.' })
  health(@Ctx() ctx: Context): Promise<ProbeType[]> {
    return Promise.all(PROBE_NAMES.map((name) => runProbe(ctx, name)));
  }

  @Scoped('admin:health')
  @Query(() => [FailedJobType], { description: `Up to ${FAILED_JOBS_SHOWN} failed jobs, those that gave up first.` })
  failedJobs(@Ctx() ctx: Context): Promise<FailedJobType[]> {
    return failedJobs(ctx);
  }

  @Scoped('admin:health')
  @Query(() => [RecentErrorType], { description: `The latest ${FAULTS_KEPT} kinds of error from each source.` })
  recentErrors(@Ctx() ctx: Context): Promise<RecentErrorType[]> {
    return recentErrors(ctx);
  }

  @Scoped('admin:health')
  @Query(() => Boolean, { description: 'Whether a backup that `backupStart` asked for is waiting or being made.' })
  isBackingUp(@Ctx() ctx: Context): Promise<boolean> {
    return isBackupDue(ctx);
  }

  @Scoped('admin:health')
  @Mutation(() => Payload, { description: 'Runs a failed job again now, with a fresh count of attempts.' })
  jobRetry(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return retryJob(ctx, id);
  }

  @Scoped('admin:health')
  @Mutation(() => Payload, { description: 'Drops a failed job. Its work is never done.' })
  jobDiscard(@Ctx() ctx: Context, @Arg('id', () => ID) id: string): Promise<void> {
    return discardJob(ctx, id);
  }

  @Scoped('admin:health')
  @Mutation(() => Payload, { description: 'Empties the list of recent errors. The log keeps those of the server.' })
  recentErrorsClear(@Ctx() ctx: Context): Promise<void> {
    return clearErrors(ctx);
  }

  @Scoped('admin:health')
  @Mutation(() => Payload, { description: "Makes a backup in the background, among the site's own." })
  backupStart(@Ctx() ctx: Context): Promise<void> {
    return startBackup(ctx);
  }

  @Public()
  @Mutation(() => Payload, { description: 'Records an error for the health page. Past 30 an hour it is ignored.' })
  browserErrorReport(
    @Ctx() ctx: Context,
    @Arg('input', () => BrowserErrorInput) input: BrowserErrorInput,
  ): Promise<void> {
    return reportBrowserError(ctx, input);
  }
}
