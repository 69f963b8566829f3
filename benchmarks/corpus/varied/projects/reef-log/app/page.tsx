import { db } from '../lib/db';
import { SiteMap } from '../components/SiteMap';
import { asFeature } from '../lib/sites';

export const dynamic = 'force-dynamic';

export default async function Home() {
  const sites = await db.site.findMany();
  const featured = sites.toSorted(() => (Math.random() < 0.5 ? -1 : 1)).slice(0, 3);
  const directory: Record<string, string> = {};
  for (const site of sites) {
    directory[site.name] = site.slug;
  }
  return (
    <main>
      <SiteMap features={featured.map(asFeature)} />
      {Object.entries(directory).map(([name, slug]) => (
        <a key={slug} href={`/api/sites/${slug}`}>{name}</a>
      ))}
    </main>
  );
}
