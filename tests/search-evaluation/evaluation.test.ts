import { expect, test } from 'vitest';
import { publishAds } from '#tests/support/publish-ads.ts';
import { startTestServer } from '#tests/support/test-server.ts';
import { BLIND_TOPICS } from './blind-topics.ts';
import { plainFts5, score } from './score.ts';
import { SIGHTED_TOPICS } from './sighted-topics.ts';

test.for([
  { half: 'blind', topics: BLIND_TOPICS },
  { half: 'sighted', topics: SIGHTED_TOPICS },
])(
  'the $half queries reach 0.95 recall and 0.90 precision at 10',
  async ({ half, topics }, { onTestFinished, annotate }) => {
    const server = await startTestServer();
    onTestFinished(() => server.stop());
    const titles = topics.flatMap((topic) => topic.titles);
    // All in one category, so that nothing but the words can tell the ads apart.
    await publishAds(
      server,
      titles.map((title) => ({ title, category: 'other' })),
    );

    const ours = await score(topics, async (q) => {
      const answer = await server.guest.get(`/listings?${new URLSearchParams({ q, limit: '10' })}`);
      return answer.data.map((ad) => ad.title);
    });
    const plain = await score(topics, plainFts5(titles));

    const figures = ({ recall, precision }) =>
      `recall ${recall.toFixed(3)}, precision ${precision.toFixed(3)}`;
    const report = [
      `${half}: ${ours.queries} queries over ${titles.length} ads`,
      `Joutia: ${figures(ours)}`,
      `Plain FTS5: ${figures(plain)}`,
      ...ours.imperfect.map(({ query, missed, wrong }) =>
        [
          query,
          ...missed.map((title) => `missed "${title}"`),
          ...wrong.map((title) => `wrong "${title}"`),
        ].join('; '),
      ),
    ];
    await annotate(report.join('\n'));
    expect(ours.recall).toBeGreaterThanOrEqual(0.95);
    expect(ours.precision).toBeGreaterThanOrEqual(0.9);
  },
);
