// From starting Node, with PostgreSQL stopped too, to the last byte of the home page, for the larger church.
import { churchFolder } from './support/church.ts';
import { isShort, percentile, report, runPart, timed } from './support/part.ts';
import { startSite } from './support/programs.ts';

await runPart(async (teardown) => {
  const DATA_DIR = await churchFolder(teardown, 10);
  const [seconds, usages] = [[], []];
  while (seconds.length < (isShort ? 1 : 3)) {
    const { result: site, ms } = await timed(() => startSite(teardown, { DATA_DIR }));
    seconds.push(ms / 1000);
    usages.push(await site.usage());
    await site.stop();
  }
  const [slowest, { cpuMs, megabytes }] = [percentile(seconds, 1), usages.at(-1)];
  const used = `${(cpuMs / 1000).toFixed(1)} s of Node's CPU, ${megabytes.toFixed(0)} MB`;
  report('Restart to first page', `${slowest.toFixed(1)} s at worst (${used})`, 'under 5 s', slowest < 5);
});
