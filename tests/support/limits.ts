import { readFileSync } from 'node:fs';
import { startReplica } from './replica.ts';
import { fileTeardown, startSite } from './site.ts';

const page = readFileSync('docs/limits.md', 'utf8');

export const HEAP_FLAG = `--max-old-space-size=${/heap of (\d+) MB/.exec(page)[1]}`;

const REPORT_PEAK = `data:text/javascript,process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`;

function minutesIn(most) {
  if (most.endsWith('a day')) return 24 * 60;
  return most.endsWith('an hour') ? 60 : Number(/in (\d+) minutes$/.exec(most)?.[1]) || undefined;
}

/** The rows of the table in docs/limits.md. Those with `minutes` are rates. */
export const STATED_LIMITS = [...page.matchAll(/^\| (.+?) +\| (\d.*?) +\| (.+?) +\|$/gm)].map(
  ([, what, most, past]) => ({
    what,
    figure: parseInt(most.replaceAll(',', '')),
    minutes: minutesIn(most),
    code: /`([A-Z_]+)`/.exec(past)?.[1] ?? past,
    status: Number(/status (\d+)/.exec(past)?.[1]) || undefined,
  }),
);

/** A test site, and the built site on its database as a process with little memory. */
export async function startCappedSite() {
  const teardown = fileTeardown();
  const site = await startSite({ teardown });
  const capped = await startReplica(teardown, site, {}, [HEAP_FLAG, '--import', REPORT_PEAK]);
  site.twilio.connect(capped.url);
  return {
    teardown,
    site,
    capped,
    guest: () => capped.at(site.guest()).with({ language: 'es' }),
    as: async (role, details?) => capped.at(await site.as(role, details)).with({ language: 'es' }),
    isAnswering: async () => (await fetch(`${capped.url}/healthz`)).ok,
    /** Stops the process, and gives the most memory that it held, heap or not. */
    peakMegabytes: async () => Number(/peak (\d+)/.exec((await capped.stop()).stdout)[1]) / 1024,
  };
}
