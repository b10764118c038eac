// Ordering for another, for every ministry that sells.
import type { SelectQueryBuilder } from 'typeorm';
import { actFor, actingOn, copyToRelatives, helpedPerson, recordAct, type Copy } from '#modules/family';
import { contactValidators, type GivenContact } from '#platform/contact.ts';
import type { Context } from '#platform/context.ts';
import type { OptionalString } from '#platform/input.ts';
import { formatDollars } from '#platform/money/dollars.ts';
import { inEachLanguage, type Bilingual } from '#platform/text/locale.ts';
import { inLanguage } from '#platform/text/translation.ts';
import { Order } from './entities/order.ts';
import { kindOf, type OrderClass, type OrderKind } from './kinds.ts';
import { linesOf } from './queries/orders.ts';

export interface GivenBuyer extends GivenContact {
  forPersonId?: OptionalString;
}

export interface Buyer {
  validators: ReturnType<typeof contactValidators>;
  /** For `insertOrder`. */
  columns: Partial<Pick<Order, 'accountId' | 'personId' | 'relativeId' | 'language'>>;
  /** Whoever repeats a request key is handed the order, so a relative's keys find nothing for anyone else. */
  keyFor: (requestKey: string) => string;
}

/** Who orders on the site: whoever the form names, or the person for whom a trusted relative acts. */
export async function buyerFor(ctx: Context, input: GivenBuyer): Promise<Buyer> {
  const validators = contactValidators(input);
  if (!input.forPersonId) {
    const accountId = ctx.actor.kind === 'member' ? ctx.actor.accountId : null;
    return { validators, columns: { accountId }, keyFor: (key) => key };
  }
  const relative = await actFor(ctx, input.forPersonId);
  const { firstName, lastName, email, phone, ...columns } = await helpedPerson(ctx, relative);
  return {
    validators: {
      firstName: () => firstName,
      lastName: () => lastName,
      email: () => email,
      phone: () => phone,
      wantsTexts: () => false,
      message: validators.message,
    },
    columns: { ...columns, relativeId: relative.id },
    keyFor: (key) => ctx.keyring.fingerprint('relative-order', `${relative.id} ${key}`),
  };
}

/** What is ordered for a date has reminders, so every relative follows it. The rest only whoever ordered it. */
const isFollowedByAll = ({ scope }: OrderKind): boolean => scope === 'admin:events';

/** An SQL condition: `sale` is surely its person's. For what a guest typed, the person is only a guess. */
const IS_PERSONAL = `(sale.relative_id IS NOT NULL OR sale.history -> 0 ->> 'by' IS NOT NULL
  OR EXISTS (SELECT FROM account WHERE id = sale.account_id AND person_id = sale.person_id))`;

/** As `sale`: those that the account placed, or those of `forPersonId` that their relative may see. */
export async function ownOrders<Row extends Order>(
  ctx: Context,
  entity: OrderClass<Row>,
  accountId: string,
  forPersonId?: OptionalString,
): Promise<SelectQueryBuilder<Row>> {
  const query = ctx.db.createQueryBuilder(entity, 'sale');
  if (!forPersonId) return query.where({ accountId });
  const { id: relativeId, personId } = await actFor(ctx, forPersonId);
  return query.where({ personId }).andWhere(isFollowedByAll(kindOf(ctx, entity)) ? IS_PERSONAL : { relativeId });
}

/** Sends a message about the order to the relatives who may see it. */
export async function notifyRelatives(
  tx: Context,
  order: Order,
  message: Pick<Copy, 'title' | 'details'>,
): Promise<void> {
  const kind = kindOf(tx, order);
  const copy = { ...message, topic: 'events', page: kind.link.page } as const;
  if (!isFollowedByAll(kind)) {
    if (order.relativeId) await copyToRelatives(tx, order, copy, order.relativeId);
  } else if (await tx.db.createQueryBuilder(Order, 'sale').where({ id: order.id }).andWhere(IS_PERSONAL).getExists()) {
    await copyToRelatives(tx, order, copy);
  }
}

const ACTS = {
  placed: { en: 'placed', es: 'hecho' },
  cancelled: { en: 'canceled', es: 'cancelado' },
} satisfies Record<string, Bilingual>;

/** For the person to see. An order with no title is part of a sign-up, which records its own. */
export async function recordOrderAct(tx: Context, order: Order, act: keyof typeof ACTS): Promise<void> {
  // A job places an order that is paid online, and no longer knows who asked.
  const relativeId = act === 'placed' ? order.relativeId : actingOn(tx, order)?.id;
  const kind = kindOf(tx, order);
  const title = kind.title?.(order);
  if (!relativeId || !title) return;
  const lines = await linesOf(tx, kind.lineEntity, [order.id]);
  await recordAct(
    tx,
    relativeId,
    inEachLanguage((language) => `${title[language]}: ${ACTS[act][language]}`),
    inEachLanguage((language) => {
      const items = lines.map(({ quantity, name }) => `${quantity} × ${inLanguage(name, language)}`);
      return `${items.join(', ')} · ${formatDollars(order.totalCents)}`;
    }),
  );
}
