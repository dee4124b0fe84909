import en from '#i18n/en/sign-in.json';
import fr from '#i18n/fr/sign-in.json';
import { PROVIDER_PATH } from './browser-settings.ts';
import { LOCK_OUT_MINUTES, type Refusal } from './credentials.ts';
import { LOGO, PAGE_STYLE } from './page-assets.ts';

const TEXTS = { en, fr };
type Language = keyof typeof TEXTS;

export interface DemoAccounts {
  password: string;
  accounts: readonly { email: string; role: string }[];
}

const escape = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The first wish that names one of our languages. */
export function languageOf(...wishes: unknown[]): Language {
  const starts = wishes.map((wish) => (typeof wish === 'string' ? wish.slice(0, 2).toLowerCase() : ''));
  return starts.find((start) => start === 'en' || start === 'fr') ?? 'en';
}

function page(language: Language, title: string, content: string, { corner = '', below = '' } = {}): string {
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Trialhead</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(LOGO)}">
<style>${PAGE_STYLE}</style>
<script src="${PROVIDER_PATH}/page.js"></script>
</head>
<body><main>
<header>${LOGO}<strong>Trialhead</strong>${corner}</header>
<section><h1>${title}</h1>${content}</section>
${below}
</main></body>
</html>`;
}

function demoBanner(language: Language, { password, accounts }: DemoAccounts): string {
  const { demo } = TEXTS[language];
  const rows = accounts.map(
    ({ email, role }) =>
      `<li><button type="button" data-email="${escape(email)}" data-password="${escape(password)}">${escape(email)} <span lang="en">${escape(role)}</span></button></li>`,
  );
  const text = demo.text.replace('{{password}}', `<code>${escape(password)}</code>`);
  return `<section class="demo"><h2>${demo.title}</h2><p>${text}</p><ul>${rows.join('')}</ul></section>`;
}

function refusalNotice(language: Language, refusal: Refusal, isSigning = false): string {
  const { refusals, signOut } = TEXTS[language];
  const way =
    refusal === 'differentPerson' && !isSigning ? ` <a href="${PROVIDER_PATH}/session/end">${signOut.button}</a>` : '';
  return `<p role="alert" id="refusal">${refusals[refusal].replace('{{minutes}}', String(LOCK_OUT_MINUTES))}${way}</p>`;
}

interface SignInView {
  language: Language;
  demo: DemoAccounts | undefined;
  email?: string;
  refusal?: Refusal;
  isSigning?: true;
}

export function signInPage({ language, demo, email = '', refusal, isSigning }: SignInView): string {
  const texts = TEXTS[language];
  const other = language === 'en' ? 'fr' : 'en';
  const form = `${refusal ? refusalNotice(language, refusal, isSigning) : ''}
<form method="post">
<div><label for="email">${texts.email}</label>
<input id="email" name="email" type="email" autocomplete="username" maxlength="254" required value="${escape(email)}"${refusal || isSigning ? '' : ' autofocus'}></div>
<div><label for="password">${texts.password}</label>
<input id="password" name="password" type="password" autocomplete="current-password" required${refusal || isSigning ? ' autofocus' : ''}${refusal ? ' aria-describedby="refusal"' : ''}></div>
<button class="main">${texts.submit}</button>
<a href="/crm/forgot-password?language=${language}">${texts.forgotten}</a>
</form>`;
  return page(language, isSigning ? texts.signingTitle : texts.title, form, {
    corner: `<a href="?language=${other}" lang="${other}">${TEXTS[other].languageName}</a>`,
    below: demo && demoBanner(language, demo),
  });
}

export function problemPage(language: Language, problem: keyof typeof en.problems): string {
  const { problems, problemTitle, startAgain } = TEXTS[language];
  return page(language, problemTitle, `<p>${problems[problem]}</p><a class="main" href="/crm">${startAgain}</a>`);
}

/** `form` is the provider's own hidden form. */
export function confirmSignOutPage(language: Language, form: string): string {
  const { signOut } = TEXTS[language];
  const button = `<button class="main" form="op.logoutForm" name="logout" value="yes">${signOut.button}</button>`;
  return page(language, signOut.title, form + button);
}
