import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { insertEvent } from '#modules/events';
import { storeImage } from '#modules/media';
import { churchClock } from '#modules/scheduling';
import type { Context } from '#platform/context.ts';
import { packageRoot } from '#platform/package-root.ts';
import { BLANK } from '#platform/text/translation.ts';
import { addDays, weekdayOf } from '#platform/time/days.ts';
import { Menu, MenuItem } from './entities/menu.ts';

const FRIDAY = 5;

const ITEMS = [
  {
    name: { en: 'Catfish plate', es: 'Plato de bagre' },
    description: {
      en: 'Two cornmeal fillets, fries, coleslaw and hush puppies',
      es: 'Dos filetes empanizados, papas fritas, ensalada de col y bolitas de maíz',
    },
    priceCents: 1500,
    isPlate: true,
    stock: 120,
  },
  {
    name: { en: 'Fish taco plate', es: 'Plato de tacos de pescado' },
    description: {
      en: 'Three Baja-style tacos with rice and beans',
      es: 'Tres tacos estilo Baja con arroz y frijoles',
    },
    priceCents: 1300,
    isPlate: true,
    stock: 80,
  },
  {
    name: { en: 'Child’s plate', es: 'Plato infantil' },
    description: { en: 'One fillet and fries', es: 'Un filete y papas fritas' },
    priceCents: 700,
    isPlate: true,
    stock: null,
  },
  {
    name: { en: 'Peach cobbler', es: 'Pastel de durazno' },
    description: BLANK,
    priceCents: 350,
    isPlate: false,
    stock: 40,
  },
  {
    name: { en: 'Hibiscus agua fresca', es: 'Agua de jamaica' },
    description: BLANK,
    priceCents: 200,
    isPlate: false,
    stock: null,
  },
];

/** The events module counts and removes it with its other samples. */
export async function seedFishFry(tx: Context): Promise<void> {
  const { today } = await churchClock(tx);
  const day = addDays(today, 14 + ((FRIDAY - weekdayOf(today) + 7) % 7));
  const name = 'fish-fry.webp';
  const image = await storeImage(tx, { name, bytes: await readFile(join(packageRoot, 'assets/samples/events', name)) });
  const { id } = await insertEvent(
    tx,
    {
      kind: 'fishFry',
      title: { en: 'Friday fish fry', es: 'Viernes de pescado frito' },
      description: {
        en: 'Take the night off from cooking. Order ahead and pick up hot at the kitchen door, or stay and eat with us under the lights. Every plate helps the work of the church.',
        es: 'Descanse de la cocina por una noche. Haga su pedido y recójalo calientito en la puerta de la cocina, o quédese a cenar con nosotros bajo las luces. Cada plato apoya la obra de la iglesia.',
      },
      category: 'fellowship',
      imageId: image.id,
      publishAt: tx.now,
      isSample: true,
    },
    { day, endDay: day, startTime: '16:30', endTime: '19:30', repeat: 'once', until: day },
  );
  await tx.db.insert(Menu, { id, platesPerPickup: 40 });
  await tx.db.insert(
    MenuItem,
    ITEMS.map((item, position) => ({ ...item, position, eventId: id })),
  );
}
