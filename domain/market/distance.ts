import type { Market, Place } from './market.ts';
import { findPlace } from './places.ts';

export interface Point {
  latitude: number;
  longitude: number;
}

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

function isLocated(place: Place | undefined): place is Place & Point {
  return typeof place?.latitude === 'number' && typeof place.longitude === 'number';
}

/** Undefined for an unknown city, and for one whose coordinates nobody gave. */
export function pointOfCity(market: Market, city: string): Point | undefined {
  const place = findPlace(market, city);
  return isLocated(place) ? place : undefined;
}

/** Nearest first. */
export function placesWithin(market: Market, centre: Point, radiusKm: number): Place[] {
  return market.places
    .filter(isLocated)
    .filter((place) => distanceKm(centre, place) <= radiusKm)
    .sort((a, b) => distanceKm(centre, a) - distanceKm(centre, b));
}
