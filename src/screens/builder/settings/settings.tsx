import { Divider, Fieldset, Group, Title } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import { IconArrowDown, IconArrowUp, IconCopy, IconTrash } from '@tabler/icons-react';
import { Fragment, useMemo, type ReactNode, type Ref } from 'react';
import { useTranslation } from 'react-i18next';
import { setProperties } from '#domain/builder/edits.ts';
import { kindOf, propertiesOfKind } from '#domain/builder/kinds.ts';
import { namesIn } from '#domain/builder/names.ts';
import type { TextLanguage } from '#domain/builder/texts.ts';
import { isElement, partAt, placeOfField, type Part } from '#domain/builder/tree.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import classes from '../builder.module.css';
import { IconButton } from '../icon-button.tsx';
import { kindLabel, kindOfPart } from '../kind-icons.ts';
import type { Builder } from '../use-builder.ts';
import type { Structure } from '../use-structure.ts';
import type { Editing, Property } from './editing.ts';
import { IdentityFields, MoveField } from './identity-fields.tsx';
import { PropertyField } from './property-field.tsx';

const GROUPS = {
  answer:
    'choices rows columns expression precision unit step min max maxLength rateMin rateMax minRateDescription maxRateDescription labelTrue labelFalse allowMultiple maxPanelCount addPanelText isRequired eachRowRequired',
  logic: 'visibleIf requiredIf requiredErrorText validators',
  eligibility: 'correctAnswer validationAnswers correctMin correctMax',
  display: 'description placeholder colCount state visible startWithNewLine showOnIntake isIntakeForm isIdentifying',
};

/** With any that it holds but has no use for, so that those can be cleared. */
function propertiesFor(part: Part): string[] {
  if (isElement(part)) return [...propertiesOfKind(kindOf(part)), ...Object.keys(part)];
  return ['title', 'description', ...('name' in part ? ['visibleIf'] : [])];
}

interface SettingsProps {
  ref: Ref<HTMLElement>;
  builder: Builder;
  structure: Structure;
  language: TextLanguage;
}

export function Settings({ ref, builder, structure, language }: SettingsProps): ReactNode {
  const { t } = useTranslation(['builder', 'forms']);
  const { work, selected: place, baseline, isReadOnly } = builder;
  const part = partAt(work.json, place) ?? work.json;
  const savedNames = useMemo(() => namesIn(baseline.work.json), [baseline]);
  const faults = builder.faults
    .map((fault) => ({ fault, ...placeOfField(fault.field) }))
    .filter((one) => one.place.join() === place.join());
  const edit = useCallbackRef<Editing['edit']>((change, field) =>
    builder.change({ ...work, json: change(work.json) }, { field }),
  );
  const editing: Editing = {
    form: work.json,
    place,
    part,
    language,
    isNew: isElement(part) && !savedNames.has(part.name.toLowerCase()),
    set: (property, value, field) => edit((form) => setProperties(form, place, { [property]: value }), field),
    edit,
    isLocked: isReadOnly || builder.state.hasTag('locked'),
    faultOf: (property) => {
      // A circle of rules names no property.
      const circular = 'expression' in part ? 'expression' : 'visibleIf';
      const found = faults.find((one) => (one.property || circular) === property);
      return found && describeFailure(found.fault);
    },
  };
  const offered = propertiesFor(part);
  return (
    <section ref={ref} className={classes.settings} aria-label={t('settings')}>
      <Group component="header" gap={2} mih={37}>
        <Title order={2} size="h6" mr="auto">
          {kindLabel(kindOfPart(part), t)}
        </Title>
        {!isReadOnly && place.length > 0 && (
          <>
            <IconButton icon={IconArrowUp} label={t('moveUp')} onClick={structure.up} />
            <IconButton icon={IconArrowDown} label={t('moveDown')} onClick={structure.down} />
            <IconButton icon={IconCopy} label={t('duplicate')} onClick={structure.duplicate} />
            <IconButton icon={IconTrash} label={t('delete')} onClick={structure.remove} />
          </>
        )}
      </Group>
      {/* Disabled fields take no focus, and the keyboard must still scroll them. */}
      <div key={`${place.join()} ${language}`} className={classes.fields} {...(isReadOnly && { tabIndex: 0 })}>
        <Fieldset variant="unstyled" disabled={isReadOnly} className={classes.grid}>
          <PropertyField editing={editing} property={offered.includes('html') ? 'html' : 'title'} />
          {isElement(part) && <IdentityFields editing={editing} element={part} />}
          {Object.entries(GROUPS).map(([group, listed]) => {
            const properties = listed.split(' ').filter((property) => offered.includes(property)) as Property[];
            return (
              <Fragment key={group}>
                {properties.length > 0 && group !== 'answer' && (
                  <Divider className={classes.wide} labelPosition="left" label={t(`groups.${group as 'logic'}`)} />
                )}
                {properties.map((property) => (
                  <PropertyField key={property} editing={editing} property={property} />
                ))}
              </Fragment>
            );
          })}
          {isElement(part) && <MoveField editing={editing} onMove={structure.move} />}
        </Fieldset>
      </div>
    </section>
  );
}
