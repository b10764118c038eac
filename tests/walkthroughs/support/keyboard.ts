import { expect } from '../../support/browser.ts';

const MOST_PRESSES = 300;

/** Runs in the page. Radio buttons and tabs are one stop for Tab, and the arrows move among them. */
function nextKey(target) {
  const focused = document.activeElement;
  if (focused === target) return null;
  const isAhead =
    focused === document.body || focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
  const isSibling =
    (target.type === 'radio' && target.name === focused.name) ||
    (target.role === 'tab' && target.parentElement === focused.parentElement);
  if (isSibling) return isAhead ? 'ArrowRight' : 'ArrowLeft';
  return isAhead ? 'Tab' : 'Shift+Tab';
}

/** Runs in the page. A hidden input shows its focus on its label. */
function focusOf(target) {
  const ringed = [target, target.closest('label'), target.parentElement].find((each) => {
    const style = each && getComputedStyle(each);
    return style && style.outlineStyle !== 'none' && each.offsetWidth > 1;
  });
  if (!ringed) return 'has no ring';
  const isShown = [...ringed.getClientRects()].some(({ left, top, width, height }) =>
    [0.1, 0.5, 0.9].some((part) => ringed.contains(document.elementFromPoint(left + width / 2, top + height * part))),
  );
  return isShown ? 'is visible' : 'is covered or off the screen';
}

/** Moves to a control with Tab and the arrows, and checks that the focus can be seen there. */
export async function reach(control) {
  const { keyboard } = control.page();
  await expect(control).toBeEnabled();
  const target = await control.elementHandle();
  for (let presses = 0, key; (key = await target.evaluate(nextKey)); presses += 1) {
    if (presses === MOST_PRESSES) throw new Error(`The keyboard does not reach ${control}`);
    await keyboard.press(key);
  }
  await expect.poll(() => target.evaluate(focusOf), { message: `the focus on ${control}` }).toBe('is visible');
}

/** Dates and times are typed part by part, as Chromium lays them out for the United States. */
function keysFor(type, value) {
  const [first, second, third] = value.split(/[-:]/);
  if (type === 'date') return second + third + first;
  return `${String(Number(first) % 12 || 12).padStart(2, '0')}${second}${Number(first) < 12 ? 'A' : 'P'}`;
}

export async function typeInto(control, value) {
  const { keyboard } = control.page();
  await reach(control);
  const type = await control.getAttribute('type');
  if (type === 'date' || type === 'time') {
    // Coming from below lands on the last part.
    while (await control.evaluate((input) => input === document.activeElement)) await keyboard.press('Shift+Tab');
    await keyboard.press('Tab');
    await keyboard.type(keysFor(type, value));
    return expect(control).toHaveValue(value);
  }
  await keyboard.press('ControlOrMeta+a');
  await keyboard.type(value);
}

export async function arrowTo(select, index) {
  const { keyboard } = select.page();
  await reach(select);
  const steps = index - (await select.evaluate(({ selectedIndex }) => selectedIndex));
  await keyboard.press('Space');
  for (let step = 0; step < Math.abs(steps); step += 1) await keyboard.press(steps > 0 ? 'ArrowDown' : 'ArrowUp');
  await keyboard.press('Enter');
}
