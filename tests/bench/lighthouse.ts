// npm run bench -- lighthouse [ROUTE…]: Lighthouse's mobile scores for a first visit to each public page.
// BENCH_REPORTS is a folder for full reports, with the advice that counts for no score.
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import lighthouse, { defaultConfig } from 'lighthouse';
import { freePort } from '#platform/http/free-port.ts';
import { findBrowser } from '#scripts/browser.ts';
import { report, runPart } from './support/part.ts';
import { chosenPages, publicPages, startDemo } from './support/public-pages.ts';

const LEAST = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };
const MOST_SHIFT = 0.05;
const RUNS = 3;
const { BENCH_REPORTS } = process.env;

/** The other audits take about half of the time, and change no score. */
const SCORED_AUDITS = Object.values(defaultConfig.categories)
  .flatMap(({ auditRefs }) => auditRefs)
  .flatMap(({ id, weight }) => (weight > 0 ? id : []));

/** In a browser of its own, so that nothing is cached and no service worker is installed. */
async function audit(address) {
  const port = await freePort();
  const browser = await chromium.launch({ executablePath: findBrowser(), args: [`--remote-debugging-port=${port}`] });
  try {
    const flags = { port, disableFullPageScreenshot: true, onlyAudits: BENCH_REPORTS ? null : SCORED_AUDITS };
    const { lhr } = await lighthouse(address, { ...flags, logLevel: 'error' });
    if (lhr.runtimeError) throw new Error(lhr.runtimeError.message);
    return lhr;
  } finally {
    await browser.close();
  }
}

/** From the lowest performance score to the highest: one run says little, as the score moves by several points. */
async function auditRepeatedly(address) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await audit(address));
  return runs.sort((a, b) => a.categories.performance.score - b.categories.performance.score);
}

const medianOf = (runs) => runs[Math.floor(runs.length / 2)];

function reportScores({ name, isListed }, runs) {
  const { categories, audits } = medianOf(runs);
  const scoreOf = (category) => Math.round(categories[category].score * 100);
  const valueOf = (id) => audits[id].numericValue;
  const failed = Object.keys(LEAST)
    .filter((category) => category !== 'performance')
    .flatMap((category) => categories[category].auditRefs)
    .filter(({ id, weight }) => weight > 0 && (audits[id].score ?? 1) < 1)
    .map(({ id }) => id);
  const shift = valueOf('cumulative-layout-shift');
  const faults = failed.filter((id) => isListed || id !== 'is-crawlable');
  const figures = [
    Object.keys(LEAST).map(scoreOf).join(' '),
    `runs ${runs.map((run) => Math.round(run.categories.performance.score * 100)).join(' ')}`,
    `shift ${shift.toFixed(3)}`,
    `first paint ${valueOf('first-contentful-paint').toFixed(0)} ms`,
    `largest ${valueOf('largest-contentful-paint').toFixed(0)} ms`,
    `blocked ${valueOf('total-blocking-time').toFixed(0)} ms`,
    ...faults.map((id) => `fails ${id}`),
    ...(isListed ? [] : ['noindex on purpose']),
  ];
  const holds = shift < MOST_SHIFT && scoreOf('performance') >= LEAST.performance && faults.length === 0;
  report(name, figures.join(', '), `${Object.values(LEAST).join(' ')}, shift under ${MOST_SHIFT}`, holds);
}

await runPart(async (teardown) => {
  const url = await startDemo(teardown);
  const pages = await publicPages(url);
  console.log(`  Scores for ${Object.keys(LEAST).join(', ')}`);
  for (const page of chosenPages(pages)) {
    const runs = await auditRepeatedly(url + page.address);
    reportScores(page, runs);
    if (!BENCH_REPORTS) continue;
    writeFileSync(`${BENCH_REPORTS}/${page.name.replace(/\W/g, '_')}.json`, JSON.stringify(medianOf(runs)));
  }
});
