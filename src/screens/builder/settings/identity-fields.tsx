import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { rename } from '#domain/builder/edits.ts';
import { ANSWER_KINDS, asKind, kindOf, newElement, type Kind } from '#domain/builder/kinds.ts';
import { canMove } from '#domain/builder/moves.ts';
import { canHold, changeAt, childKeyOf, endOf, isElement, parentOf, partsIn } from '#domain/builder/tree.ts';
import { isDatabaseName } from '#domain/forms/check-definition.ts';
import type { FormElement } from '#domain/forms/definition.ts';
import { titleOf } from '#domain/forms/elements.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import classes from '../builder.module.css';
import { kindLabel } from '../kind-icons.ts';
import type { Structure } from '../use-structure.ts';
import type { Editing } from './editing.ts';
import { NameInput } from './inputs.tsx';

export function IdentityFields({ editing, element }: { editing: Editing; element: FormElement }): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const { form, place, edit } = editing;
  const kinds: Kind[] = ANSWER_KINDS.filter((kind) => canHold(form, parentOf(place), newElement(kind, '')));
  function refuse(name: string): string | undefined {
    const isTaken = partsIn(form).some(
      ({ part }) => part !== element && isElement(part) && part.name.toLowerCase() === name.toLowerCase(),
    );
    if (isTaken) return t('nameTaken', { name, kept: element.name });
    return isDatabaseName(name) ? undefined : describeFailure({ code: 'FormNameInvalid', params: { place: name } });
  }
  return (
    <>
      <NameInput
        label={t('databaseName')}
        value={element.name}
        error={editing.faultOf('name')}
        refuse={refuse}
        onChange={(name) => edit(() => rename(form, place, name))}
      />
      {kinds.includes(kindOf(element)) && (
        <NativeSelect
          label={t('forms:properties.inputType')}
          data={kinds.map((value) => ({ value, label: kindLabel(value, t) }))}
          value={kindOf(element)}
          onChange={({ target }) => edit(() => changeAt(form, place, () => asKind(element, target.value as Kind)))}
        />
      )}
    </>
  );
}

/** For a long way, and for a screen that has no mouse to drag with. */
export function MoveField({
  editing: { form, place },
  onMove,
}: {
  editing: Editing;
  onMove: Structure['move'];
}): ReactNode {
  const { t } = useTranslation('builder');
  const nameOf = ({ part, place: [page = 0, inside] }: (typeof holders)[number]): string =>
    inside === undefined && titleOf(part) === part.name ? `${kindLabel('page', t)} ${page + 1}` : titleOf(part);
  const holders = partsIn(form).filter((one) => childKeyOf(one.part) && canMove(form, place, [...one.place, 0]));
  return (
    holders.length > 1 && (
      <NativeSelect
        className={classes.wide}
        label={t('holder')}
        data={holders.map((one) => ({
          value: one.place.join(),
          label: '– '.repeat(one.place.length - 1) + nameOf(one).slice(0, 80),
        }))}
        value={parentOf(place).join()}
        onChange={({ target }) => onMove(place, endOf(form, target.value.split(',').map(Number)))}
      />
    )
  );
}
