import type { FormDefinition } from '#domain/forms/definition.ts';

const passage = (
  name: string,
  english: string,
  french: string,
): FormDefinition['pages'][number]['elements'][number] => ({
  type: 'html',
  name,
  html: { default: english, fr: french },
});

export const CONSENT_FORM: FormDefinition = {
  title: { default: 'Consent to take part in STEADY', fr: 'Consentement à participer à STEADY' },
  pages: [
    {
      name: 'consent',
      elements: [
        passage(
          'purpose',
          '<h3>Why this study?</h3><p>We want to learn whether measuring blood pressure at home helps people over sixty to keep it steady. This study is invented, for the demo.</p>',
          '<h3>Pourquoi cette étude?</h3><p>Nous voulons savoir si mesurer sa tension à la maison aide les personnes de plus de soixante ans à la stabiliser. Cette étude est fictive.</p>',
        ),
        passage(
          'tasks',
          '<h3>What you will do</h3><ul><li>Measure your blood pressure at home.</li><li>Fill in a short diary on your phone.</li><li>Meet the team, at the clinic or by video.</li></ul>',
          '<h3>Ce que vous ferez</h3><ul><li>Mesurer votre tension à la maison.</li><li>Remplir un court journal sur votre téléphone.</li><li>Rencontrer l’équipe, à la clinique ou par vidéo.</li></ul>',
        ),
        passage(
          'rights',
          '<h3>Your rights</h3><p>Taking part is your choice. You may stop at any time, without a reason, and your care will not change.</p>',
          '<h3>Vos droits</h3><p>Vous êtes libre de participer. Vous pouvez arrêter en tout temps, sans motif, et vos soins resteront les mêmes.</p>',
        ),
        {
          type: 'boolean',
          name: 'questions_answered',
          title: { default: 'My questions have been answered', fr: 'On a répondu à mes questions' },
          isRequired: true,
          validators: [
            {
              type: 'expression',
              expression: '{questions_answered} = true',
              text: {
                default: 'Please ask the study team before you sign.',
                fr: 'Posez vos questions à l’équipe avant de signer.',
              },
            },
          ],
        },
        {
          type: 'boolean',
          name: 'tell_doctor',
          title: { default: 'You may tell my family doctor', fr: 'Vous pouvez en informer mon médecin de famille' },
          isRequired: true,
        },
      ],
    },
  ],
};
