import { MAX_PHOTOS_PER_LISTING } from '#domain/limits.ts';
import type { Context } from '#server/platform/context.ts';
import { excerpt, type Note } from '../reading/notes.ts';
import type { AdReading } from '../reading/read-ad.ts';
import { checkedAddress, fetchPhoto } from './fetch-photo.ts';
import { HostUnavailable } from './host-pacing.ts';
import { hasPhoto, importedPhotoId, isAboutPhoto, makePhoto } from './imported-photo.ts';
import { photoNames } from './photo-names.ts';
import type { PhotoSource } from './photo-source.ts';
import { idsIn, type LatePhotos, type PhotoSlot } from './retry-photos.ts';

const ADDRESS = /^[a-z][a-z\d+.-]+:\/\//i;
/** How an export names a photo. */
const OWN_PHOTO = /\/photos\/([0-9a-z]{20})\/\d+\.webp$/;

export interface RowPhotos {
  /** Undefined when the row gives no photo, so that the ad keeps those that it has. */
  ids?: string[];
  warnings: Note[];
  /** What to give `retryPhotosLater`, if a host could not be reached. */
  later?: LatePhotos;
}

/** What became of one name or address. A photo that `isAbsent` was not provided, but is not bad. */
interface Outcome extends PhotoSlot {
  warning?: Note;
  isAbsent?: boolean;
}

const absent = (code: string, values?: Note['values']): Outcome => ({
  isAbsent: true,
  warning: { code, values },
});

/** Turns the names and addresses in rows into photos of the shop. */
export function photoImporter(
  context: Context,
  ownerId: string,
  { source, fetch }: { source?: PhotoSource; fetch: boolean },
) {
  const files = photoNames(source?.names ?? []);

  async function fromFile(typed: string, makes: boolean): Promise<Outcome> {
    if (!source) return absent('photos_not_given');
    const [name, namesake] = files.named(typed);
    if (!name || namesake)
      return absent(name ? 'photo_ambiguous' : 'photo_missing', { name: excerpt(typed) });
    const id = importedPhotoId(context, ownerId, await source.digest(name));
    if (makes) await makePhoto(context, ownerId, id, () => source.read(name));
    return { id };
  }

  async function fromAddress(address: string, makes: boolean): Promise<Outcome> {
    const id = importedPhotoId(context, ownerId, address);
    for (const known of [OWN_PHOTO.exec(address)?.[1], id]) {
      if (known && (await hasPhoto(context.db, ownerId, known))) return { id: known };
    }
    if (!fetch) return absent('photos_not_fetched');
    checkedAddress(address, context.settings);
    if (makes) await makePhoto(context, ownerId, id, () => fetchPhoto(context, ownerId, address));
    return { id };
  }

  async function outcomeOf(typed: string, makes: boolean): Promise<Outcome> {
    try {
      return await (ADDRESS.test(typed) ? fromAddress : fromFile)(typed, makes);
    } catch (error) {
      // The end of a long address tells more than its start.
      const name = typed.length > 80 ? `…${excerpt(typed.slice(-60))}` : typed;
      if (error instanceof HostUnavailable)
        return { ...absent('photo_later', { name }), address: typed };
      if (!isAboutPhoto(error)) throw error;
      const values = { ...error.details.values, name, cause: error.code };
      return { warning: { code: 'photo_bad', values } };
    }
  }

  async function photosOf(
    { photos, reference }: Pick<AdReading, 'photos' | 'reference'>,
    current: string[],
    makes: boolean,
  ): Promise<RowPhotos> {
    const wanted = [...new Set(photos ?? files.ofReference(reference ?? ''))];
    const outcomes: Outcome[] = [];
    for (const typed of wanted.slice(0, MAX_PHOTOS_PER_LISTING))
      outcomes.push(await outcomeOf(typed, makes));
    const notes = outcomes.flatMap(({ warning }) => warning ?? []);
    if (wanted.length > MAX_PHOTOS_PER_LISTING)
      notes.push({ code: 'too_many_photos', values: { max: MAX_PHOTOS_PER_LISTING } });
    const warnings = [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];

    // A weekly ZIP may hold only the new photos, so the ad keeps its own where one is absent.
    const found = outcomes.flatMap(({ id }) => id ?? []);
    const spare = current.filter((id) => !found.includes(id));
    const slots = outcomes.map(({ id, address, isAbsent }) => ({
      id: isAbsent ? spare.shift() : id,
      address,
    }));
    const ids = found.length > 0 ? idsIn(slots) : undefined;
    return { ids, warnings, later: slots.some(({ address }) => address) ? slots : undefined };
  }

  /** Both take the ids of the photos that the row's ad has now, if it exists. */
  return {
    /** What `prepare` would give, without processing or fetching anything. */
    plan: (reading: AdReading, current: string[] = []) => photosOf(reading, current, false),
    /** Makes the photos that are new. This is slow, so call it outside a transaction. */
    prepare: (reading: AdReading, current: string[] = []) => photosOf(reading, current, true),
  };
}
