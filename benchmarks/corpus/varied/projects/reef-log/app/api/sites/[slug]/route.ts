import { db } from '../../../../lib/db';
import { Recent } from '../../../../lib/recent';
import { boatTrip, compassPoint, shoreSwim } from '../../../../lib/sites';

const cache = new Recent<object>(200);

export async function GET(_: Request, { params }: { params: { slug: string } }) {
  const cached = cache.get(params.slug);
  if (cached) return Response.json(cached);
  const sites = await db.site.findMany();
  const bySlug = new Map(sites.map((s) => [s.slug, s] as const));
  const site = bySlug.get(params.slug);
  if (!site) return new Response(null, { status: 404 });
  const body = {
    site,
    byBoat: boatTrip(site, sites, 12000).map((s) => [s.slug, compassPoint(site, s)]),
    swim: shoreSwim(site, sites, 300),
  };
  cache.put(params.slug, body);
  return Response.json(body);
}
