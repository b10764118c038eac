import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { matchPath } from 'react-router-dom';
import { runnerImport } from 'vite';
import { freePort } from '#platform/http/free-port.ts';

/** The built site with the demo's samples, as a process of its own. */
export async function startDemo(teardown) {
  // Names a demo that is already running, which saves a minute while tuning.
  if (process.env.BENCH_SITE) return process.env.BENCH_SITE;
  const PORT = String(await freePort());
  const { PATH, POSTGRES_BIN, BIBLE_PACKAGES } = process.env;
  const env = { PATH, POSTGRES_BIN, BIBLE_PACKAGES, PORT };
  const demo = spawn(process.execPath, ['--import', 'tsx', 'scripts/demo.ts'], { env, stdio: ['ignore', 'pipe', 2] });
  const ended = once(demo, 'close');
  teardown.add(() => (demo.kill(), ended));
  const running = new Promise((resolve) => demo.stdout.on('data', (text) => /is running/.test(text) && resolve(true)));
  if ((await Promise.race([running, ended])) !== true) throw new Error('The demo did not start');
  return `http://127.0.0.1:${PORT}`;
}

/** Each route that a guest may open. One with a parameter gets its address from a link on the page above it. */
export async function publicPages(url) {
  const { module } = await runnerImport('./client/app/public-routes.ts');
  const patterns = module.publicRoutes.map(({ path }) => path);
  const htmlOf = async (path) => (await fetch(url + path)).text();
  async function addressOf(pattern) {
    if (!pattern.includes(':')) return pattern;
    const above = patterns
      .filter((each) => !each.includes(':') && pattern.startsWith(each))
      .sort((a, b) => b.length - a.length)[0];
    const links = [...(await htmlOf(above)).matchAll(/ href="(\/[^"?#]*)/g)].map(([, path]) => path);
    const address = links.find((link) => matchPath(pattern, link) && !patterns.includes(link));
    if (!address) throw new Error(`${above} has no link to ${pattern}`);
    return address;
  }
  const pages = [];
  for (const { path: name } of module.publicRoutes.filter(({ isForMembers }) => !isForMembers)) {
    const address = await addressOf(name);
    pages.push({ name, address, isListed: !(await htmlOf(address)).includes('content="noindex"') });
  }
  return pages.sort((a, b) => a.name.localeCompare(b.name));
}

/** The pages named after the part's name, such as `/ /give`, or else all. */
export function chosenPages(pages) {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !pages.some((page) => page.name === name));
  if (unknown) throw new Error(`Choose from ${pages.map(({ name }) => name).join(' ')}`);
  return pages.filter((page) => names.length === 0 || names.includes(page.name));
}
