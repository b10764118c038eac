import { Column, Entity, Index } from 'typeorm';
import type { Context } from '#platform/context.ts';
import { StoredRow } from '#platform/database/stored-row.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Actor } from './actor.ts';

export type AuditDetails = Record<string, string | number | boolean | null | string[]>;

/** Names are copied and nothing refers to other tables, so an entry outlives what it describes. */
@Entity('audit_entry')
@Index(['createdAt', 'id'])
export class AuditEntry extends StoredRow {
  @Column('text')
  action!: string;

  @Column('text')
  actorKind!: Actor['kind'];

  @Column('text')
  actorName!: string;

  @Index()
  @Column('uuid', { nullable: true })
  accountId!: string | null;

  @Column('text', { nullable: true })
  subject!: string | null;

  /** Only when the subject has a name in each language. */
  @Column('text', { nullable: true })
  spanishSubject!: string | null;

  @Column('jsonb')
  details!: AuditDetails;

  @Column('text')
  ip!: string;
}

/**
 * Call it in the transaction that makes the change. Whoever has admin:audit reads these,
 * so name the subject and leave out secrets and private text.
 */
export async function audit(
  ctx: Context,
  subject: string | Bilingual | null,
  details: AuditDetails = {},
): Promise<void> {
  const { actor, operation, requestInfo } = ctx;
  const { en, es } = typeof subject === 'object' && subject ? subject : { en: subject, es: null };
  await ctx.db.insert(AuditEntry, {
    action: operation.name,
    actorKind: actor.kind,
    actorName: actor.name,
    accountId: actor.accountId ?? null,
    subject: en || es || null,
    spanishSubject: (en && es) || null,
    details,
    ip: requestInfo.ip,
  });
  operation.isAudited = true;
}
