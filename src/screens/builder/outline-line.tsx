import { IconAlertCircle, IconGripVertical } from '@tabler/icons-react';
import type { TFunction } from 'i18next';
import { memo, type ReactNode } from 'react';
import { needsValue, readRule } from '#domain/builder/rule.ts';
import type { TextLanguage } from '#domain/builder/texts.ts';
import type { Part } from '#domain/builder/tree.ts';
import { textIn } from '#domain/forms/elements.ts';
import classes from './outline.module.css';
import { ICONS, kindLabel, kindOfPart } from './kind-icons.ts';

type Translate = TFunction<['builder', 'forms']>;

export function wordingOf(part: Part, language: TextLanguage): string {
  if ('html' in part)
    return textIn(part.html, language)
      .slice(0, 400)
      .replace(/<[^<>]*>?/g, ' ');
  return 'title' in part ? textIn(part.title, language) : '';
}

function ruleInWords(expression: string, t: Translate): string {
  const rule = readRule(expression);
  if (!rule) return expression.replace(/[{}]/g, '');
  return rule.conditions
    .map(({ variable, operator, value = '' }) => {
      const said = typeof value === 'boolean' ? t(value ? 'forms:yes' : 'forms:no') : [value].flat().join(', ');
      return [variable, t(`operators.${operator}`), ...(needsValue(operator) ? [said] : [])].join(' ');
    })
    .join(` ${t(`rule.${rule.join}Word`)} `);
}

interface OutlineLineProps {
  part: Part;
  /** Its place, joined by dots. */
  at: string;
  depth: number;
  isSelected: boolean;
  isTabStop: boolean;
  hasFault: boolean;
  isDraggable: boolean;
  language: TextLanguage;
  t: Translate;
}

/** Plain elements and no hooks, because a form can have two thousand of these. */
export const OutlineLine = memo(function OutlineLine(props: OutlineLineProps): ReactNode {
  const { part, at, depth, isSelected, isTabStop, hasFault, isDraggable, language, t } = props;
  const kind = kindOfPart(part);
  const Picture = ICONS[kind];
  const rule = 'visibleIf' in part && part.visibleIf;
  const wording = wordingOf(part, language);
  return (
    <div
      role="treeitem"
      className={classes.line}
      style={{ paddingInlineStart: 4 + Math.max(0, depth - 1) * 18 }}
      aria-level={Math.max(1, depth)}
      aria-selected={isSelected}
      tabIndex={isTabStop ? 0 : -1}
      draggable={isDraggable}
      data-at={at}
      data-kind={kind}
    >
      <IconGripVertical size={14} className={classes.grip} aria-hidden />
      <Picture size={16} className={classes.kind} aria-label={kindLabel(kind, t)} />
      <div className={classes.words}>
        <div className={classes.title} data-blank={!wording || undefined}>
          {wording || kindLabel(kind, t) + (kind === 'page' ? ` ${Number(at) + 1}` : '')}
          {'isRequired' in part && part.isRequired && <span className={classes.fault}> *</span>}
        </div>
        {rule && <div className={classes.rule}>{t('shownIf', { rule: ruleInWords(rule, t) })}</div>}
      </div>
      {hasFault && <IconAlertCircle size={16} className={classes.fault} aria-label={t('hasFault')} />}
      {'type' in part && <code className={classes.name}>{part.name}</code>}
    </div>
  );
});
