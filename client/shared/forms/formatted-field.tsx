import { Bold, Eye, Heading, Italic, Link, List, Pencil, type LucideIcon } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useFormattedPreviewQuery } from '#generated/formatted-preview.ts';
import { useAdminTexts } from '#shared/admin/texts.ts';
import { LANGUAGES, type Bilingual, type Language } from '#shared/i18n/language.ts';
import { useCommonTexts } from '#shared/texts.ts';
import { Button } from '#shared/ui/button.tsx';
import { FormattedText } from '#shared/ui/formatted-text.tsx';
import { Loaded, Skeleton } from '#shared/ui/states.tsx';
import { FieldFrame } from './field-frame.tsx';
import { linked, prefixed, wrapped, type Selection } from './formatting.ts';
import { partOf, type Bound } from './use-form.ts';

type Tool = [
  name: 'bold' | 'italic' | 'heading' | 'list' | 'link',
  Icon: LucideIcon,
  apply: (selection: Selection, sample: string) => Selection,
];

const TOOLS: Tool[] = [
  ['bold', Bold, (selection, sample) => wrapped(selection, '**', '**', sample)],
  ['italic', Italic, (selection, sample) => wrapped(selection, '_', '_', sample)],
  ['heading', Heading, (selection) => prefixed(selection, '## ')],
  ['list', List, (selection) => prefixed(selection, '- ')],
  ['link', Link, linked],
];

/** Rendered by the server, with the same code as the public page. */
function Preview({ text }: { text: string }): ReactNode {
  return (
    <div className="border-line min-h-32 rounded-xl border bg-white px-3.5 py-2 text-lg">
      <Loaded query={useFormattedPreviewQuery({ variables: { text } })} placeholder={<Skeleton shape="h-6" />}>
        {({ formattedPreview }) => <FormattedText html={formattedPreview} />}
      </Loaded>
    </div>
  );
}

type AreaProps = Bound<string> & { label: string; language: Language; isPreviewing?: boolean; rows?: number };

/** One language's text under its formatting buttons. */
export function FormattedArea({ label, language, isPreviewing, rows, ...bound }: AreaProps): ReactNode {
  const { name, value, onChange, problems } = bound;
  const t = useAdminTexts();
  const area = useRef<HTMLTextAreaElement>(null);
  function format(apply: Tool[2]): void {
    const element = area.current;
    if (!element) return;
    const { text, start, end } = apply(
      { text: value, start: element.selectionStart, end: element.selectionEnd },
      t('formatting.words'),
    );
    flushSync(() => onChange(text));
    element.setSelectionRange(start, end);
    element.focus();
  }
  return (
    <FieldFrame {...{ label, problems }}>
      {(control) => (
        <>
          <div hidden={isPreviewing}>
            <div
              role="group"
              aria-label={t('formatting.tools', { label })}
              className="bg-sand flex flex-wrap rounded-t-xl border border-b-0 border-[#7d8494] px-1"
            >
              {TOOLS.map(([tool, Icon, apply]) => (
                <button
                  key={tool}
                  type="button"
                  className="icon-button"
                  aria-label={t(`formatting.${tool}`)}
                  title={t(`formatting.${tool}`)}
                  onClick={() => format(apply)}
                >
                  <Icon className="size-5" />
                </button>
              ))}
            </div>
            <textarea
              {...control}
              {...{ name, value }}
              ref={area}
              lang={language}
              rows={rows ?? (value.length > 250 ? 12 : 6)}
              className="input rounded-t-none"
              onChange={({ target }) => onChange(target.value)}
            />
          </div>
          {isPreviewing && (
            <div lang={language}>
              <Preview text={value} />
            </div>
          )}
        </>
      )}
    </FieldFrame>
  );
}

/** Long text in English and Spanish side by side, with formatting buttons and a preview. For the portal only. */
export function FormattedField({ label, ...bound }: Bound<Bilingual> & { label: string }): ReactNode {
  const t = useAdminTexts();
  const common = useCommonTexts();
  const [isPreviewing, setPreviewing] = useState(false);
  const Icon = isPreviewing ? Pencil : Eye;
  return (
    <div className="grid gap-x-4 gap-y-3 sm:grid-cols-2">
      {LANGUAGES.map((language) => (
        <FormattedArea
          key={language}
          {...partOf(bound, language)}
          {...{ language, isPreviewing }}
          label={common(`inLanguage.${language}`, { label })}
        />
      ))}
      <div className="col-span-full">
        <Button isSmall onClick={() => setPreviewing(!isPreviewing)}>
          <Icon className="size-5" /> {t(isPreviewing ? 'formatting.write' : 'formatting.preview')}
        </Button>
      </div>
    </div>
  );
}
