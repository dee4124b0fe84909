import {
  IconFiles,
  IconPhoto,
  IconSpeakerphone,
  IconSunrise,
  IconTargetArrow,
  IconTrophy,
  type Icon,
} from '@tabler/icons-react';
import type { WidgetType } from '#domain/dashboards/layout.ts';

export const WIDGET_ICONS: Record<WidgetType, Icon> = {
  welcome: IconSunrise,
  status: IconTargetArrow,
  leaderboard: IconTrophy,
  announcements: IconSpeakerphone,
  documents: IconFiles,
  image: IconPhoto,
};
