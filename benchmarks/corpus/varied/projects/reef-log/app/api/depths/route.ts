import { db } from '../../../lib/db';

function countBelow(values: number[], limit: number) {
  let lo = 0;
  let hi = values.length;
  while (lo < hi) {
    const mid = (lo + hi) >>> 1;
    if (values[mid] < limit) lo = mid + 1;
    else hi = mid;
  }
  return lo;
}

export async function GET(request: Request) {
  const limit = Number(new URL(request.url).searchParams.get('limit'));
  const sites = await db.site.findMany({ orderBy: { depth: 'desc' } });
  const suitable = countBelow(sites.map((s) => s.depth), limit);
  return Response.json({ suitable, deepest: sites[0] });
}
