import { useTranslation } from 'react-i18next';

/** A default role's name in the current language. Any other name is shown as it was typed. */
export function useRoleLabel(): (roleName: string) => string {
  const names = new Map(Object.entries(useTranslation('shell').t('defaultRoles', { returnObjects: true })));
  return (roleName) => names.get(roleName) ?? roleName;
}
