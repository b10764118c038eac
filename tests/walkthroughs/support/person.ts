import { readFileSync } from 'node:fs';
import { expect, visit } from '../../support/browser.ts';
import { inspect } from './inspection.ts';
import { arrowTo, reach, typeInto } from './keyboard.ts';
import { wording } from './words.ts';

const isAwaited = (request) => /^\/(graphql$|assets\/)/.test(new URL(request.url()).pathname);

/**
 * Someone at a browser, who finds things by what they say and works them by mouse, finger or keyboard, as the
 * walk's way has it. Names are given as `wording` takes them, and `within` narrows the search to a locator.
 */
export class Person {
  awaited = new Set();

  constructor(page, way, nextPath) {
    Object.assign(this, { page, way, nextPath });
    const done = (request) => this.awaited.delete(request);
    page.on('request', (request) => isAwaited(request) && this.awaited.add(request));
    page.on('requestfinished', done).on('requestfailed', done);
    page.on('domcontentloaded', () => this.awaited.clear());
  }

  part = (words) => new RegExp(wording(words, this.way.language));
  name = (words) => new RegExp(`^\\s*${wording(words, this.way.language)}(\\s\\(op[ct]ional\\))?\\s*$`, 's');
  role = (role, words, within = this.page) => within.getByRole(role, { name: this.name(words) });
  row = (words) =>
    this.page
      .getByRole('row')
      .or(this.page.getByRole('listitem'))
      .filter({ hasText: this.part(words) });

  async settle() {
    for (let quiet = 0; quiet < 2; quiet += 1) {
      if (this.awaited.size > 0) quiet = 0;
      await expect.poll(() => this.awaited.size, { intervals: [20] }).toBe(0);
      await this.page.waitForTimeout(40);
    }
  }

  /** In the uppermost dialog if one is open, and else in the page's content before its header and footer. */
  async find(words, locate, within) {
    const dialogs = this.page.locator('dialog:modal');
    const places = async () => {
      if (within) return [within];
      return (await dialogs.count()) > 0 ? [dialogs.last()] : [this.page.getByRole('main'), this.page];
    };
    let found;
    const isFound = async () => {
      for (const place of await places()) if ((await (found = locate(place).first()).count()) > 0) return true;
      return false;
    };
    await expect.poll(isFound, { message: `looking for ${this.name(words)}`, intervals: [50] }).toBe(true);
    return found;
  }

  field(label, within) {
    const controls = this.page.locator('input, select, textarea');
    return this.find(
      label,
      (place) => place.getByLabel(this.name(label)).and(controls).filter({ visible: true }),
      within,
    );
  }

  async open(address) {
    await visit(this.page, address);
    await this.settle();
  }

  async use(control, key = 'Enter') {
    if (this.way.input === 'keyboard') await reach(control).then(() => this.page.keyboard.press(key));
    else await (this.way.input === 'touch' ? control.tap() : control.click());
    await this.settle();
  }

  /** A button, link, tab or fold. */
  async press(words, within) {
    const locate = (place) =>
      ['button', 'link', 'tab'].reduce(
        (others, role) => others.or(this.role(role, words, place)),
        place.locator('summary').filter({ hasText: this.name(words) }),
      );
    await this.use(await this.find(words, locate, within));
  }

  /** Presses a dialog's button, and waits until the dialog has closed. */
  async confirm(words) {
    const dialog = this.page.locator('dialog:modal').last();
    await expect(this.role('button', words, dialog).last()).toBeVisible();
    const open = await dialog.elementHandle();
    await this.use(this.role('button', words, dialog).last());
    await open.waitForElementState('hidden');
    await this.settle();
  }

  /** A radio button or checkbox. */
  async tick(words, within) {
    const box = await this.find(
      words,
      (place) => this.role('radio', words, place).or(this.role('checkbox', words, place)),
      within,
    );
    if (!(await box.isChecked())) await this.use(box, 'Space');
    await expect(box).toBeChecked();
  }

  /** Types into fields, or picks from lists, by their labels. */
  async fill(values, within) {
    for (const [label, value] of Object.entries(values)) {
      const control = await this.field(label, within);
      if (await control.evaluate(({ tagName }) => tagName === 'SELECT')) await this.pick(control, value);
      else if (this.way.input === 'keyboard') await typeInto(control, value);
      else await control.fill(value);
    }
    await this.settle();
  }

  async pick(select, words) {
    await expect(select.locator('option').filter({ hasText: this.name(words) })).not.toHaveCount(0);
    const index = (await select.locator('option').allTextContents()).findIndex((text) => this.name(words).test(text));
    await (this.way.input === 'keyboard' ? arrowTo(select, index) : select.selectOption({ index }));
  }

  async upload(label, files) {
    const input = await this.field(label);
    const control = this.way.input === 'keyboard' ? input : input.locator('..');
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.use(control)]);
    await chooser.setFiles(files);
  }

  async download(words, within) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(words, within)]);
    return readFileSync(await download.path());
  }

  /** Through the site's menu or the portal's, whichever is on the page. */
  async goTo(words) {
    const [menu, resources] = ['Menu', 'Resources'].map((name) => this.role('button', name));
    const link = (place) => this.role('link', `${words} …`, place).first();
    const navigation = this.role('navigation', 'Main').or(this.role('navigation', 'Admin Portal'));
    await expect(menu.or(navigation).first()).toBeVisible();
    if (await menu.isVisible()) await this.use(menu);
    else if (!(await link(navigation).isVisible())) await this.use(resources);
    await this.use(link(navigation));
  }

  /** One of a portal page's sections, which a phone may have folded away. */
  async section(words) {
    const sections = this.role('navigation', 'Sections');
    await expect(sections).toBeVisible();
    if (!(await this.role('link', words, sections).isVisible())) await this.press('… more sections');
    await this.press(words, sections);
  }

  async sees(words, within = this.page) {
    await expect(within.getByText(this.part(words)).filter({ visible: true }).first()).toBeVisible();
  }

  async look(name) {
    await this.settle();
    await expect(this.page.locator('[aria-busy=true]')).toHaveCount(0);
    await inspect(this.page, this.way.language, this.nextPath(name));
  }
}
