import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Pager } from '#shared/ui/pager.tsx';
import { EmptyState } from '#shared/ui/states.tsx';
import { useReaderAddress, type Lookup } from '../reader-state.ts';
import { useBibleTexts } from '../texts.ts';

function Marked({ text, words }: { text: string; words: string[] }): ReactNode {
  return text.split(/([\p{L}\d]+)/u).map((piece, index) => {
    const plain = piece.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
    const isMatch = words.some((word) => plain === word || (word.length > 3 && plain.startsWith(word)));
    return isMatch ? (
      <mark key={index} className="bg-gold/45 text-ink rounded">
        {piece}
      </mark>
    ) : (
      piece
    );
  });
}

export default function Matches({ words, matches: { nodes, totalCount, pageInfo } }: Lookup): ReactNode {
  const t = useBibleTexts();
  const { linkTo } = useReaderAddress();
  const [first] = nodes;
  if (!first) {
    const kind = words.some((word) => /\d/.test(word)) ? 'noPassage' : 'noMatch';
    return (
      <div role="status">
        <EmptyState icon={SearchX} title={t(kind)} description={t(`${kind}Hint`)} />
      </div>
    );
  }
  return (
    <div>
      <h3 aria-live="polite" className="text-2xl">
        {t('found', { count: totalCount, code: first.translation })}
      </h3>
      <ul className="divide-line mt-2 divide-y">
        {nodes.map(({ text, translation, passage }) => (
          <li key={passage.osis} className="grid grid-cols-1 items-baseline gap-x-6 py-3 sm:grid-cols-[11rem_1fr]">
            <Link to={linkTo({ passage: passage.osis, bible: translation })} className="link tap">
              {passage.name}
            </Link>
            <p className="font-display text-xl leading-normal">
              <Marked {...{ text, words }} />
            </p>
          </li>
        ))}
      </ul>
      <Pager pageInfo={pageInfo} />
    </div>
  );
}
