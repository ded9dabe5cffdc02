import { type Scope, withWiderScopes } from '#domain/figures/scope.ts';
import { storeKey } from '#domain/storage-keys.ts';
import { request } from './request.ts';
import { webStorage } from './session/web-storage.ts';

const STORE = storeKey('counted-today');
const storage = webStorage('localStorage');

const counted = () => storage.getItem(STORE)?.split(' ') ?? [];
const remember = (marks: string[]) => storage.setItem(STORE, marks.join(' '));

/** The device remembers where it was counted today, so the server needs no way to recognise it. */
export async function countVisit(scope: Scope): Promise<void> {
  const [today = ''] = new Date().toISOString().split('T');
  const markOf = ({ category, city }: Scope) => `${today}/${category}/${city}`;
  const earlier = counted().filter((mark) => mark.startsWith(today));
  const scopes = withWiderScopes(scope).filter((each) => !earlier.includes(markOf(each)));
  if (scopes.length === 0) return;

  // Noted before it is sent, since another part of the page or another tab may be about to count.
  const marks = scopes.map(markOf);
  remember([...earlier, ...marks]);
  await request({ method: 'POST', path: '/visits', body: { scopes } }).catch(() =>
    remember(counted().filter((mark) => !marks.includes(mark))),
  );
}
