import { rmSync } from 'node:fs';
import { addDays, weekdayFrom } from '#platform/time/days.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { PHONE } from '../../support/browser.ts';
import { keep } from './inspection.ts';
import { Person } from './person.ts';

export const ZONE = 'America/Los_Angeles';

const LOCALES = { en: 'en-US', es: 'es-MX' };

/** One church's site and its people, all going one way: a width, a language and a kind of input. */
export class Walk {
  devices = new Map();
  present = new Map();
  pictures = 0;
  today = dayAt(new Date(), ZONE);

  constructor(site, way, openPage, folder) {
    Object.assign(this, { site, way, openPage, folder, mailbox: site.mailbox, language: way.language });
    rmSync(folder, { recursive: true, force: true });
  }

  inDays = (days) => addDays(this.today, days);
  nextWednesday = () => weekdayFrom(this.inDays(2), 3);
  nextPath = (name) => `${this.folder}/${String((this.pictures += 1)).padStart(3, '0')}-${name}`;

  /** Their browser, as they last left it. */
  async person(name, { deviceLanguage = this.language } = {}) {
    if (this.present.has(name)) return this.present.get(name);
    const page = await this.openPage({
      baseURL: this.site.url,
      locale: LOCALES[deviceLanguage],
      isFirstVisit: true,
      storageState: this.devices.get(name),
      ...(this.way.width === PHONE.width && { viewport: PHONE }),
      ...(this.way.input === 'touch' && { hasTouch: true, isMobile: true }),
    });
    if (this.site.movedTo) await page.clock.setSystemTime(this.site.movedTo);
    this.present.set(name, new Person(page, this.way, (screen) => this.nextPath(`${name}-${screen}`)));
    return this.present.get(name);
  }

  /** Waits for an email, and keeps a picture of it. */
  async email(to, words, timeout?) {
    const reader = await this.person('reader');
    const email = await this.mailbox.arrival(to, reader.part(words), timeout);
    await reader.page.goto(email.page);
    await reader.look('email');
    return email;
  }

  keepFile(name, content) {
    keep(this.nextPath(name), content);
  }

  /** Everyone puts their device away. After a failure, what was on each screen is kept too. */
  async leave(hasFailed = false) {
    for (const [name, { page }] of this.present) {
      if (hasFailed) this.keepFile(`${name}-FAILED.jpg`, await page.screenshot({ type: 'jpeg' }));
      if (hasFailed) this.keepFile(`${name}-FAILED.txt`, await page.locator('body').ariaSnapshot());
      await page.goto('about:blank');
      this.devices.set(name, await page.context().storageState());
    }
    this.present.clear();
  }
}
