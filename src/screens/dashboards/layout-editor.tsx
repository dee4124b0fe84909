import { DragDropContext, Draggable, Droppable, type DraggableLocation } from '@hello-pangea/dnd';
import { ActionIcon, Button, Group, Text, VisuallyHidden } from '@mantine/core';
import {
  IconArrowDown,
  IconArrowsLeftRight,
  IconArrowUp,
  IconGripVertical,
  IconPlus,
  IconX,
  type Icon,
} from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { Dashboard } from '#contract/dashboards.ts';
import {
  COLUMNS,
  defaultLayout,
  placeWidget,
  removeWidget,
  typesIn,
  WIDGET_TYPES,
  type ColumnNumber,
  type DashboardElement,
  type WidgetType,
} from '#domain/dashboards/layout.ts';
import classes from './dashboard.module.css';
import { SettingDialog } from './setting-dialog.tsx';
import { useLayoutEdit, type SettingPlace } from './use-settings.ts';
import { WIDGET_ICONS } from './widget-icons.ts';

const controlId = (type: WidgetType, act: string): string => `widget-${type}-${act}`;

interface TileProps {
  element: DashboardElement;
  isLast: boolean;
  onMove: (to: DashboardElement, act: string) => void;
  onRemove: () => void;
}

function Tile({ element, isLast, onMove, onRemove }: TileProps): ReactNode {
  const { t } = useTranslation('dashboards');
  const { type, column, order } = element;
  const name = t(`widgets.${type}`);
  const Picture = WIDGET_ICONS[type];
  const moves: [act: 'up' | 'down' | 'across', Icon, Partial<DashboardElement> | false][] = [
    ['up', IconArrowUp, order > 0 && { order: order - 1 }],
    ['down', IconArrowDown, !isLast && { order: order + 1 }],
    ['across', IconArrowsLeftRight, { column: column === 0 ? 1 : 0 }],
  ];
  return (
    <Draggable draggableId={type} index={order}>
      {({ innerRef, draggableProps, dragHandleProps }, { isDragging }) => (
        <div ref={innerRef} {...draggableProps} className={classes.tile} data-dragging={isDragging || undefined}>
          {/* Escape ends a drag, and must not close the dialog too. */}
          <div {...dragHandleProps} className={classes.handle} data-mantine-stop-propagation={isDragging || undefined}>
            <IconGripVertical size={16} opacity={0.6} aria-hidden />
            <Picture size={18} aria-hidden />
            {name}
          </div>
          {moves.map(([act, Arrow, to]) => (
            <ActionIcon
              key={act}
              id={controlId(type, act)}
              variant="subtle"
              color="gray"
              aria-label={t(`layout.${act}`, { name })}
              title={t(`layout.${act}`, { name })}
              aria-disabled={!to}
              opacity={to ? 1 : 0.35}
              onClick={() => to && onMove({ ...element, ...to }, act)}
            >
              <Arrow size={16} aria-hidden />
            </ActionIcon>
          ))}
          <ActionIcon
            variant="subtle"
            color="gray"
            aria-label={t('layout.remove', { name })}
            title={t('layout.remove', { name })}
            onClick={onRemove}
          >
            <IconX size={16} aria-hidden />
          </ActionIcon>
        </div>
      )}
    </Draggable>
  );
}

export default function LayoutEditor({ dashboard, ...place }: SettingPlace & { dashboard: Dashboard }): ReactNode {
  const { t } = useTranslation('dashboards');
  const edit = useLayoutEdit(place, dashboard);
  const [news, setNews] = useState('');
  const elements = edit.form.values.value;
  const absent = WIDGET_TYPES.filter((type) => !elements.some((element) => element.type === type));
  /** The control that was used has moved or gone, so the focus is put on its successor. */
  const change = (next: DashboardElement[], focusId: string): void => {
    flushSync(() => edit.form.setFieldValue('value', next));
    document.getElementById(focusId)?.focus();
  };
  const whereIs = ({ type, column, order }: DashboardElement): string =>
    t('layout.position', { name: t(`widgets.${type}`), column: t(`layout.columns.${column}`), number: order + 1 });
  const move = (to: DashboardElement, act: string): void => {
    const next = placeWidget(elements, to);
    change(next, controlId(to.type, act));
    setNews(whereIs(next.find(({ type }) => type === to.type) ?? to));
  };
  const elementAt = (type: string, { droppableId, index }: DraggableLocation): DashboardElement => ({
    type: type as WidgetType,
    column: Number(droppableId) as ColumnNumber,
    order: index,
  });
  return (
    <SettingDialog
      edit={edit}
      title={t('layout.title')}
      size={820}
      describe={(value) => value.map(whereIs).join(' ')}
      actions={
        <Button
          variant="subtle"
          color="gray"
          onClick={() => edit.form.setFieldValue('value', defaultLayout(place.studyId))}
        >
          {t('layout.reset')}
        </Button>
      }
    >
      <Text size="sm" c="dimmed" mb="sm">
        {t('layout.hint')}
      </Text>
      <DragDropContext
        dragHandleUsageInstructions={t('layout.instructions')}
        onDragStart={({ draggableId, source }, { announce }) => announce(whereIs(elementAt(draggableId, source)))}
        onDragUpdate={({ draggableId, source, destination }, { announce }) =>
          announce(whereIs(elementAt(draggableId, destination ?? source)))
        }
        onDragEnd={({ draggableId, source, destination }, { announce }) => {
          const to = elementAt(draggableId, destination ?? source);
          edit.form.setFieldValue('value', placeWidget(elements, to));
          announce(whereIs(to));
        }}
      >
        <div className={classes.zones}>
          {COLUMNS.map((column) => (
            <section key={column} aria-label={t(`layout.columns.${column}`)} className={classes.zone}>
              <Text size="xs" fw={600} c="dimmed" mb={6}>
                {t(`layout.columns.${column}`)}
              </Text>
              <Droppable droppableId={String(column)}>
                {({ innerRef, droppableProps, placeholder }) => (
                  <div ref={innerRef} {...droppableProps} className={classes.tiles}>
                    {typesIn(elements, column).map((type, order, all) => (
                      <Tile
                        key={type}
                        element={{ type, column, order }}
                        isLast={order === all.length - 1}
                        onMove={move}
                        onRemove={() => change(removeWidget(elements, type), controlId(type, 'add'))}
                      />
                    ))}
                    {placeholder}
                  </div>
                )}
              </Droppable>
            </section>
          ))}
        </div>
      </DragDropContext>
      <Group gap="xs" my="md" mih={30}>
        {absent.map((type) => (
          <Button
            key={type}
            id={controlId(type, 'add')}
            size="xs"
            variant="default"
            leftSection={<IconPlus size={14} aria-hidden />}
            aria-label={t('layout.add', { name: t(`widgets.${type}`) })}
            onClick={() =>
              move({ type, column: type === 'documents' || type === 'image' ? 1 : 0, order: elements.length }, 'up')
            }
          >
            {t(`widgets.${type}`)}
          </Button>
        ))}
      </Group>
      <VisuallyHidden aria-live="polite">{news}</VisuallyHidden>
    </SettingDialog>
  );
}
