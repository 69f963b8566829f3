import { db } from '../db.js';

export default async function venues(app) {
  app.get('/map.geojson', async () => {
    const rows = await db('venues').select();
    return {
      type: 'FeatureCollection',
      features: rows.map((venue) => ({
        type: 'Feature',
        properties: { slug: venue.slug },
        geometry: { type: 'Point', coordinates: [venue.latitude, venue.longitude] },
      })),
    };
  });

  app.get('/:slug/link', async (request) => {
    const venue = await db('venues').where({ slug: request.params.slug }).first();
    return { href: `geo:${venue.latitude},${venue.longitude}` };
  });
}
