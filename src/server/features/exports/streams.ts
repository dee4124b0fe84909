import { randomUUID } from 'node:crypto';
import { Zip, ZipDeflate } from 'fflate';
import { subjectData } from '#domain/exports/odm/clinical-data.ts';
import { adminElement, METADATA_OID, studyElement, type OdmUser } from '#domain/exports/odm/metadata.ts';
import { openTag } from '#domain/exports/odm/xml.ts';
import type { ExportedSubmission, StudyDescription } from '#domain/exports/study-data.ts';
import { codebookOf, tablesOf } from '#domain/exports/tables.ts';
import { VERSION } from '#server/platform/version.ts';
import type { Selection } from './store.ts';

/** Each batch holds whole people, and is read only when the one before has been sent. */
export type Batches = (selection: Omit<Selection, 'cardIds'>) => AsyncIterable<ExportedSubmission[]>;

export async function* csvZip(study: StudyDescription, batches: Batches): AsyncGenerator<Uint8Array> {
  const written: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    written.push(chunk);
  });
  const begin = (fileName: string, text: string): ZipDeflate => {
    const file = new ZipDeflate(fileName);
    zip.add(file);
    file.push(Buffer.from(text));
    return file;
  };
  const tables = tablesOf(study);
  begin('codebook.csv', codebookOf(study, tables)).push(new Uint8Array(), true);
  for (const { fileName, form, header, linesOf } of tables) {
    const file = begin(fileName, header);
    for await (const batch of batches({ formId: form.formId, changes: 'none' })) {
      file.push(Buffer.from(batch.map(linesOf).join('')));
      yield* written.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* written;
}

export async function* odmXml(
  study: StudyDescription,
  users: OdmUser[],
  batches: Batches,
  withHistory: boolean,
): AsyncGenerator<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?>\n${openTag('ODM', {
    xmlns: 'http://www.cdisc.org/ns/odm/v1.3',
    ODMVersion: '1.3.2',
    FileType: withHistory ? 'Transactional' : 'Snapshot',
    Granularity: 'All',
    FileOID: randomUUID(),
    CreationDateTime: new Date().toISOString(),
    SourceSystem: 'Trialhead',
    SourceSystemVersion: VERSION,
  })}`;
  yield studyElement(study) + adminElement(study, users);
  yield openTag('ClinicalData', { StudyOID: `S.${study.studyId}`, MetaDataVersionOID: METADATA_OID });
  for await (const batch of batches({ changes: withHistory ? 'all' : 'last' }))
    for (const person of new Set(batch.map(({ participantId }) => participantId)))
      yield subjectData(
        batch.filter(({ participantId }) => participantId === person),
        withHistory,
      );
  yield '</ClinicalData>\n</ODM>\n';
}
