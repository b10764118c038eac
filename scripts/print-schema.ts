import { readFileSync, writeFileSync } from 'node:fs';
import { printedSchema } from '#server/app/schema.ts';
import { AUDIT_WORDS_FILE, printedAuditWords } from './audit-words.ts';

writeFileSync('schema.graphql', printedSchema());
// The server imports this file, so `npm run dev` would restart on every write.
const words = printedAuditWords();
if (readFileSync(AUDIT_WORDS_FILE, 'utf8') !== words) writeFileSync(AUDIT_WORDS_FILE, words);
