import { Loader } from '@mantine/core';
import { createSpotlight, Spotlight } from '@mantine/spotlight';
import '@mantine/spotlight/styles.css';
import { IconFlask, IconSearch, IconSettings, IconUser } from '@tabler/icons-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { MAX_SEARCH_LENGTH } from '#domain/participants/limits.ts';
import { editStudyPath } from '#domain/studies/addresses.ts';
import { describeFailure } from '#i18n/describe-failure.ts';
import type { MenuEntry } from '../area.ts';
import { matchesWords, useQuickSearch } from './use-quick-search.ts';
import { useOpenProfile } from '../participants/profile/use-open-profile.ts';
import { shownName } from '../participants/shown-name.ts';

interface QuickSearchProps {
  query: string;
  onQueryChange: (query: string) => void;
  entries: readonly MenuEntry[];
  onClose: () => void;
  onNavigate: () => void;
}

interface Result {
  href: string;
  participantId?: string;
  label: string;
  description?: string;
  icon: MenuEntry['icon'];
}

/** It is mounted only while it is open, so that nothing typed into it is kept. */
function openedStore(): ReturnType<typeof createSpotlight>[0] {
  const [store, { open }] = createSpotlight();
  open();
  return store;
}

export default function QuickSearch({
  query,
  onQueryChange,
  entries,
  onClose,
  onNavigate,
}: QuickSearchProps): ReactNode {
  const { t } = useTranslation('shell');
  const [, navigate] = useLocation();
  const [store] = useState(openedStore);
  const { studySites, studiesToEdit, participants, isSearching, failure } = useQuickSearch(query);

  const groups: Record<'screens' | 'studies' | 'participants', Result[]> = {
    screens: entries
      .map(({ label, icon, paths }) => ({ href: paths[0], label: t(label), icon }))
      .filter(({ label }) => matchesWords(label, query)),
    studies: [
      ...studySites.map(({ studyId, siteId, name, description }) => ({
        href: `/recruitment?studyId=${studyId}&siteId=${siteId}`,
        label: name,
        description,
        icon: IconFlask,
      })),
      ...studiesToEdit.map(({ studyId, trialName, trialId, trialFullName }) => ({
        href: editStudyPath(studyId),
        label: t('search.studySettings', { name: trialName }),
        description: [trialId, trialFullName].filter(Boolean).join(' · '),
        icon: IconSettings,
      })),
    ],
    participants: participants.map((person) => ({
      href: `/participants/${person.participantId}`,
      participantId: person.participantId,
      label: shownName(person),
      description: [person.dob, person.homeSiteName].filter(Boolean).join(' · '),
      icon: IconUser,
    })),
  };
  const first = Object.values(groups).flat()[0];
  const openProfile = useOpenProfile();
  const open = ({ href, participantId }: Result): void => {
    if (participantId && openProfile) openProfile(participantId);
    else navigate(href);
    onNavigate();
  };

  // The first result is chosen, so that Enter opens it. Spotlight does this only as text is typed, before people arrive.
  useEffect(() => {
    const actions = [...document.querySelectorAll('.mantine-Spotlight-action')];
    for (const action of actions) action.toggleAttribute('data-selected', action === actions[0]);
    store.updateState((state) => ({ ...state, selected: actions.length > 0 ? 0 : -1 }));
  }, [store, first?.href]);

  return (
    <Spotlight.Root
      store={store}
      shortcut={null}
      query={query}
      onQueryChange={onQueryChange}
      onSpotlightClose={onClose}
      attributes={{ content: { 'aria-label': t('search.open') } }}
      scrollable
      maxHeight={440}
    >
      <Spotlight.Search
        aria-label={t('search.placeholder')}
        placeholder={t('search.placeholder')}
        maxLength={MAX_SEARCH_LENGTH}
        autoComplete="off"
        size="md"
        leftSection={<IconSearch size={18} aria-hidden />}
        rightSection={isSearching && <Loader size="xs" color="gray" />}
      />
      <Spotlight.ActionsList>
        {(['screens', 'studies', 'participants'] as const)
          .filter((group) => groups[group].length > 0)
          .map((group) => (
            <Spotlight.ActionsGroup key={group} label={t(`search.${group}`)}>
              {groups[group].map((result) => (
                <Spotlight.Action
                  key={result.href}
                  label={result.label}
                  description={result.description}
                  leftSection={<result.icon size={18} aria-hidden />}
                  onClick={() => open(result)}
                />
              ))}
            </Spotlight.ActionsGroup>
          ))}
        {failure && <Spotlight.Empty role="alert">{describeFailure(failure)}</Spotlight.Empty>}
        {!failure && !first && !isSearching && <Spotlight.Empty>{t('search.nothing')}</Spotlight.Empty>}
      </Spotlight.ActionsList>
    </Spotlight.Root>
  );
}
