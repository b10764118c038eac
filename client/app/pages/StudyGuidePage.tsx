import { lazy, type ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { Guide } from '#features/studies/pages/guide.tsx';

const Answer = lazy(() => import('#features/bible/notebook/answers.tsx'));

export default function StudyGuidePage(): ReactNode {
  return <Guide id={useParams().id ?? ''} Answer={Answer} />;
}
