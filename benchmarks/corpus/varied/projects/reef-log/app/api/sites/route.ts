import { db } from '../../../lib/db';

export async function GET(request: Request) {
  const bbox = new URL(request.url).searchParams.get('bbox') ?? '-180,-90,180,90';
  const [west, south, east, north] = bbox.split(',').map(Number);
  const sites = await db.site.findMany({
    where: { lat: { gte: south, lte: north }, lng: { gte: west, lte: east } },
  });
  return Response.json(sites);
}
