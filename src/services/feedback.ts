import type { OutputOf } from '#contract/endpoint.ts';
import * as contract from '#contract/feedback.ts';
import { call, type CallInput } from './api-client.ts';
import { refresh } from './query-client.ts';

export const sendFeedback = (
  body: CallInput<typeof contract.sendFeedback>['body'],
  idempotencyKey: string,
): Promise<OutputOf<typeof contract.sendFeedback>> =>
  call(contract.sendFeedback, { body, idempotencyKey }).finally(() => void refresh('feedback'));
