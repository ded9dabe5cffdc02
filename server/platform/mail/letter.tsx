import { renderToStaticMarkup } from 'react-dom/server';
import { directionOf, type Locale } from '#domain/locales.ts';
import type { Context } from '../context.ts';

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

/** The site as its mail shows it. */
export interface Letterhead {
  name: string;
  accent: string;
  logoPath?: string;
}

declare module '../module.ts' {
  interface Module {
    /** Given by the one module that keeps the site's brand. */
    letterhead?(context: Context): Promise<Letterhead>;
  }
}

// Mail programs read neither style sheets nor custom properties.
const STYLES = {
  page: { margin: 0, padding: 16, background: '#faf6ef', color: '#231d18' },
  column: { maxWidth: 520, margin: '0 auto', font: '16px/1.6 system-ui, Tahoma, sans-serif' },
  brand: { fontSize: 22, fontWeight: 700 },
  logo: { verticalAlign: 'middle' },
  card: { padding: 24, border: '1px solid #e6dccb', borderRadius: 16, background: '#fffefb' },
  heading: { margin: 0, fontSize: 20 },
  button: {
    display: 'inline-block',
    padding: '12px 24px',
    borderRadius: 12,
    color: '#ffffff',
    fontWeight: 600,
    textDecoration: 'none',
  },
  footnote: { color: '#675c50', fontSize: 14 },
};

export function layOut(letter: Letter, { name, accent, logoPath }: Letterhead, publicUrl: string) {
  const { locale, subject, body, action, footnote } = letter;
  const link = `${publicUrl}/${action.path.replace(/^\/+/, '')}`;
  const html = renderToStaticMarkup(
    <html lang={locale} dir={directionOf(locale)}>
      <body style={STYLES.page}>
        {/* Web mail drops the html element, and its direction with it. */}
        <div dir={directionOf(locale)} style={STYLES.column}>
          <p style={{ ...STYLES.brand, color: accent }}>
            {logoPath && <img src={publicUrl + logoPath} alt="" height={40} style={STYLES.logo} />}{' '}
            {name}
          </p>
          <div style={STYLES.card}>
            <h1 style={STYLES.heading}>{subject}</h1>
            <p dir="auto">{body}</p>
            <a href={link} style={{ ...STYLES.button, background: accent }}>
              {action.label}
            </a>
          </div>
          <p style={STYLES.footnote}>{footnote}</p>
        </div>
      </body>
    </html>,
  );
  return {
    text: [body, '', action.label, link, '', footnote, name, ''].join('\r\n'),
    html: `<!doctype html>${html}`,
  };
}
