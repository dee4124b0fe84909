import { ActionIcon, Popover, Text } from '@mantine/core';
import { useDisclosure, useWindowEvent } from '@mantine/hooks';
import { IconInfoCircle } from '@tabler/icons-react';
import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ContentLanguage } from '#domain/organisation/content-languages.ts';
import { isSameTerm, type Tooltip } from '#domain/organisation/tooltip.ts';
import { useTooltips } from './use-tooltips.ts';

function CloseOnEscape({ onClose }: { onClose: () => void }): null {
  useWindowEvent('keydown', (event) => event.key === 'Escape' && onClose());
  return null;
}

function Tip({ term, tooltip }: { term: string; tooltip: Tooltip }): ReactNode {
  const { t } = useTranslation();
  const id = useId();
  const [opened, { open, close }] = useDisclosure();
  return (
    <span onMouseEnter={open} onMouseLeave={close}>
      <Popover
        opened={opened}
        onDismiss={close}
        withRoles={false}
        withArrow
        offset={0}
        shadow="md"
        width={280}
        position="top"
        zIndex={300}
      >
        <Popover.Target>
          <ActionIcon
            variant="transparent"
            c="dimmed"
            size={24}
            my={-4}
            style={{ verticalAlign: 'middle' }}
            aria-label={t('aboutTerm', { term })}
            aria-describedby={opened ? id : undefined}
            data-mantine-stop-propagation={opened || undefined}
            onClick={open}
            onFocus={open}
            onBlur={close}
          >
            <IconInfoCircle size={15} aria-hidden />
          </ActionIcon>
        </Popover.Target>
        <Popover.Dropdown id={id} role="tooltip" style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-line' }}>
          <Text fw={600}>{tooltip.title}</Text>
          <Text>{tooltip.definition}</Text>
        </Popover.Dropdown>
      </Popover>
      {opened && <CloseOnEscape onClose={close} />}
    </span>
  );
}

export default function Definition({ term, language }: { term: string; language: ContentLanguage }): ReactNode {
  const tooltip = useTooltips(language).data?.find((one) => one.published && isSameTerm(one.term, term));
  return tooltip && <Tip term={term} tooltip={tooltip} />;
}
