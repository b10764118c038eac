import { describe, expect, test } from 'vitest';
import { mutation } from '../../support/caller.ts';
import { addPerson, draftFor, follow, newEmail, newPhone, newTag, SEND } from '../../support/campaigns.ts';
import { startSite } from '../../support/site.ts';

const site = await startSite();
const office = await site.as('office');

const copiesFor = async (tag, channel = 'email') =>
  (await follow(office, await draftFor(office, tag, { channel }))).copies;

async function newsletterTo(person) {
  await office.mutate(SEND, { id: await draftFor(office, person.tags[0]) });
  const { headerLines } = await site.emailTo(person.email);
  const header = (name) => headerLines.find(({ key }) => key === name).line;
  return { header, url: /^List-Unsubscribe: <(\S+)>$/.exec(header('list-unsubscribe'))[1] };
}

describe('the unsubscribe link', () => {
  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');

  test.each([
    ['urlencoded', new URLSearchParams({ 'List-Unsubscribe': 'One-Click' })],
    ['multipart', multipart],
  ])('takes one %s POST, for everyone at the address', async (_name, body) => {
    const tags = [newTag()];
    const rosa = await addPerson(site, { tags });
    await addPerson(site, { tags, email: rosa.email });
    const { url, header } = await newsletterTo(rosa);
    expect(header('list-unsubscribe-post')).toBe('List-Unsubscribe-Post: List-Unsubscribe=One-Click');
    for (let time = 0; time < 2; time += 1)
      expect((await fetch(url, { method: 'POST', body, redirect: 'manual' })).status).toBe(200);
    expect(await site.sql('SELECT source FROM consent WHERE address = $1', [rosa.email])).toEqual([
      { source: 'unsubscribe' },
      { source: 'unsubscribe' },
    ]);
    await addPerson(site, { tags, email: rosa.email, firstName: 'Imported later' });
    expect(await copiesFor(tags[0])).toBe(0);
    expect(await copiesFor(tags[0], 'text')).toBe(3);
  });

  test("only asks on a GET, in the reader's language, and can be undone", async () => {
    const person = await addPerson(site, { tags: [newTag()], language: 'es' });
    const { url } = await newsletterTo(person);
    const press = async (page) => (await fetch(site.url + /action="([^"]+)"/.exec(page)[1], { method: 'POST' })).text();
    const question = await (await fetch(url)).text();
    expect(question).toContain('¿Quiere dejar de recibir noticias por correo?');
    expect(await copiesFor(person.tags[0])).toBe(1);
    const done = await press(question);
    expect(await copiesFor(person.tags[0])).toBe(0);
    expect(await press(done)).toContain('Su suscripción sigue activa');
    expect(await copiesFor(person.tags[0])).toBe(1);
  });

  test('explains a link that was cut short', async () => {
    const person = await addPerson(site, { tags: [newTag()] });
    const { url } = await newsletterTo(person);
    const response = await fetch(url.slice(0, -15), { method: 'POST' });
    expect([response.status, await response.text()]).toEqual([404, expect.stringContaining('not complete')]);
    expect(await copiesFor(person.tags[0])).toBe(1);
  });
});

describe('preferences', () => {
  const UPDATE = mutation('messagePreferencesUpdate', { input: 'MessagePreferencesInput!' });
  const read = async (member) =>
    (await member.query('{ viewer { messagePreferences { wantsEmail wantsTexts hasTextedStop } } }'))
      .messagePreferences;

  test('a member switches email off and texts on, and is told how to stop', async () => {
    const person = await addPerson(site, { tags: [newTag()], wantsTexts: false, language: 'es' });
    const member = await site.as('member', { email: person.email, language: 'es' });
    expect(await read(member)).toEqual({ wantsEmail: true, wantsTexts: false, hasTextedStop: false });
    await member.mutate(UPDATE, { input: { wantsEmail: false } });
    await member.mutate(UPDATE, { input: { wantsTexts: true } });
    expect((await site.textTo(person.phone)).body).toContain('ALTO para cancelar');
    expect([await copiesFor(person.tags[0]), await copiesFor(person.tags[0], 'text')]).toEqual([0, 1]);
  });

  test('they cannot lift a STOP, but do undo an unsubscribe', async () => {
    const person = await addPerson(site, { tags: [newTag()] });
    const member = await site.as('member', { email: person.email });
    await fetch((await newsletterTo(person)).url, { method: 'POST' });
    await site.twilio.textChurch(person.phone, 'STOP');
    expect(await read(member)).toEqual({ wantsEmail: false, wantsTexts: false, hasTextedStop: true });
    expect((await member.problem(UPDATE, { input: { wantsTexts: true } })).code).toBe('NUMBER_STOPPED');
    await member.mutate(UPDATE, { input: { wantsEmail: true } });
    expect(await copiesFor(person.tags[0])).toBe(1);
    const { dataExport } = await member.query('{ viewer { dataExport } }');
    expect(dataExport.churchNews).toMatchObject([{ title: 'This week', status: 'sent' }]);
  });

  test('they need a person and an address', async () => {
    const email = newEmail();
    for (const firstName of ['Rosa', 'Luis']) await addPerson(site, { firstName, email, phone: newPhone() });
    const undecided = await site.as('member', { email });
    expect(await read(undecided)).toBeNull();
    expect((await undecided.problem(UPDATE, { input: { wantsEmail: false } })).code).toBe('PREFERENCES_NEED_PERSON');
    const phoneless = await site.as('member');
    expect((await phoneless.problem(UPDATE, { input: { wantsTexts: true } })).code).toBe('PREFERENCES_NEED_ADDRESS');
    expect(await site.guest().refusal(UPDATE, { input: {} })).toBe('UNAUTHENTICATED');
  });
});
