import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scamSignOf } from '#domain/scams/scam-signs.ts';

const HOST = 'joutia.test';

function judge(file: string) {
  const rows = readFileSync(new URL(file, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .slice(1);
  return rows.map((row) => {
    const [label, writing, line] = row.split('|');
    return { label, writing, line, sign: scamSignOf(line, HOST) };
  });
}

function score(lines: ReturnType<typeof judge>) {
  const warned = lines.filter(({ sign }) => sign);
  const hits = warned.filter(({ label }) => label !== 'ordinary');
  return {
    scams: lines.filter(({ label }) => label !== 'ordinary').length,
    hits: hits.length,
    rightKind: hits.filter(({ label, sign }) => label === sign).length,
    ordinary: lines.filter(({ label }) => label === 'ordinary').length,
    falseAlarms: warned.length - hits.length,
  };
}

test.each([
  { file: 'before-rules.txt', hits: 49, falseAlarms: 0 },
  { file: 'after-rules.txt', hits: 44, falseAlarms: 2 },
])('the warnings do no worse than documented on $file', ({ file, hits, falseAlarms }) => {
  const lines = judge(file);
  if (process.env.SCAM_REPORT) {
    const writings = [...new Set(lines.map(({ writing }) => writing))];
    const rows = writings.map((name) => [name, score(lines.filter((l) => l.writing === name))]);
    console.table({ ...Object.fromEntries(rows), all: score(lines) });
    console.log(
      lines
        .filter(({ label, sign = 'ordinary' }) => label !== sign)
        .map((l) => `${l.label} -> ${l.sign}: ${l.line}`),
    );
  }
  expect(score(lines).hits).toBeGreaterThanOrEqual(hits);
  expect(score(lines).falseAlarms).toBeLessThanOrEqual(falseAlarms);
});

test.each([
  ['https://joutia.test/listings/abc', undefined],
  ['https://joutia.test.pay.example/listings/abc', 'outside_link'],
  ['https://joutia.test@pay.example/', 'outside_link'],
  ['https://maps.app.goo.gl/abc', undefined],
  ['https://maps.app.goo.gl.pay.example/abc', 'outside_link'],
  ['No problem, send a deposit', 'advance_payment'],
  ['No deposit, no problem', undefined],
])('%s gives the warning %s', (line, sign) => {
  expect(scamSignOf(line, HOST)).toBe(sign);
});
