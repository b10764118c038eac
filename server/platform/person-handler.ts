import type { Scope } from '#platform/access/actor.ts';
import type { Bilingual } from '#platform/text/locale.ts';
import type { Context } from './context.ts';

export interface TimelineEntry {
  id: string;
  at: Date;
  title: Bilingual;
  detail?: string | null;
  /** Where it opens in the portal. */
  adminPath?: string;
}

export interface AddressChange {
  kind: 'email' | 'phone';
  replaced: string[];
  address: string;
}

/** What a module does with its own rows about a person. Every foreign key to person must be claimed by one. */
export interface PersonHandler {
  /** The foreign keys that it answers for, as `table.column`. */
  columns: string[];
  /** In a table that modules share, the `type` of the rows that it answers for. */
  type?: string;
  /** The scope that guards the rows. There is no export while the link is held for it (if omitted, for any scope). */
  scope?: Scope;
  /** Moves everything, whether or not the operator may see it. The first person is deleted afterwards. */
  merge: (tx: Context, fromId: string, intoId: string) => Promise<void>;
  /** Called before an import matches these people to members or regulars in its file by name alone. */
  matchedByName?: (tx: Context, personIds: string[]) => Promise<void>;
  /** The person has proved a new address. Rows that keep a copy of a replaced one take the new one. */
  readdress?: (tx: Context, personId: string, change: AddressChange) => Promise<void>;
  /** Called before these records are edited or erased. What it returns is called afterwards. */
  watch?: (tx: Context, personIds: readonly string[]) => Promise<() => Promise<void>>;
  /** The ids of the holds that keep back something which the module would send, as far as the caller may know of it. */
  awaitedHolds?: (ctx: Context) => Promise<string[]>;
  /** For the person's own download, by section name. `held` is for a handler with rows under a second scope. */
  export: (ctx: Context, personId: string, held: readonly Scope[]) => Promise<Record<string, unknown>>;
  /** Removes all that need not be kept. The person is deleted afterwards, unless a handler's `mustKeep` objects. */
  erase: (tx: Context, personId: string) => Promise<void>;
  /**
   * Names the rows that have to outlive an erasure, such as "gift records", or null when this person has none.
   * With `accountId`, only those count that the account made.
   */
  mustKeep?: (ctx: Context, personId: string, accountId?: string) => Promise<Bilingual | null>;
  /** The newest entries, and only those that the caller's scopes allow. */
  timeline?: (ctx: Context, personId: string) => Promise<TimelineEntry[]>;
}

export interface PlainTable {
  /** The columns that the person may download. Leave out what staff wrote; with none, there is no section. */
  exported: string[];
  column?: string;
  /** The account that made the row, where one can. */
  accountColumn?: string;
  scope?: Scope;
  /** On erasure the rows are deleted, or lose their person, or stay and keep the person under the given name. */
  onErase?: 'delete' | 'detach' | { keepAs: Bilingual };
  timeline?: PersonHandler['timeline'];
}

const camelCase = (name: string): string => name.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The handler of a table of StoredRows whose person column is in no unique key. The names are ours, never a user's. */
export function personRows(table: string, options: PlainTable): PersonHandler {
  const { exported, scope, accountColumn, column = 'person_id', onErase = 'delete', timeline } = options;
  const theirs = `FROM "${table}" WHERE "${column}" = $1`;
  const reassign = async ({ db }: Context, fromId: string, intoId: string | null): Promise<void> => {
    await db.query(`UPDATE "${table}" SET "${column}" = $2 WHERE "${column}" = $1`, [fromId, intoId]);
  };
  return {
    columns: [`${table}.${column}`],
    scope,
    merge: reassign,
    export: async ({ db }, personId) => {
      if (exported.length === 0) return {};
      const selection = exported.map((name) => `"${name}" AS "${camelCase(name)}"`).join(', ');
      return {
        [camelCase(table)]: await db.query<unknown>(`SELECT ${selection} ${theirs} ORDER BY created_at`, [personId]),
      };
    },
    erase: async (tx, personId) => {
      if (onErase === 'delete') await tx.db.query(`DELETE ${theirs}`, [personId]);
      if (onErase === 'detach') await reassign(tx, personId, null);
    },
    mustKeep: async ({ db }, personId, accountId) => {
      if (typeof onErase === 'string') return null;
      const isCounted = `($2::uuid IS NULL OR ${accountColumn ? `"${accountColumn}" = $2` : 'FALSE'})`;
      const rows = await db.query<unknown[]>(`SELECT 1 ${theirs} AND ${isCounted} LIMIT 1`, [personId, accountId]);
      return rows.length > 0 ? onErase.keepAs : null;
    },
    timeline,
  };
}
