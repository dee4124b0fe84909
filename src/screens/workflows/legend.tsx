import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { STROKES } from './drawing/edge-shapes.tsx';
import type { Layout } from './drawing/layout.ts';
import type { Palette } from './drawing/palette.ts';
import classes from './workflows.module.css';

/** Only the notation that this chart uses. */
export function Legend({ layout: { states, edges }, palette }: { layout: Layout; palette: Palette }): ReactNode {
  const { t } = useTranslation('charts');
  const has = (wanted: string): boolean => edges.some(({ kind }) => kind === wanted);
  const item = (name: 'start' | 'final' | 'backward' | 'failure' | 'delay' | 'boxed', shape: ReactNode): ReactNode => (
    <li key={name}>
      <svg width={name === 'start' ? 12 : 22} height={14} fill="none" aria-hidden>
        {shape}
      </svg>
      {t(`legend.${name}`)}
    </li>
  );
  return (
    <ul className={classes.legend} aria-label={t('legend.title')}>
      {item('start', <circle cx={6} cy={7} r={5} fill={palette.line} />)}
      {states.some(({ isFinal }) => isFinal) &&
        item('final', <path d="M1 1h20v12H1zM4 4h14v6H4z" stroke={palette.stateBorder} />)}
      {(['backward', 'failure', 'delay'] as const)
        .filter(has)
        .map((kind) =>
          item(
            kind,
            <path
              d="M0 7h22"
              stroke={palette[STROKES[kind].colour]}
              strokeWidth={1.5}
              strokeDasharray={STROKES[kind].dashes}
            />,
          ),
        )}
      {has('boxed') && item('boxed', <path d="M1 1h20v12H1z" stroke={palette.quietLine} strokeDasharray="2 2" />)}
      <li>{t('legend.guard')}</li>
      {states.some(({ calls }) => calls.length > 0) && <li>{t('legend.call')}</li>}
      {states.some(({ loops }) => loops) && <li>{t('legend.loop')}</li>}
    </ul>
  );
}
