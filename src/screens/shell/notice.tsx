import { Group, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';

interface NoticeProps {
  icon: Icon;
  title: string;
  text?: string;
  /** It fills the window, with no navigation around it. */
  alone?: boolean;
  details?: ReactNode;
  /** The ways onward. */
  children?: ReactNode;
}

/** A page that says one thing. */
export function Notice({ icon: Picture, title, text, alone = false, details, children }: NoticeProps): ReactNode {
  return (
    <Stack component={alone ? 'main' : 'div'} align="center" justify="center" gap="sm" mih="80dvh" p="lg" ta="center">
      <ThemeIcon size={52} radius="xl" variant="light">
        <Picture size={26} aria-hidden />
      </ThemeIcon>
      <Title order={1} fz="xl">
        {title}
      </Title>
      {text && (
        <Text c="dimmed" maw={440}>
          {text}
        </Text>
      )}
      <Group gap="xs" mt="xs" justify="center">
        {children}
      </Group>
      {details}
    </Stack>
  );
}
