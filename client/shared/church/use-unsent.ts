import { useCommonTexts } from '#shared/texts.ts';
import { useChurch } from './church.tsx';

/** The end of a sentence about a message that no provider can send: where it went instead, if anywhere. */
export function useUnsent(): (sentence: string) => string {
  const common = useCommonTexts();
  const { printsMessages } = useChurch();
  return (sentence) => (printsMessages ? `${sentence} ${common('printedInstead')}` : sentence);
}
