import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Avatar } from './avatar.tsx';

test.each([
  ['\u200fمحمد العلوي', 'م'],
  ['\u200e« amal »', 'A'],
])('the avatar of %j shows a visible initial', (name, initial) => {
  const user = { username: 'someone', name, avatar: null };
  expect(renderToStaticMarkup(createElement(Avatar, { user }))).toContain(`>${initial}<`);
});
