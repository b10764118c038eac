import { Temporal } from 'temporal-polyfill';
import { churchDetails } from '#modules/church';
import type { Context } from '#platform/context.ts';
import { dayAt } from '#platform/time/wall-clock.ts';
import { scheduleCampaign, sendCampaign } from '#server/modules/campaigns/actions/schedule.ts';
import { createCampaign } from '#server/modules/campaigns/actions/write.ts';

const CHOIR = {
  subject: { en: 'Choir practice moves to Thursday', es: 'El ensayo del coro pasa al jueves' },
  body: {
    en: 'This week we meet on **Thursday at 7:00 PM**, in the fellowship hall. Bring the blue folder.',
    es: 'Esta semana nos vemos el **jueves a las 7:00 p. m.**, en el salón social. Traiga la carpeta azul.',
  },
  audience: { tags: ['Coro'] },
};

const WEEKLY = {
  subject: { en: 'This week at church', es: 'Esta semana en la iglesia' },
  body: {
    en: `Dear church family,

# Sunday potluck
Stay after the second service and bring a dish to share. We still need:

- two large salads
- tortillas and salsa
- four people to set up tables

# Bringing a friend?
They can [plan their visit](/plan-visit?lng=en), and we will look for them at the door.`,
    es: `Querida familia:

# Convivio del domingo
Quédese después del segundo servicio y traiga un platillo para compartir. Todavía nos faltan:

- dos ensaladas grandes
- tortillas y salsa
- cuatro personas para poner las mesas

# ¿Viene con alguien?
Puede [planear su visita](/plan-visit?lng=es), y le esperaremos en la puerta.`,
  },
};

const REMINDER = {
  en: 'Food boxes go out this Saturday at 9 AM. Come by the side door if you can help.',
  es: 'Este sábado repartimos despensas a las 9 a. m. Si puede ayudar, entre por la puerta lateral.',
};

/** One that has gone to the choir, one that is scheduled, and a draft text. */
export async function addSampleCampaigns(ctx: Context): Promise<void> {
  const doing = (name: string): Context => ({ ...ctx, operation: { name, isAudited: false } });
  const choir = await createCampaign(doing('campaignCreate'), CHOIR);
  await sendCampaign(doing('campaignSend'), choir.id);
  const weekly = await createCampaign(doing('campaignCreate'), WEEKLY);
  const day = Temporal.PlainDate.from(dayAt(ctx.now, (await churchDetails(ctx)).timeZone))
    .add({ days: 3 })
    .toString();
  await scheduleCampaign(doing('campaignSchedule'), weekly.id, { day, time: '09:00' });
  await createCampaign(doing('campaignCreate'), {
    channel: 'text',
    body: REMINDER,
    audience: { statuses: ['member', 'regular'] },
  });
}
