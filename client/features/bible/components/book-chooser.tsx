import { ArrowLeft } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useBibleBooksQuery, type BibleBooksQuery } from '#generated/bible-books.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog } from '#shared/ui/dialog.tsx';
import { Loaded } from '#shared/ui/states.tsx';
import { useReaderAddress } from '../reader-state.ts';
import { useBibleTexts } from '../texts.ts';

type Book = BibleBooksQuery['bibleBooks'][number];

const OLD_TESTAMENT_BOOKS = 39;

const takeFocus = (element: HTMLElement | null): void => element?.focus();

function Books({
  title,
  books,
  onChoose,
}: {
  title: string;
  books: Book[];
  onChoose: (book: Book) => void;
}): ReactNode {
  return (
    <>
      <h3 className="eyebrow mt-4 mb-1 font-sans">{title}</h3>
      <ul className="-mx-2 grid grid-cols-[repeat(auto-fill,minmax(min(8.5rem,100%),1fr))]">
        {books.map((book) => (
          <li key={book.osis}>
            <button
              type="button"
              className="hover:bg-sand min-h-11 w-full rounded-lg px-2 text-left"
              onClick={() => onChoose(book)}
            >
              {book.name}
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export default function BookChooser({ onClose }: { onClose: () => void }): ReactNode {
  const t = useBibleTexts();
  const { linkTo } = useReaderAddress();
  const query = useBibleBooksQuery();
  const [book, setBook] = useState<Book>();
  return (
    <Dialog isWide title={book?.name ?? t('books')} onClose={onClose}>
      {book ? (
        <>
          <Button ref={takeFocus} isSmall onClick={() => setBook(undefined)}>
            <ArrowLeft className="size-4" /> {t('allBooks')}
          </Button>
          <ul aria-label={t('chapters')} className="mt-5 grid grid-cols-[repeat(auto-fill,minmax(3rem,1fr))] gap-2">
            {Array.from({ length: book.chapters }, (_, index) => (
              <li key={index}>
                <Link
                  to={linkTo({ passage: `${book.osis}.${index + 1}` })}
                  className="bg-sand hover:bg-ink hover:text-cream grid min-h-12 place-items-center rounded-xl font-semibold"
                  onClick={onClose}
                >
                  {index + 1}
                </Link>
              </li>
            ))}
          </ul>
        </>
      ) : (
        <Loaded query={query}>
          {({ bibleBooks: books }) => (
            <>
              <Books title={t('oldTestament')} books={books.slice(0, OLD_TESTAMENT_BOOKS)} onChoose={setBook} />
              <Books title={t('newTestament')} books={books.slice(OLD_TESTAMENT_BOOKS)} onChoose={setBook} />
            </>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}
