'use client';
import { MapContainer, Marker } from 'react-leaflet';
import type { Feature, Point } from 'geojson';

export function SiteMap({ features }: { features: Feature<Point>[] }) {
  if (features.length === 0) return null;
  const [x, y] = features[0].geometry.coordinates;
  return (
    <MapContainer center={[y, x]} zoom={2}>
      {features.map((f, n) => (
        <Marker key={n} position={f.geometry.coordinates as [number, number]} />
      ))}
    </MapContainer>
  );
}
