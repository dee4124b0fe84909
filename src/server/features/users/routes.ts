import * as contract from '#contract/users.ts';
import { route, type Route } from '#server/platform/http/route.ts';
import { findUsers } from './list.ts';

export const userRoutes: Route[] = [route(contract.listUsers, ({ sql }, { query }) => findUsers(sql, query, query))];
