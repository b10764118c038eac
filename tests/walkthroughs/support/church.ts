import { sampleEmail } from '#scripts/demo/accounts.ts';
import { expect } from '../../support/browser.ts';

export const CHURCH = 'Iglesia Peña de Sión';
export const OFELIA = { name: 'Ofelia Zamudio', phone: '+18315550142' };
export const POTLUCK = { en: 'Harvest potluck', es: 'Convivio de la cosecha' };
export const STUDY = { en: 'Midweek study of Ruth', es: 'Estudio semanal de Rut' };
export const SHIRT = { en: 'Choir shirt', es: 'Camiseta del coro' };

const FIRST_NAMES = 'Amparo Íñigo Greta Saúl Tabitha Wendell Noemí Hiram Celia Boaz'.split(' ');
const LAST_NAMES = `Quiroga Yarbrough Ekwueme Xiong Urrutia Kowalski Treviño Lindqvist Ocampo Fairbanks Jáuregui
  Whitlock Bustamante Nakagawa Escalante Pemberton Villaseñor Adeyemi Covarrubias Thistle`.split(/\s+/);

/** With Ofelia, 200. Every fifth has no email, and every other one reads Spanish. */
export const PEOPLE = LAST_NAMES.flatMap((last) => FIRST_NAMES.map((first) => ({ first, last })))
  .slice(0, 199)
  .map(({ first, last }, index) => ({
    first,
    last,
    name: `${first} ${last}`,
    email: index % 5 === 4 ? '' : `person${index}@example.org`,
    language: index % 2 ? 'en' : 'es',
    household: index < 2 ? 'Quiroga' : '',
  }));

export const bothLanguages = (label, { en, es }) => ({ [`${label} (English)`]: en, [`${label} (Spanish)`]: es });
export const same = (words) => ({ en: words, es: words });

/** A member of staff in the portal, who signs in when asked to. A new site's staff get the demo's addresses. */
export async function staff(walk, role) {
  const person = await walk.person(role);
  await person.open('/admin');
  const [login, dashboard] = ['Admin Login', 'Dashboard'].map((title) => person.role('heading', title));
  await expect(login.or(dashboard)).toBeVisible();
  if (await login.isVisible()) {
    await person.fill({ Email: sampleEmail(role), Password: walk.site.password });
    await person.use(person.role('button', 'Sign In'));
  }
  await expect(dashboard).toBeVisible();
  await person.settle();
  return person;
}

/** From the header of any public page. The guided tour that greets a new member is skipped. */
export async function signInByText(walk, person, phone, name?) {
  if (await person.role('button', 'Menu').isVisible()) {
    await person.press('Menu');
    await person.press('Member Login');
  } else await person.press('Sign In', person.page.getByRole('banner'));
  await person.look('sign-in');
  await person.fill({ Phone: phone.replace('+1', '') });
  await person.press('Text Me a Code');
  await person.look('code');
  await person.fill({ '6-digit code': (await walk.mailbox.arrival(phone, /\s\d{6}\b/)).code });
  await person.press('Continue');
  if (name) {
    await person.fill({ 'Full name': name });
    await person.look('name');
    await person.press('Save');
  }
  await person.sees('Welcome back!');
  await person.sees('Skip Tour');
  await person.look('tour');
  await person.use(person.role('button', 'Skip Tour'));
}
