import type { CustomField } from '#modules/people';
import type { Context } from '#platform/context.ts';

/** Takes a custom field's values out of past corrections. The office's list drops one that changed nothing else. */
export async function forgetField({ db }: Context, { id }: CustomField): Promise<void> {
  for (const table of ['detail_change', 'relative_act']) {
    await db.query(
      `UPDATE ${table} SET differences = jsonb_path_query_array(differences, '$[*] ? (!(@.guard == $guard))', $1::jsonb)
       WHERE differences @> jsonb_build_array($1::jsonb)`,
      [JSON.stringify({ guard: id })],
    );
  }
  await db.query("DELETE FROM detail_change WHERE differences = '[]'");
}
