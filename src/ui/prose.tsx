import type { TextPage } from '#domain/market/site.ts';
import styles from './prose.module.css';

/** Shows the HTML that the server made from an admin's Markdown. Give it no other HTML. */
export function Prose({ html, dir }: TextPage) {
  return <div dir={dir} className={styles.prose} dangerouslySetInnerHTML={{ __html: html }} />;
}
