import type { ProvisionedOrganisation } from '../features/organisation/provision.ts';
import type { Sql } from '../platform/database/tables.ts';
import { DIGITAL_TRIAL_ID } from './digital.ts';

const ARTICLES = [
  {
    language: 'en',
    title: 'How to take your blood pressure',
    body: 'Sit quietly for five minutes, with your back supported and both feet on the floor.\n\nPut the cuff on your bare upper arm, and rest that arm on a table. Do not talk while the monitor works.\n\nTake two readings, a minute apart.',
  },
  {
    language: 'en',
    title: 'What happens at a visit',
    body: 'A nurse checks your blood pressure and asks how you have been. It takes about half an hour.\n\nBring your monitor, and a list of all the medicines that you take.',
  },
  {
    language: 'en',
    title: 'Your rights in this study',
    body: 'Taking part is your choice. You may ask questions at any time, and stop without giving a reason. Your usual care does not change if you do.',
  },
  {
    language: 'fr',
    title: 'Comment prendre votre tension',
    body: 'Restez assis au calme pendant cinq minutes, le dos appuyé et les deux pieds au sol.\n\nPlacez le brassard sur votre bras nu et posez ce bras sur une table. Ne parlez pas pendant la mesure.\n\nPrenez deux mesures à une minute d’intervalle.',
  },
  {
    language: 'fr',
    title: 'Le déroulement d’une visite',
    body: 'Le personnel infirmier mesure votre tension et prend de vos nouvelles. Comptez environ une demi-heure.\n\nApportez votre tensiomètre et la liste de tous vos médicaments.',
  },
  {
    language: 'fr',
    title: 'Vos droits dans cette étude',
    body: 'Participer est votre choix. Vous pouvez poser des questions en tout temps et arrêter sans donner de raison. Vos soins habituels n’en seront pas changés.',
  },
] as const;

export async function seedDigitalContent(sql: Sql, { studyIds }: ProvisionedOrganisation): Promise<void> {
  const studyId = studyIds[DIGITAL_TRIAL_ID];
  if (!studyId) return;
  await sql
    .insertInto('studySupport')
    .values({
      studyId,
      contactName: 'The study nurses',
      contactPhone: '902-555-0142',
      contactEmail: 'nurses@example.org',
      hours: 'Monday to Friday, 8 a.m. to 4 p.m.',
      hoursFr: 'Du lundi au vendredi, de 8 h à 16 h.',
      urgentHelp: 'If you have chest pain, trouble breathing or sudden weakness, call 911. Do not wait for us.',
      urgentHelpFr:
        'En cas de douleur à la poitrine, de difficulté à respirer ou de faiblesse soudaine, composez le 911 sans nous attendre.',
    })
    .execute();
  await sql
    .insertInto('educationArticles')
    .values(ARTICLES.map((article, position) => ({ ...article, studyId, position })))
    .execute();
}
