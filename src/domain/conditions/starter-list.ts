export interface StarterCondition {
  code: string;
  en: string;
  fr: string;
  synonyms: string;
}

/** ICD-10-CM code or category | lay name | French lay name | other words that people search by. */
const TABLE = `
E11|Type 2 diabetes|Diabète de type 2|diabetes mellitus t2d dm2
E10|Type 1 diabetes|Diabète de type 1|diabetes mellitus juvenile t1d dm1
R73.03|Prediabetes|Prédiabète|high blood sugar
O24.4|Gestational diabetes|Diabète gestationnel|pregnancy
E66|Overweight or obesity|Surpoids ou obésité|obese weight
E78.0|High cholesterol|Cholestérol élevé|hypercholesterolemia hyperlipidemia
E03|Underactive thyroid|Hypothyroïdie|hypothyroidism
E05|Overactive thyroid|Hyperthyroïdie|hyperthyroidism graves
E28.2|Polycystic ovary syndrome|Syndrome des ovaires polykystiques|pcos sopk
E84|Cystic fibrosis|Fibrose kystique|cf mucoviscidose
I10|High blood pressure|Hypertension artérielle|hypertension htn haute pression
I25.1|Coronary artery disease|Maladie coronarienne|cad heart disease
I21|Heart attack|Crise cardiaque|myocardial infarction mi infarctus
I20|Angina|Angine de poitrine|chest pain
I50|Heart failure|Insuffisance cardiaque|chf congestive
I48|Atrial fibrillation or flutter|Fibrillation ou flutter auriculaire|afib af irregular heartbeat
I42|Cardiomyopathy|Cardiomyopathie|heart muscle
I63|Stroke|Accident vasculaire cérébral|cerebral infarction cva avc
G45|Mini-stroke|Accident ischémique transitoire|transient ischemic attack tia ait
I73.9|Peripheral artery disease|Maladie artérielle périphérique|pad vascular claudication
I82.4|Deep vein thrombosis of the leg|Thrombose veineuse profonde de la jambe|dvt blood clot
I26|Pulmonary embolism|Embolie pulmonaire|pe blood clot lung
I27.2|Pulmonary hypertension|Hypertension pulmonaire|pah
J45|Asthma|Asthme|wheezing
J44|Chronic obstructive pulmonary disease|Maladie pulmonaire obstructive chronique|copd mpoc
J43|Emphysema|Emphysème|lung
J84.112|Idiopathic pulmonary fibrosis|Fibrose pulmonaire idiopathique|ipf lung scarring
J18|Pneumonia|Pneumonie|chest infection
J30|Hay fever|Rhinite allergique|allergic rhinitis allergies
J32|Chronic sinusitis|Sinusite chronique|sinus
J11|Flu|Grippe|influenza
U07.1|COVID-19|COVID-19|coronavirus sars
U09.9|Long COVID|COVID longue|post covid
G47.33|Obstructive sleep apnea|Apnée obstructive du sommeil|osa snoring
G47.0|Insomnia|Insomnie|sleep
G43|Migraine|Migraine|headache
G40|Epilepsy|Épilepsie|seizures
G30|Alzheimer's disease|Maladie d’Alzheimer|dementia memory
F03|Dementia|Démence|memory
G31.84|Mild cognitive impairment|Trouble cognitif léger|mci memory
G20|Parkinson's disease|Maladie de Parkinson|tremor
G35|Multiple sclerosis|Sclérose en plaques|ms sep
G12.21|Amyotrophic lateral sclerosis|Sclérose latérale amyotrophique|als sla lou gehrig
G62|Peripheral neuropathy|Neuropathie périphérique|nerve damage polyneuropathy
G89.2|Chronic pain|Douleur chronique|
F32|Depression|Dépression|depressive episode mdd
F41.1|Generalized anxiety|Anxiété généralisée|gad
F31|Bipolar disorder|Trouble bipolaire|manic
F20|Schizophrenia|Schizophrénie|psychosis
F43.1|Post-traumatic stress disorder|Trouble de stress post-traumatique|ptsd tspt
F42|Obsessive-compulsive disorder|Trouble obsessionnel-compulsif|ocd toc
F90|Attention-deficit hyperactivity disorder|Trouble du déficit de l’attention avec hyperactivité|adhd add tdah
F84.0|Autism|Autisme|asd tsa
F10|Alcohol use disorder|Trouble lié à la consommation d’alcool|alcoholism drinking
F11|Opioid use disorder|Trouble lié à la consommation d’opioïdes|addiction
F17|Smoking or nicotine dependence|Tabagisme ou dépendance à la nicotine|tobacco smoker
C50|Breast cancer|Cancer du sein|
C34|Lung cancer|Cancer du poumon|nsclc sclc
C61|Prostate cancer|Cancer de la prostate|
C18|Colon cancer|Cancer du côlon|colorectal bowel
C20|Rectal cancer|Cancer du rectum|colorectal bowel
C25|Pancreatic cancer|Cancer du pancréas|
C22|Liver cancer|Cancer du foie|hcc hepatocellular
C16|Stomach cancer|Cancer de l’estomac|gastric
C15|Esophageal cancer|Cancer de l’œsophage|oesophageal
C64|Kidney cancer|Cancer du rein|renal cell rcc
C67|Bladder cancer|Cancer de la vessie|urothelial
C56|Ovarian cancer|Cancer de l’ovaire|
C53|Cervical cancer|Cancer du col de l’utérus|
C54|Uterine cancer|Cancer de l’utérus|endometrial
C73|Thyroid cancer|Cancer de la thyroïde|
C71|Brain cancer|Cancer du cerveau|glioblastoma glioma tumor tumour
C43|Melanoma|Mélanome|skin cancer
C81|Hodgkin lymphoma|Lymphome de Hodgkin|blood cancer
C85|Non-Hodgkin lymphoma|Lymphome non hodgkinien|nhl blood cancer
C90.0|Multiple myeloma|Myélome multiple|blood cancer
C91.1|Chronic lymphocytic leukemia|Leucémie lymphoïde chronique|cll leukaemia blood cancer
C92.0|Acute myeloid leukemia|Leucémie myéloïde aiguë|aml leukaemia blood cancer
D50|Iron deficiency anemia|Anémie ferriprive|anaemia
D57|Sickle cell disease|Anémie falciforme|drepanocytose
D66|Hemophilia A|Hémophilie A|haemophilia bleeding
K21|Acid reflux|Reflux gastro-œsophagien|gerd heartburn rgo
K50|Crohn's disease|Maladie de Crohn|ibd inflammatory bowel
K51|Ulcerative colitis|Colite ulcéreuse|ibd uc inflammatory bowel
K58|Irritable bowel syndrome|Syndrome de l’intestin irritable|ibs
K90.0|Celiac disease|Maladie cœliaque|coeliac gluten
K76.0|Fatty liver disease|Stéatose hépatique|nafld masld foie gras
K74|Cirrhosis or liver fibrosis|Cirrhose ou fibrose du foie|
B18.1|Chronic hepatitis B|Hépatite B chronique|hbv
B18.2|Chronic hepatitis C|Hépatite C chronique|hcv
B20|HIV|VIH|aids sida
B02|Shingles|Zona|herpes zoster
N18|Chronic kidney disease|Maladie rénale chronique|ckd renal failure
N20|Kidney stones|Calculs rénaux|
N39.0|Urinary tract infection|Infection urinaire|uti
N32.81|Overactive bladder|Vessie hyperactive|oab
N40|Enlarged prostate|Hypertrophie de la prostate|bph
N80|Endometriosis|Endométriose|
N95.1|Menopause symptoms|Symptômes de la ménopause|hot flashes
M06|Rheumatoid arthritis|Polyarthrite rhumatoïde|ra
M17|Knee osteoarthritis|Arthrose du genou|arthritis oa
M16|Hip osteoarthritis|Arthrose de la hanche|arthritis oa
M81|Osteoporosis|Ostéoporose|bone loss
M10|Gout|Goutte|
M32|Lupus|Lupus|sle
M45|Ankylosing spondylitis|Spondylarthrite ankylosante|
M54.5|Low back pain|Lombalgie|mal de dos
M79.7|Fibromyalgia|Fibromyalgie|
L40|Psoriasis|Psoriasis|
L40.5|Psoriatic arthritis|Arthrite psoriasique|
L20|Eczema|Eczéma|atopic dermatitis
L70|Acne|Acné|
L63|Alopecia areata|Pelade|hair loss
L80|Vitiligo|Vitiligo|
H40|Glaucoma|Glaucome|
H25|Cataract|Cataracte|
H35.3|Macular degeneration|Dégénérescence maculaire|amd dmla
H90|Hearing loss|Perte auditive|deafness
`;

export const STARTER_CONDITIONS: readonly StarterCondition[] = TABLE.trim()
  .split('\n')
  .map((line) => {
    const [code = '', en = '', fr = '', synonyms = ''] = line.split('|');
    return { code, en, fr, synonyms };
  });
