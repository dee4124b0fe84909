export default {
  values: {
    addSite: () => ({ name: 'Moncton' }),
    updateSite: ({ siteId }: any) => ({ siteUuid: siteId, city: 'Dartmouth' }),
  },
};
