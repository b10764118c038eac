// Reports, exports, statements, imports and backup at ten times the data against the usual size.
// Each has a process of its own, so that the peak of its memory is its own.
import { scratchFolder } from '#scripts/scratch-cluster.ts';
import { startSmtp } from '#scripts/stand-ins/smtp.ts';
import { COMMAND_JOBS, SITE_JOBS, throughSite } from './support/bulk-jobs.ts';
import { openChurch } from './support/church.ts';
import { compare, isChosen, runPart, timed } from './support/part.ts';
import { runCommand } from './support/programs.ts';

async function byCommand(teardown, church, job) {
  const args = job(church, scratchFolder(teardown));
  const { result, ms } = await timed(() => runCommand(church.settings, ...args));
  return { ms, peakMegabytes: result.peakMegabytes, note: 'with start-up' };
}

await runPart(async (teardown) => {
  const churches = [];
  for (const scale of [1, 10]) {
    const [church, smtp] = [await openChurch(teardown, scale, { isCopy: true }), await startSmtp(teardown)];
    churches.push({
      ...church,
      settings: { ...church.settings, ...smtp.settings },
      countEmails: () => smtp.emails.length,
    });
  }
  for (const [name, job] of Object.entries({ ...SITE_JOBS, ...COMMAND_JOBS }).filter(([name]) => isChosen(name))) {
    const measure = name in SITE_JOBS ? throughSite : byCommand;
    const [usual, large] = [await measure(teardown, churches[0], job), await measure(teardown, churches[1], job)];
    compare(name, { figure: large.ms / 1000, baseline: usual.ms / 1000, unit: 's', atMost: 12, note: large.note });
    compare('', { figure: large.peakMegabytes, baseline: usual.peakMegabytes, unit: 'MB at the peak', atMost: 2 });
  }
});
