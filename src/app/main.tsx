import { startTranslations } from '#i18n/i18n.ts';

await startTranslations('en');
