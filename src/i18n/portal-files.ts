export const portalFiles = import.meta.glob<object>('./{en,fr}/portal*.json', { import: 'default' });
