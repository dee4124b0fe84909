import { queryOptions } from '@tanstack/react-query';
import * as contract from '#contract/board-configuration.ts';
import type { ConfiguredOption, OptionFields } from '#domain/boards/configuration.ts';
import type { OptionList } from '#domain/boards/options.ts';
import { call } from './api-client.ts';
import { refresh } from './query-client.ts';

export const boardConfigurationQuery = (studyId: string) =>
  queryOptions({
    queryKey: ['boards', 'configuration', studyId],
    queryFn: ({ signal }) => call(contract.getBoardConfiguration, { params: { studyId }, signal }),
    // Visits and counts of cards change elsewhere.
    staleTime: 0,
  });

const thenRefresh = <Reply>(reply: Promise<Reply>): Promise<Reply> => reply.finally(() => refresh('boards'));
const paramsOf = ({ studyId, id }: ConfiguredOption): { studyId: string; optionId: string } => ({
  studyId,
  optionId: id,
});

export const addOption = (
  studyId: string,
  body: OptionFields & { list: OptionList },
  idempotencyKey: string,
): Promise<ConfiguredOption> =>
  thenRefresh(call(contract.addBoardOption, { params: { studyId }, body, idempotencyKey }));

export const updateOption = (
  option: ConfiguredOption,
  body: Partial<OptionFields> & { version: number },
): Promise<ConfiguredOption> => thenRefresh(call(contract.updateBoardOption, { params: paramsOf(option), body }));

export async function moveOption(option: ConfiguredOption, direction: 'up' | 'down'): Promise<void> {
  await thenRefresh(call(contract.moveBoardOption, { params: paramsOf(option), body: { direction } }));
}

export async function deleteOption(studyId: string, optionId: string): Promise<void> {
  await thenRefresh(call(contract.deleteBoardOption, { params: { studyId, optionId } }));
}
