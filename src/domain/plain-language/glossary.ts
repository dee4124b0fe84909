/** Jargon = everyday words of the same part of speech. Words with a second meaning, such as "subject", need their context. */
const TABLE = `
the purpose of this study is to=this study aims to; the purpose of this trial is to=this study aims to
the primary objective of this study is to=this study mainly aims to; the objective of this study is to=this study aims to
the aim of this study is to=this study aims to; primary objective=main goal; primary objectives=main goals
secondary objective=other goal; secondary objectives=other goals; objectives=goals
primary endpoint=main measure; primary endpoints=main measures; secondary endpoints=other measures; endpoints=measures
primary outcome=main result; in order to=to; prior to=before; subsequent to=after; in addition=also; additionally=also
in combination with=along with; in conjunction with=along with; as well as=and; with regard to=about; regarding=about
is associated with=is linked to; are associated with=are linked to; associated with=linked to; the majority of=most of
compared to=compared with; versus=compared with; however=but; therefore=so; furthermore=also; approximately=about
subjects=people; individuals=people; participants=people; participate=take part; participating=taking part; participation=taking part
investigators=researchers; physician=doctor; physicians=doctors; clinicians=doctors
evaluate=test; evaluates=tests; evaluated=tested; evaluating=testing; evaluation=check; evaluations=checks
assess=check; assesses=checks; assessed=checked; assessing=checking; assessment=check; assessments=checks
investigate=study; investigates=studies; investigated=studied; investigating=studying; investigational=experimental
determine=find out; determine whether=find out if; demonstrate=show; demonstrates=shows; characterize=describe
identify=find; identified=found; utilize=use; utilized=used; utilizing=using; obtain=get; receive=get; receives=gets; receiving=getting
administered=given; administer=give; initiate=start; initiated=started; initiation=start; discontinue=stop; discontinued=stopped
discontinuation=stopping; undergo=have; undergoing=having; require=need; requires=needs; required=needed; sufficient=enough
additional=extra; numerous=many; multiple=many; frequently=often; currently=now; previously=before; initial=first; duration=length
hypothesize=think; hypothesis=idea; efficacy=benefit; effectiveness=benefit; tolerability=side effects; toxicity=side effects
toxicities=side effects; adverse events=side effects; adverse event=side effect; adverse effects=side effects; adverse reactions=side effects
are randomized to=are put by chance on; be randomized to receive=be picked by chance to get; be randomized=be put in groups by chance
randomly assigned=assigned by chance; randomization=grouping by chance; multicenter=multi-site; multicentre=multi-site
cohort=group; cohorts=groups; treatment arm=treatment group; treatment arms=treatment groups; at baseline=at the start; from baseline=from the start
treatment regimen=treatment plan; treatment regimens=treatment plans; regimen=treatment plan; regimens=treatment plans; therapy=treatment; therapies=treatments; monotherapy=single-drug treatment
medication=medicine; medications=medicines; pharmacological=drug; pharmacokinetics=drug levels in the body; pharmacodynamics=drug effects on the body
immunogenicity=immune response; maximum tolerated dose=highest dose that people can bear; dosage=dose; intravenously=into a vein; intravenous infusion=drip into a vein
subcutaneously=under the skin; intramuscularly=into a muscle; orally=by mouth; topically=on the skin; once daily=once a day; twice daily=twice a day
comorbidities=other illnesses; etiology=cause; prognosis=outlook; mortality=death; morbidity=illness; incidence=rate; prevalence=rate
chronic=long-term; progression=worsening; recurrence=return; exacerbation=flare-up; exacerbations=flare-ups; refractory=hard-to-treat; asymptomatic=symptom-free
metastatic=spreading; malignancy=cancer; malignancies=cancers; carcinoma=cancer; neoplasm=tumour; neoplasms=tumours; resection=removal; postoperative=after-surgery
hypertension=high blood pressure; hypotension=low blood pressure; myocardial infarction=heart attack; cardiovascular=heart and blood vessel; cardiac=heart
renal=kidney; hepatic=liver; pulmonary=lung; gastrointestinal=gut; ocular=eye; cutaneous=skin; dyspnea=shortness of breath; edema=swelling; pruritus=itching
hemorrhage=bleeding; hyperglycemia=high blood sugar; hypoglycemia=low blood sugar; glycemic control=blood sugar control; blood glucose=blood sugar
diabetes mellitus=diabetes; analgesia=pain relief; analgesics=pain relievers; fatigue=tiredness; cognitive=thinking; pediatric=child; neonates=newborns
questionnaire=survey; questionnaires=surveys; hospitalization=hospital stay; hospitalizations=hospital stays; adherence to=sticking to; standard of care=usual care
pulmonary hypertension=high blood pressure in the lungs; pulmonary arterial hypertension=high blood pressure in the lungs
ocular hypertension=high pressure in the eye; portal hypertension=high blood pressure in the liver
`;

/** Patients know these by name, and a swapped word would make nonsense of them. */
const NAMES = `
multiple sclerosis; multiple myeloma; multiple system atrophy; cardiac arrest; pulmonary embolism; chronic fatigue syndrome
chronic obstructive pulmonary disease; chronic kidney disease; chronic myeloid; chronic myelogenous; chronic lymphocytic
cognitive behavioral therapy; cognitive behavioural therapy; cognitive-behavioral therapy; cognitive therapy
physical therapy; occupational therapy; speech therapy; gene therapy
`;

const entriesOf = (table: string): string[] => table.trim().split(/; |\n/);

export const GLOSSARY: ReadonlyMap<string, string> = new Map([
  ...entriesOf(TABLE).map((entry) => entry.split('=') as [string, string]),
  ...entriesOf(NAMES).map((name) => [name, name] as const),
]);

/** Terms that people will meet again in the consent form, so they are kept and explained. */
export const EXPLAINED: readonly [RegExp, string][] = [
  [/\bplacebo/i, 'A placebo looks like the treatment but has no medicine in it.'],
  [/\brandomi[sz]ed\b/i, 'Randomized means that chance decides your group.'],
  [/\bdouble[- ]blind/i, 'Double-blind means that you and the study team do not know your group.'],
  [/\bopen[- ]label/i, 'Open-label means that you know which treatment you get.'],
  [/\bcross-?over\b/i, 'Crossover means that you get each treatment in turn.'],
  [/\bbiops(y|ies)\b/i, 'A biopsy takes a small piece of tissue for testing.'],
];
