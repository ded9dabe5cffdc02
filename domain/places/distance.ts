import { PLACES, type Place } from './places.ts';

export type Point = Pick<Place, 'latitude' | 'longitude'>;

const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;

/** Reads 'latitude,longitude'. */
export function pointOf(text: string): Point | undefined {
  const match = /^(-?\d+(?:\.\d+)?), ?(-?\d+(?:\.\d+)?)$/.exec(text);
  const [latitude, longitude] = [Number(match?.[1]), Number(match?.[2])];
  return Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180
    ? { latitude, longitude }
    : undefined;
}

/** As the crow flies (the haversine formula). */
export function distanceKm(from: Point, to: Point): number {
  const north = Math.sin(((to.latitude - from.latitude) * RADIANS) / 2);
  const east = Math.sin(((to.longitude - from.longitude) * RADIANS) / 2);
  const narrowing = Math.cos(from.latitude * RADIANS) * Math.cos(to.latitude * RADIANS);
  return (
    2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(north ** 2 + narrowing * east ** 2)))
  );
}

/** Nearest first. */
export function placesWithin(centre: Point, radiusKm: number): Place[] {
  return PLACES.filter((place) => distanceKm(centre, place) <= radiusKm).sort(
    (a, b) => distanceKm(centre, a) - distanceKm(centre, b),
  );
}
