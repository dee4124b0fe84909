import { NativeSelect, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isCalendarDate } from '#domain/platform/calendar-date.ts';
import { addMinutes } from '#domain/platform/wall-clock.ts';
import { CONTACT_METHODS, type ContactMethod } from '#domain/visits/encounter.ts';
import { BOOKING_STEP_MINUTES, MAX_VISIT_NAME_LENGTH, MAX_VISIT_NOTE_LENGTH } from '#domain/visits/limits.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import { DateField } from '#ui/date-field.tsx';
import { LoadFailed } from '#ui/load-failed.tsx';
import { personName, visitName, windowText } from './labels.ts';
import { useBooking, useSiteCalendar, type BookingTarget, type Slot } from './use-booking.ts';
import { VisitDialog } from './visit-dialog.tsx';

const STEPS = Array.from({ length: (24 * 60) / BOOKING_STEP_MINUTES }, (_, step) => step * BOOKING_STEP_MINUTES);
const timeAfter = (time: string, minutes: number): string => addMinutes(`2000-01-01T${time}`, minutes).slice(11);
const TIMES = STEPS.map((minutes) => timeAfter('00:00', minutes));

interface BookingDialogProps {
  /** A visit to book or move, or the person who is to have an unplanned one. */
  encounter: BookingTarget;
  /** Where it was dropped, or asked for, on a calendar. */
  slot?: Slot;
  /** Given for a consent review, which is virtual or in person and needs no purpose. */
  reviewTitle?: string;
  onClose: () => void;
}

/** Mount it while it is open. */
export function BookingDialog({ encounter: target, slot, reviewTitle, onClose }: BookingDialogProps): ReactNode {
  const { t } = useTranslation('schedule');
  const flow = useBooking(target, slot, onClose, reviewTitle !== undefined);
  const { values, change, errorOf } = flow;
  const calendar = useSiteCalendar(target);
  const encounter = 'encounterId' in target ? target : undefined;
  const lengths = [...new Set([...STEPS.slice(1), values.minutes])];
  const lengthText = (minutes: number): string =>
    t(minutes % 60 === 0 ? 'hours' : minutes < 60 ? 'minutes' : 'hoursAndMinutes', {
      hours: Math.floor(minutes / 60),
      minutes: minutes % 60,
    });
  const isDateWrong = !isCalendarDate(values.date);
  const staff = calendar.data?.staff.map(({ userId, name }) => ({ value: userId, label: name })) ?? [];
  const isStaffListed = values.staffId === '' || staff.some(({ value }) => value === values.staffId);
  return (
    <VisitDialog
      title={`${reviewTitle ?? (encounter ? visitName(encounter, t) : t('unplanned'))} · ${personName(target, t)}`}
      action={t(encounter?.start ? 'saveBooking' : 'book')}
      flow={flow}
      fields={['title', 'start', 'end', 'staffId']}
    >
      {!encounter && !reviewTitle && (
        <TextInput
          label={t('purpose')}
          required
          data-autofocus
          maxLength={MAX_VISIT_NAME_LENGTH}
          value={values.title}
          error={errorOf('title')}
          onChange={({ target: { value } }) => change({ title: value })}
        />
      )}
      <DateField
        label={t('date')}
        description={encounter?.isBaseline ? t('setsBaseline') : encounter && windowText(encounter, t)}
        required
        data-autofocus
        value={values.date}
        error={errorOf('start') && (isDateWrong ? describeFailure({ code: 'AnswerNotDate' }) : errorOf('start'))}
        onChange={(date) => change({ date })}
      />
      <SimpleGrid cols={2} spacing="sm">
        <NativeSelect
          label={t('start')}
          description={calendar.data?.timeZone.replaceAll('_', ' ')}
          inputWrapperOrder={['label', 'input', 'description']}
          required
          data={TIMES}
          value={values.time}
          onChange={({ target: { value } }) => change({ time: value })}
        />
        <NativeSelect
          label={t('end')}
          required
          data={lengths.map((minutes) => ({
            value: String(minutes),
            label: `${timeAfter(values.time, minutes)} (${lengthText(minutes)})`,
          }))}
          value={String(values.minutes)}
          error={!errorOf('start') && errorOf('end')}
          onChange={({ target: { value } }) => change({ minutes: Number(value) })}
        />
        <NativeSelect
          label={t('staff')}
          data={[
            { value: '', label: t('nobody') },
            ...staff,
            ...(isStaffListed ? [] : [{ value: values.staffId, label: encounter?.staffName ?? '' }]),
          ]}
          value={values.staffId}
          error={errorOf('staffId')}
          onChange={({ target: { value } }) => change({ staffId: value })}
        />
        <NativeSelect
          label={t('visitType')}
          data={CONTACT_METHODS.filter((method) => !reviewTitle || method !== 'TELEPHONE').map((value) => ({
            value,
            label: t(`method.${value}`),
          }))}
          value={values.contactMethod}
          onChange={({ target: { value } }) => change({ contactMethod: value as ContactMethod })}
        />
      </SimpleGrid>
      {calendar.error && <LoadFailed error={calendar.error} onRetry={calendar.refetch} />}
      <Textarea
        label={t('note')}
        autosize
        minRows={1}
        maxLength={MAX_VISIT_NOTE_LENGTH}
        value={values.note}
        onChange={({ target: { value } }) => change({ note: value })}
      />
    </VisitDialog>
  );
}
