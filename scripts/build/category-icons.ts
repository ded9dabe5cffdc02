import * as lucide from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Plugin } from 'vite';
import { CATEGORY_ICONS } from '../../domain/market/category-icons.ts';

const FILE = 'category-icons.svg';

function symbolOf(name: string): string {
  const component = name.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase());
  const svg = renderToStaticMarkup(createElement(Reflect.get(lucide, component)));
  return `<symbol id="${name}" viewBox="0 0 24 24">${svg.replace(/<\/?svg[^>]*>/g, '')}</symbol>`;
}

const sprite = () =>
  `<svg xmlns="http://www.w3.org/2000/svg"><!-- Lucide, ISC licence -->${CATEGORY_ICONS.map(symbolOf).join('')}</svg>`;

/** The operator chooses among many icons. As one image file, they add no script to a page. */
export function categoryIcons(): Plugin {
  return {
    name: 'category-icons',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: FILE, source: sprite() });
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${FILE}`, (_request, response) =>
        response.setHeader('content-type', 'image/svg+xml').end(sprite()),
      );
    },
  };
}
