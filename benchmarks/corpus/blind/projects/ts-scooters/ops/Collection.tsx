import L from 'leaflet';
import { useEffect, useRef } from 'react';
import { asTuple, type Position, type Vehicle } from '../shared/position';

export function Collection({ depot, vehicles }: { depot: Position; vehicles: Vehicle[] }) {
  const host = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const map = L.map(host.current!).setView([depot.lat, depot.lng], 13);
    for (const vehicle of vehicles) {
      L.circleMarker(asTuple(vehicle), { radius: 6 }).bindTooltip(vehicle.plate).addTo(map);
    }
    return () => {
      map.remove();
    };
  }, [depot, vehicles]);

  const barWidth = 40 + Math.round(Math.random() * 40);
  return <div ref={host}>{vehicles.length === 0 && <span className="skeleton" style={{ width: `${barWidth}%` }} />}</div>;
}
