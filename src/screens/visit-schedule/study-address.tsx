import type { ReactNode } from 'react';
import { Redirect, useParams, useSearchParams } from 'wouter';

/** The schedule keeps its study in the query, as the boards do. */
export default function StudyAddress(): ReactNode {
  const { studyId } = useParams<{ studyId: string }>();
  const [given] = useSearchParams();
  return <Redirect replace to={`/visit-schedule?${new URLSearchParams({ ...Object.fromEntries(given), studyId })}`} />;
}
