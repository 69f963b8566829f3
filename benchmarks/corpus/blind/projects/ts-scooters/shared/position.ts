export interface Position {
  lat: number;
  lng: number;
}

export interface Vehicle extends Position {
  id: number;
  plate: string;
  heading: number;
}

export function asTuple(position: Position): [number, number] {
  return [position.lng, position.lat];
}
