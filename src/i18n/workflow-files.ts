/** Apart from the other texts, so that the first screen's list of files does not grow with every machine. */
export const workflowFiles = import.meta.glob<object>('./{en,fr}/workflows/*.json', { import: 'default' });
