import type { Choice, ElementOf, FormDefinition, FormElement, FormText } from '#domain/forms/definition.ts';

const both = (english: string, french: string): FormText => ({ default: english, fr: french });
const onePage = (...elements: FormElement[]): FormDefinition => ({ pages: [{ name: 'page1', elements }] });
const choices = (...labels: [code: string, english: string, french: string][]): Choice[] =>
  labels.map(([value, english, french]) => ({ value, text: both(english, french) }));
const yesNo = (name: string, title: FormText, more: Partial<ElementOf<'boolean'>> = {}): ElementOf<'boolean'> => ({
  type: 'boolean',
  name,
  title,
  isRequired: true,
  ...more,
});
const measure = (
  name: string,
  title: FormText,
  unit: string,
  min: number,
  max: number,
  more: Partial<ElementOf<'text'>> = {},
): ElementOf<'text'> => ({ type: 'text', inputType: 'number', name, title, unit, min, max, isRequired: true, ...more });
const BESIDE = { startWithNewLine: false };

export const PRESCREENING = onePage(
  measure('age', both('Age', 'Âge'), '', 0, 120, { step: 1, correctMin: 18, correctMax: 80, showOnIntake: true }),
  yesNo(
    'diagnosed',
    both('Has a doctor diagnosed the condition under study?', 'Un médecin a-t-il diagnostiqué l’affection à l’étude?'),
    { correctAnswer: true },
  ),
  measure('years_diagnosed', both('Years since the diagnosis', 'Années depuis le diagnostic'), '', 0, 100, {
    visibleIf: '{diagnosed} = true',
    correctMin: 1,
    showOnIntake: true,
  }),
  yesNo(
    'other_trial',
    both('In another trial in the last 30 days?', 'Dans un autre essai au cours des 30 derniers jours?'),
    { correctAnswer: false },
  ),
  yesNo(
    'can_attend',
    both('Able to come to the clinic once a month?', 'Peut se rendre à la clinique une fois par mois?'),
    { correctAnswer: true },
  ),
  { type: 'comment', name: 'screening_notes', title: both('Notes', 'Notes'), isIdentifying: true },
);

export const VITAL_SIGNS = onePage(
  { type: 'text', inputType: 'date', name: 'measured_on', title: both('Date', 'Date'), isRequired: true },
  { type: 'text', inputType: 'time', name: 'measured_at', title: both('Time', 'Heure'), ...BESIDE },
  {
    type: 'panel',
    name: 'body',
    title: both('Height and weight', 'Taille et poids'),
    elements: [
      measure('height', both('Height', 'Taille'), 'cm', 50, 250),
      measure('weight', both('Weight', 'Poids'), 'kg', 20, 350, BESIDE),
      {
        type: 'expression',
        name: 'bmi',
        title: both('Body mass index', 'Indice de masse corporelle'),
        unit: 'kg/m²',
        expression: '{weight} / (({height} / 100) ^ 2)',
        precision: 1,
        ...BESIDE,
      },
    ],
  },
  {
    type: 'panel',
    name: 'circulation',
    title: both('Seated, after five minutes of rest', 'En position assise, après cinq minutes de repos'),
    elements: [
      measure('systolic', both('Systolic pressure', 'Pression systolique'), 'mmHg', 60, 260, { step: 1 }),
      measure('diastolic', both('Diastolic pressure', 'Pression diastolique'), 'mmHg', 30, 160, {
        step: 1,
        ...BESIDE,
        validators: [
          {
            type: 'expression',
            expression: '{systolic} empty or {diastolic} < {systolic}',
            text: both(
              'It must be below the systolic pressure.',
              'Elle doit être inférieure à la pression systolique.',
            ),
          },
        ],
      }),
      measure('pulse', both('Pulse', 'Pouls'), '/min', 30, 220, { step: 1, ...BESIDE }),
    ],
  },
);

export const MEDICAL_HISTORY = onePage(
  {
    type: 'checkbox',
    name: 'conditions',
    title: both('Conditions, now or in the past', 'Affections actuelles ou passées'),
    colCount: 2,
    choices: choices(
      ['heart', 'Heart disease', 'Maladie cardiaque'],
      ['kidney', 'Kidney disease', 'Maladie rénale'],
      ['liver', 'Liver disease', 'Maladie du foie'],
      ['cancer', 'Cancer', 'Cancer'],
    ),
  },
  {
    type: 'radiogroup',
    name: 'smoking',
    title: both('Smoking', 'Tabagisme'),
    isRequired: true,
    choices: choices(
      ['never', 'Never smoked', 'N’a jamais fumé'],
      ['former', 'Former smoker', 'A cessé de fumer'],
      ['current', 'Current smoker', 'Fume actuellement'],
    ),
  },
  measure('pack_years', both('Pack-years', 'Paquets-années'), '', 0, 200, {
    visibleIf: "{smoking} anyof ['former', 'current']",
  }),
  yesNo('lung_scan', both('Lung scan in the last year?', 'Examen des poumons dans la dernière année?'), {
    visibleIf: '{pack_years} >= 20',
  }),
);

export const ADVERSE_EVENTS = onePage(
  yesNo(
    'any_events',
    both('Any adverse event since the last visit?', 'Un événement indésirable depuis la dernière visite?'),
  ),
  {
    type: 'paneldynamic',
    name: 'events',
    title: both('Events', 'Événements'),
    addPanelText: both('Add an event', 'Ajouter un événement'),
    visibleIf: '{any_events} = true',
    isRequired: true,
    templateElements: [
      { type: 'text', name: 'event_term', title: both('Event', 'Événement'), isRequired: true },
      {
        type: 'text',
        inputType: 'date',
        name: 'event_start',
        title: both('Start', 'Début'),
        isRequired: true,
        ...BESIDE,
      },
      {
        type: 'dropdown',
        name: 'event_severity',
        title: both('Severity', 'Intensité'),
        isRequired: true,
        choices: choices(
          ['mild', 'Mild', 'Légère'],
          ['moderate', 'Moderate', 'Modérée'],
          ['severe', 'Severe', 'Sévère'],
        ),
      },
      yesNo('event_serious', both('Serious?', 'Grave?'), BESIDE),
    ],
  },
);

export const WELL_BEING = onePage(
  {
    type: 'rating',
    name: 'overall_health',
    title: both('Your health this week', 'Votre santé cette semaine'),
    rateMin: 0,
    rateMax: 10,
    minRateDescription: both('Worst', 'La pire'),
    maxRateDescription: both('Best', 'La meilleure'),
    isRequired: true,
  },
  {
    type: 'matrix',
    name: 'trouble',
    title: both('How often did you have trouble with…', 'À quelle fréquence avez-vous eu de la difficulté à…'),
    rows: choices(
      ['sleep', 'Sleeping', 'Dormir'],
      ['stairs', 'Climbing stairs', 'Monter un escalier'],
      ['work', 'Daily work', 'Faire vos tâches'],
    ),
    columns: choices(
      ['never', 'Never', 'Jamais'],
      ['sometimes', 'Sometimes', 'Parfois'],
      ['often', 'Often', 'Souvent'],
    ),
  },
);

export const BLOOD_SAMPLE = onePage(
  {
    type: 'html',
    name: 'instructions',
    html: both(
      '<p>Draw the sample <strong>two hours</strong> after the dose.</p>',
      '<p>Faites le prélèvement <strong>deux heures</strong> après la dose.</p>',
    ),
  },
  {
    type: 'text',
    inputType: 'time',
    name: 'dosed_at',
    title: both('Time of dose', 'Heure de la dose'),
    isRequired: true,
  },
  {
    type: 'expression',
    name: 'draw_target',
    title: both('Target time', 'Heure visée'),
    expression: 'targetTime({dosed_at}, 2)',
    ...BESIDE,
  },
  {
    type: 'text',
    inputType: 'time',
    name: 'drawn_at',
    title: both('Time of sample', 'Heure du prélèvement'),
    isRequired: true,
  },
  {
    type: 'expression',
    name: 'draw_delay',
    title: both('Time after the dose', 'Délai après la dose'),
    unit: 'min',
    expression: 'minutesBetween({dosed_at}, {drawn_at})',
    ...BESIDE,
  },
  { type: 'file', name: 'requisition', title: both('Laboratory requisition', 'Requête de laboratoire') },
  { type: 'signaturepad', name: 'collector', title: both('Collected by', 'Prélevé par') },
);

export const DAILY_DIARY: FormDefinition = {
  title: both('Daily diary', 'Journal quotidien'),
  ...onePage(
    yesNo(
      'took_dose',
      both('Did you take your study medication today?', 'Avez-vous pris le médicament à l’étude aujourd’hui?'),
    ),
    measure(
      'hours_slept',
      both('How long did you sleep last night?', 'Combien de temps avez-vous dormi la nuit dernière?'),
      'h',
      0,
      24,
    ),
    {
      type: 'radiogroup',
      name: 'feeling',
      title: both('How do you feel, compared with yesterday?', 'Comment vous sentez-vous par rapport à hier?'),
      choices: choices(
        ['better', 'Better', 'Mieux'],
        ['same', 'About the same', 'À peu près pareil'],
        ['worse', 'Worse', 'Moins bien'],
      ),
      isRequired: true,
    },
    {
      type: 'comment',
      name: 'what_changed',
      title: both('What has changed?', 'Qu’est-ce qui a changé?'),
      visibleIf: "{feeling} = 'worse'",
    },
  ),
};
