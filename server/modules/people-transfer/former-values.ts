import { createHash } from 'node:crypto';
import type { Context } from '#platform/context.ts';
import { inOneLine } from '#platform/files/spreadsheet/sheet.ts';
import { fold } from '#platform/text/fold.ts';

/*
 * Whenever an edit replaces or removes a value of a person or a household, a trigger keeps its mark in the row's
 * `former_values`. An import never puts such a value back.
 */

interface Marked {
  formerValues: string[];
}

const prefixOf = (property: string): string => `${property.replace(/[A-Z]/g, '_$&').toLowerCase()}:`;

/** Must agree with the database's `value_marks`. */
export function markOf(property: string, value: string | number | boolean): string {
  return (
    prefixOf(property) +
    createHash('md5')
      .update(inOneLine(fold(String(value))))
      .digest('hex')
      .slice(0, 12)
  );
}

export function onceHad({ formerValues }: Marked, property: string, value: string | number | boolean): boolean {
  return formerValues.length > 0 && formerValues.includes(markOf(property, value));
}

export function formerMarks({ formerValues }: Marked, property: string): string[] {
  return formerValues.length > 0 ? formerValues.filter((mark) => mark.startsWith(prefixOf(property))) : [];
}

/** For the rest of the transaction. What an import or its undo replaces may be imported again. */
export async function leaveNoMarks({ db }: Context): Promise<void> {
  await db.query("SET LOCAL first_faith.importing = 'on'");
}
