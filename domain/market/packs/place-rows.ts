import { namesOf } from '../../text/names.ts';
import type { District, Place } from '../market.ts';
import { slugOf } from '../new-id.ts';

/** The id is the French name in plain letters. */
export type PlaceRow = [names: string, latitude: number, longitude: number, aliases?: string];

/** By city id, one district a line: its names, then any aliases after a semicolon. */
export type DistrictLines = Record<string, string>;

function districtOf(cityId: string, line: string): District {
  const [text = '', aliases] = line.trim().split(';');
  const names = namesOf(text);
  const id = `${cityId}-${slugOf(names)}`;
  return { id, names, aliases: aliases?.split(',') ?? [], formerIds: [] };
}

export function placesOf(rows: PlaceRow[], districtLines: DistrictLines): Place[] {
  return rows.map(([text, latitude, longitude, aliases]) => {
    const names = namesOf(text);
    const id = slugOf(names);
    const lines = districtLines[id]?.trim().split('\n') ?? [];
    const districts = lines.map((line) => districtOf(id, line));
    const others = { aliases: aliases?.split(',') ?? [], formerIds: [] };
    return { id, names, latitude, longitude, ...others, districts };
  });
}
