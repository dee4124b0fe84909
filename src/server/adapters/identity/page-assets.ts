export const LOGO = `<svg viewBox="0 0 32 32" width="32" height="32" aria-hidden="true" xmlns="http://www.w3.org/2000/svg"><rect width="32" height="32" rx="8" fill="#F9D247"/><path d="M14 6h4v20h-4z" fill="#171F47"/><path d="M7 9h15l4 4-4 4H7z" fill="#171F47"/></svg>`;

export const PAGE_STYLE = /* css */ `
:root { color-scheme: light dark; font: 14px/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, sans-serif;
  --page: #f4f5f9; --card: #fff; --text: #1a1d2b; --dim: #565d6d; --line: #dfe2ea; --field: #838a9b; --link: #3446a8;
  --bad: #a61e1e; --bad-back: #fff0f0; }
:root[data-scheme='light'] { color-scheme: light; }
:root[data-scheme='dark'] { color-scheme: dark; --page: #131419; --card: #1b1d24; --text: #e4e6ed; --dim: #a6abba;
  --line: #30333f; --field: #717789; --link: #a9b6f7; --bad: #ffb3b3; --bad-back: #3a1b1e; }
* { box-sizing: border-box; }
body { margin: 0; min-height: 100dvh; display: grid; place-items: center; padding: 24px 16px; background: var(--page); color: var(--text); }
main { width: min(100%, 400px); display: grid; gap: 16px; }
header { display: flex; align-items: center; gap: 10px; }
header strong { flex: 1; font-size: 18px; letter-spacing: -0.01em; }
section { display: grid; gap: 14px; padding: 24px; border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
h1, h2, p, ul { margin: 0; padding: 0; }
h1 { font-size: 20px; letter-spacing: -0.01em; }
h2 { font-size: 14px; }
p { color: var(--dim); }
a { color: var(--link); }
form { display: grid; gap: 14px; }
form:not(:has(label)) { display: none; }
label { display: block; margin-bottom: 4px; font-weight: 600; }
input, button { font: inherit; color: inherit; }
input { width: 100%; height: 40px; padding: 0 12px; border: 1px solid var(--field); border-radius: 6px; background: none; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 1px; }
.main { display: grid; place-items: center; height: 40px; border: 0; border-radius: 6px; background: #f9d247; color: #170642;
  font-weight: 600; text-decoration: none; cursor: pointer; }
.main:hover { background: #f0c530; }
[role='alert'] { padding: 10px 12px; border-radius: 6px; background: var(--bad-back); color: var(--bad); }
[role='alert'] a { color: inherit; }
.demo { gap: 6px; padding: 16px 24px; font-size: 13px; }
.demo ul { margin: 0 -8px; list-style: none; }
.demo button { display: flex; justify-content: space-between; gap: 8px; width: 100%; padding: 4px 8px; border: 0;
  border-radius: 6px; background: none; text-align: left; cursor: pointer; }
.demo button:hover { background: var(--page); }
.demo button span { color: var(--dim); text-align: right; }
code { color: var(--text); font-weight: 600; }
@media (max-width: 480px) { input { font-size: 16px; } }
`;

/** Shares the colour scheme and the language with the application, and fills in a demo account. */
export const PAGE_SCRIPT = /* js */ `
const root = document.documentElement;
const systemScheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
root.dataset.scheme = localStorage.getItem('trialhead.colourScheme') ?? systemScheme;
if (new URLSearchParams(location.search).has('language')) localStorage.setItem('trialhead.language', root.lang);
addEventListener('click', ({ target }) => {
  const account = target.closest('[data-email]');
  if (!account) return;
  const [form] = document.forms;
  form.elements.email.value = account.dataset.email;
  form.elements.password.value = account.dataset.password;
  form.querySelector('button').focus();
});
// A second press would cancel the first, which has already used up this sign-in.
addEventListener('submit', (event) => {
  if (event.timeStamp - (root.dataset.sentAt ?? -Infinity) < 5000) event.preventDefault();
  else root.dataset.sentAt = event.timeStamp;
});
`;
