import * as turf from '@turf/turf';
import type { Site } from '@prisma/client';

export const asFeature = (s: Site) => turf.point([s.lng, s.lat], { name: s.name });

export function boatTrip(from: Site, sites: Site[], rangeMetres: number) {
  return sites.filter((s) => turf.distance(asFeature(from), asFeature(s)) <= rangeMetres);
}

export function shoreSwim(from: Site, sites: Site[], rangeMetres: number) {
  return sites.filter((s) => turf.distance(asFeature(from), asFeature(s), { units: 'meters' }) <= rangeMetres);
}

export function compassPoint(from: Site, to: Site) {
  const names = ['N', 'NE', 'E', 'SE', 'S', 'SW', 'W', 'NW'];
  const bearing = turf.bearing(asFeature(from), asFeature(to));
  return names[Math.round(bearing / 45) % 8];
}
