import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { PlainError } from '#platform/plain-error.ts';

export function findBrowser(): string | undefined {
  const { CHROMIUM_PATH, PATH = '' } = process.env;
  // The headless shell comes first: it opens a page several times faster.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  return [
    CHROMIUM_PATH,
    ...names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** The system's package where we may install one, otherwise Playwright's own download. */
export function ensureBrowser(): void {
  const attempts = [
    ...(process.getuid?.() === 0
      ? ['apt-get update -qq && apt-get install -y -qq chromium-headless-shell || apt-get install -y -qq chromium']
      : []),
    'npx playwright install chromium',
  ];
  for (const command of attempts) if (!findBrowser()) spawnSync(command, { shell: true, stdio: 'inherit' });
  if (!findBrowser()) throw new PlainError('No browser was found; install Chromium, or set CHROMIUM_PATH to one.');
}
