import { ArrayContains, IsNull } from 'typeorm';
import { can } from '#platform/access/actor.ts';
import { personRows, type PersonHandler } from '#platform/person-handler.ts';
import { inEachLanguage, type Bilingual } from '#platform/text/locale.ts';
import { DetailChange, type AuthorRole } from './entities/detail-change.ts';
import { Relative } from './entities/relative.ts';
import { authorOf, describeChange } from './queries/changes.ts';
import { asMember } from './queries/family.ts';
import { actsFor, describeAct } from './queries/relatives.ts';

const TIMELINE_LENGTH = 50;

const relativeRows = personRows('trusted_relative', {
  scope: 'admin:events',
  exported: ['created_at', 'name', 'address', 'ended_at'],
});

const relatives: PersonHandler = {
  ...relativeRows,
  async merge(tx, fromId, intoId) {
    await relativeRows.merge(tx, fromId, intoId);
    // A relative would gain the other record's sign-ups, which this operator may not hand out.
    if (!can(tx.actor, 'admin:events')) {
      await tx.db.update(Relative, { personId: intoId, endedAt: IsNull() }, { endedAt: tx.now });
    }
    await tx.db.query(
      `UPDATE trusted_relative later SET ended_at = $2 WHERE person_id = $1 AND ended_at IS NULL AND EXISTS (
         SELECT FROM trusted_relative WHERE person_id = $1 AND ended_at IS NULL AND account_id = later.account_id
           AND (named_by_staff IS NULL, created_at, id) < (later.named_by_staff IS NULL, later.created_at, later.id))`,
      [intoId, tx.now],
    );
  },
  async export(ctx, personId, held) {
    const acts = await actsFor(ctx, personId).orderBy('act.created_at').getMany();
    return {
      ...(await relativeRows.export(ctx, personId, held)),
      doneByRelatives: acts.map((act) => ({
        createdAt: act.createdAt,
        title: act.title[ctx.language],
        detail: describeAct(act, ctx.language),
      })),
    };
  },
  async timeline(ctx, personId) {
    const named = can(ctx.actor, 'admin:events') ? await ctx.db.findBy(Relative, { personId }) : [];
    if (named.length === 0) return [];
    const acts = await actsFor(ctx, personId).orderBy('act.created_at', 'DESC').limit(TIMELINE_LENGTH).getMany();
    return named.flatMap(({ id, name, createdAt, endedAt }) => [
      {
        id,
        at: createdAt,
        title: { en: `Named ${name} as trusted relative`, es: `Nombró a ${name} familiar de confianza` },
      },
      ...(endedAt
        ? [
            {
              id: `${id}-end`,
              at: endedAt,
              title: { en: `${name} is no longer trusted relative`, es: `${name} ya no es familiar de confianza` },
            },
          ]
        : []),
      ...acts
        // A correction has its own entry.
        .filter(({ relativeId, differences }) => relativeId === id && !differences)
        .map((act) => ({
          id: act.id,
          at: act.createdAt,
          title: inEachLanguage((language) => `${name} · ${act.title[language]}`),
        })),
    ]);
  },
};

const TITLES: Record<AuthorRole, (name: string) => Bilingual> = {
  self: (name) => ({ en: `${name} corrected their details`, es: `${name} corrigió sus datos` }),
  parent: (name) => ({ en: `Entered by ${name}, as parent`, es: `Datos anotados por ${name}, como madre o padre` }),
  relative: (name) => ({
    en: `Corrected by ${name}, as trusted relative`,
    es: `Datos corregidos por ${name}, como familiar de confianza`,
  }),
};

const changeRows = personRows('detail_change', { scope: 'admin:people', exported: [] });

const changes: PersonHandler = {
  ...changeRows,
  async merge(tx, fromId, intoId) {
    await changeRows.merge(tx, fromId, intoId);
    await tx.db.update(DetailChange, { personId: intoId }, { isNewRecord: false });
    await tx.db.query(
      'UPDATE detail_change SET housemate_ids = array_replace(housemate_ids, $1, $2) WHERE housemate_ids @> ARRAY[$1::uuid]',
      [fromId, intoId],
    );
  },
  async export(ctx, personId) {
    const rows = await ctx.db.find(DetailChange, { where: { personId }, order: { createdAt: 'ASC' } });
    const corrections = rows.map(async (row) => ({
      createdAt: row.createdAt,
      by: row.role,
      changes: await describeChange(asMember(ctx), row),
    }));
    return { corrections: await Promise.all(corrections) };
  },
  async timeline(ctx, personId) {
    const rows = await ctx.db.find(DetailChange, {
      where: [{ personId }, { housemateIds: ArrayContains([personId]) }],
      order: { createdAt: 'DESC' },
      take: TIMELINE_LENGTH,
    });
    const entries = rows.map(async (row) => ({
      id: row.id,
      at: row.createdAt,
      title: TITLES[row.role](await authorOf(ctx, row)),
      detail: await describeChange(ctx, row),
    }));
    return Promise.all(entries);
  },
};

// In a download, a claim would show that its child is on record.
const claims = personRows('child_claim', { column: 'parent_id', exported: [] });

export const personHandlers: PersonHandler[] = [relatives, changes, claims];
