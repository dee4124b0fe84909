import * as contract from '#contract/dashboards.ts';
import { tidy } from '#domain/dashboards/layout.ts';
import { WIDGET_IMAGE_TYPES } from '#domain/dashboards/widgets.ts';
import { found, Problem } from '#server/platform/http/problem.ts';
import type { Route } from '#server/platform/http/route.ts';
import { contentTypeOf } from '../files/content-type.ts';
import { isCutShort } from '../files/cut-short.ts';
import { readFile, requireHarmless } from '../files/download.ts';
import { signedLink } from '../files/signed-links.ts';
import { recordFile } from '../files/store.ts';
import { readLeaderboard, readMetrics } from './figures.ts';
import { changeSettings, dashboardOf, readSettings } from './store.ts';
import { variantRoutes } from './variant-routes.ts';

export const dashboardRoutes: Route[] = [
  variantRoutes(contract.getDashboard, async (place) => dashboardOf(await readSettings(place))),
  variantRoutes(contract.saveDashboard, (place, { body }) =>
    changeSettings(place, { elements: tidy(body.elements) }, body.version),
  ),

  variantRoutes(contract.getMetrics, readMetrics),
  variantRoutes(contract.enterMetrics, (place, { body: { version, ...metrics } }) =>
    changeSettings(place, { metrics }, version),
  ),
  variantRoutes(contract.clearMetrics, (place) => changeSettings(place, { metrics: null })),

  variantRoutes(contract.getLeaderboard, readLeaderboard),
  variantRoutes(contract.enterLeaderboard, (place, { body }) =>
    changeSettings(place, { leaderboard: body.rows }, body.version),
  ),
  variantRoutes(contract.clearLeaderboard, (place) => changeSettings(place, { leaderboard: null })),

  variantRoutes(contract.getDocumentConfig, readSettings),
  variantRoutes(contract.saveDocumentConfig, (place, { body: { version, lastUpdatedDays } }) =>
    changeSettings(place, { lastUpdatedDays }, version),
  ),

  variantRoutes(contract.uploadWidgetImage, async (place, { body, file }) => {
    const contentType = await contentTypeOf(file.bytes);
    if (!WIDGET_IMAGE_TYPES.includes(contentType)) throw new Problem(415, 'WidgetNotImage');
    if (isCutShort(contentType, file.bytes)) throw new Problem(400, 'FileDamaged');
    const { id } = await recordFile(place, file, { contentType });
    return changeSettings(place, { imageId: id, imageDescription: body.description });
  }),

  variantRoutes(contract.getWidgetImage, async (place, { params: { widgetId } }) => {
    const { imageId, imageDescription } = await readSettings(place);
    const file = requireHarmless(await readFile(place.sql, found(imageId === widgetId ? widgetId : undefined)));
    return { widgetId, fileName: file.name, description: imageDescription, ...signedLink(place.server, file.id) };
  }),
].flat();
