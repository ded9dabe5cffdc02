import { renderToStaticMarkup } from 'react-dom/server';
import { directionOf, type Locale } from '#domain/locales.ts';
import type { Settings } from '../settings.ts';

/** One mail, already worded. Every part is plain text, so any of them may hold users' words. */
export interface Letter {
  to: string;
  locale: Locale;
  subject: string;
  body: string;
  /** `path` is a page of this site. */
  action: { label: string; path: string };
  footnote: string;
}

// Mail programs read neither style sheets nor custom properties.
const STYLES = {
  page: { margin: 0, padding: 16, background: '#faf6ef', color: '#231d18' },
  column: { maxWidth: 520, margin: '0 auto', font: '16px/1.6 system-ui, Tahoma, sans-serif' },
  brand: { color: '#3f3cc8', fontSize: 22, fontWeight: 700 },
  card: { padding: 24, border: '1px solid #e6dccb', borderRadius: 16, background: '#fffefb' },
  heading: { margin: 0, fontSize: 20 },
  button: {
    display: 'inline-block',
    padding: '12px 24px',
    borderRadius: 12,
    background: '#3f3cc8',
    color: '#ffffff',
    fontWeight: 600,
    textDecoration: 'none',
  },
  footnote: { color: '#675c50', fontSize: 14 },
};

export function layOut(letter: Letter, { PUBLIC_URL, SITE_NAME }: Settings) {
  const { locale, subject, body, action, footnote } = letter;
  const link = `${PUBLIC_URL}/${action.path.replace(/^\/+/, '')}`;
  const html = renderToStaticMarkup(
    <html lang={locale} dir={directionOf(locale)}>
      <body style={STYLES.page}>
        {/* Web mail drops the html element, and its direction with it. */}
        <div dir={directionOf(locale)} style={STYLES.column}>
          <p style={STYLES.brand}>{SITE_NAME}</p>
          <div style={STYLES.card}>
            <h1 style={STYLES.heading}>{subject}</h1>
            <p dir="auto">{body}</p>
            <a href={link} style={STYLES.button}>
              {action.label}
            </a>
          </div>
          <p style={STYLES.footnote}>{footnote}</p>
        </div>
      </body>
    </html>,
  );
  return {
    text: [body, '', action.label, link, '', footnote, SITE_NAME, ''].join('\r\n'),
    html: `<!doctype html>${html}`,
  };
}
