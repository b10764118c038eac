export interface PageTexts {
  text: (key: string) => string;
  html: (key: string) => string;
}

/** Looks up the church's own wording in the answer to a `pageTexts` query. */
export function pageTextsOf(rows: { key: string; text: string; html: string }[]): PageTexts {
  const row = (key: string): (typeof rows)[number] | undefined => rows.find((each) => each.key === key);
  return { text: (key) => row(key)?.text ?? '', html: (key) => row(key)?.html ?? '' };
}
