import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect } from 'vitest';
import { brokenWords } from '../../support/broken-words.ts';
import { violationsOn } from '../../support/browser.ts';
import { isUntranslated } from './words.ts';

/** An email is shown inside a mail program, whose landmarks it must not repeat. */
const LANDMARK_RULES = ['landmark-one-main', 'region'];

/** Runs in the page. What is marked as being in another language is meant to be. */
function wordsOnPage() {
  const words = [document.title];
  for (const element of document.body.querySelectorAll(':not(script, style)')) {
    if (element.closest('[lang]').lang !== document.documentElement.lang) continue;
    const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
    words.push(...own.map(({ data }) => data));
    words.push(...['aria-label', 'alt', 'placeholder', 'title'].map((name) => element.getAttribute(name) ?? ''));
  }
  return [...new Set(words.map((text) => text.trim()).filter(Boolean))];
}

/** Runs in the page. */
function sidewaysScroll() {
  const boxes = [document.documentElement, ...document.querySelectorAll('dialog[open]')];
  return Math.max(...boxes.map(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth));
}

export function keep(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** The whole page, taken from its top so that what sticks there is in its place; or a dialog as it stands. */
async function pictureOf(page) {
  if ((await page.locator('dialog:modal, .driver-popover').count()) > 0) return page.screenshot({ type: 'jpeg' });
  const moveTo = (top) => page.evaluate((top) => scrollTo({ top, behavior: 'instant' }), top);
  const top = await page.evaluate(() => scrollY);
  await moveTo(0);
  const picture = await page.screenshot({ fullPage: true, type: 'jpeg' });
  await moveTo(top);
  return picture;
}

/** Keeps a picture of the screen and its words, and holds it to what every screen owes. A fault does not end the walk. */
export async function inspect(page, language, path) {
  keep(`${path}.jpg`, await pictureOf(page));
  const words = await page.evaluate(wordsOnPage);
  keep(`${path}.txt`, words.join('\n'));
  const seen = {
    language: await page.locator('html').getAttribute('lang'),
    untranslated: words.filter((text) => isUntranslated(text, language)),
    brokenWords: await page.evaluate(brokenWords),
    sidewaysScroll: await page.evaluate(sidewaysScroll),
    violations: await violationsOn(page, page.url().includes('/emails/') ? LANDMARK_RULES : []),
  };
  expect.soft(seen, path).toEqual({ language, untranslated: [], brokenWords: [], sidewaysScroll: 0, violations: [] });
}
