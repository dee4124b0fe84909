import type { ReactNode } from 'react';
import { Router } from 'wouter';
import { memoryLocation } from 'wouter/memory-location';
import { Pages } from '../portal.tsx';
import { usePreviewAnswers } from './use-preview-answers.ts';

// Moving between its pages must not fill the history of the editor around it.
const { hook } = memoryLocation({ path: '/p/' });

export default function Preview(): ReactNode {
  return (
    usePreviewAnswers() && (
      <Router base="/p" hook={hook}>
        <Pages />
      </Router>
    )
  );
}
