import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';

const read = (file: string) => fs.readFileSync(file, 'utf8');
const pages = fs
  .readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]!);
const linksOf = (page: string) => captures(read(page), /\]\((?!https?:|mailto:)([^)\s]+)\)/g);
const anchorsOf = (page: string) =>
  captures(read(page), /^#+ (.+)$/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test('every link leads to a page and a heading', () => {
  const broken = ['README.md', ...pages].flatMap((page) =>
    linksOf(page)
      .filter((link) => {
        const [file, anchor] = link.split('#');
        const target = file ? path.join(path.dirname(page), file) : page;
        return !fs.existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map((link) => `${page}: ${link}`),
  );
  expect(broken).toEqual([]);
});

test('the contents list every page', () => {
  const listed = ['README.md', ...linksOf('docs/README.md')];
  expect(pages.filter((page) => !listed.includes(path.basename(page)))).toEqual([]);
});

test('every setting is in the manual', () => {
  const settings = captures(read('src/server/platform/settings.ts'), /^ {2}([A-Z][A-Z\d_]+):/gm);
  const manual = pages.map(read).join('');
  expect(settings).toContain('DATABASE_URL');
  expect(settings.filter((name) => !manual.includes(`\`${name}`))).toEqual([]);
});

test('every test that is cited for a Part 11 control exists', () => {
  const cited = [...read('docs/part-11.md').matchAll(/`(\w+\/[\w.-]+\.ts)`(?:: "([^"]+)")?/g)];
  expect(cited.length).toBeGreaterThan(20);
  expect(cited.filter(([, file, title = '']) => !read(`tests/${file}`).includes(title)).map(String)).toEqual([]);
});
