import { Box, Button, Container, Group, Image, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { chooseLanguage } from '#i18n/i18n.ts';

interface PublicPageProps {
  title: string;
  /** Whose page it is. */
  owner?: string;
  logo?: string | null;
  /** Of the header, where the owner has a theme. */
  colours?: { backgroundColor: string; labelColor: string };
  /** For a list or an article, rather than a short form. */
  wide?: boolean;
  /** Above the title, such as a link back. */
  lead?: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

/** The frame of every page that opens without signing in. */
export function PublicPage({
  title,
  owner = 'Trialhead',
  logo,
  colours,
  wide = false,
  lead,
  footer,
  children,
}: PublicPageProps): ReactNode {
  const { i18n } = useTranslation();
  const [other, otherName] = i18n.language === 'fr' ? (['en', 'English'] as const) : (['fr', 'Français'] as const);
  const size = wide ? 'md' : 520;
  useDocumentTitle(`${title} · ${owner}`);
  return (
    <>
      <Box
        component="header"
        py="sm"
        bg={colours?.backgroundColor}
        c={colours?.labelColor}
        style={{ borderBottom: '1px solid var(--mantine-color-default-border)' }}
      >
        <Container size={size}>
          <Group justify="space-between" wrap="nowrap">
            <Group gap="sm" wrap="nowrap" miw={0}>
              {logo && <Image src={logo} alt="" h={32} w="auto" maw={140} fit="contain" />}
              <Text fw={650} size="md" truncate>
                {owner}
              </Text>
            </Group>
            <Button
              variant="transparent"
              c="inherit"
              size="compact-sm"
              flex="none"
              lang={other}
              onClick={() => void chooseLanguage(other)}
            >
              {otherName}
            </Button>
          </Group>
        </Container>
      </Box>
      <Container component="main" size={size} py="xl">
        <Stack gap="md">
          {lead}
          <Title order={1} fz={{ base: 22, sm: 26 }} style={{ overflowWrap: 'anywhere' }}>
            {title}
          </Title>
          {children}
        </Stack>
      </Container>
      {footer && (
        <Container component="footer" size={size} pb="xl">
          {footer}
        </Container>
      )}
    </>
  );
}
