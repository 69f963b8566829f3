import { sortedIndexBy, sortedIndexOf } from 'lodash-es';
import { db, screeningsAt, screeningsOf } from '../db.js';

const startOf = (screening) => screening.starts_at.getTime();

export default async function programme(app) {
  app.get('/venues/:id/next', async (request) => {
    const screenings = await screeningsAt(request.params.id);
    const at = sortedIndexBy(screenings, { starts_at: new Date() }, startOf);
    return screenings.slice(at, at + 5);
  });

  app.get('/films/:id/next', async (request) => {
    const screenings = await screeningsOf(request.params.id);
    const at = sortedIndexBy(screenings, { starts_at: new Date() }, startOf);
    return screenings.slice(at, at + 5);
  });

  app.get('/certificates', async () => {
    const certificates = await db('films').pluck('certificate');
    return certificates.sort().filter((value, i, all) => value !== all[i - 1]);
  });

  app.get('/years/:year', async (request) => {
    const year = Number(request.params.year);
    const years = await db('films').pluck('year');
    return { showing: sortedIndexOf(years.sort((a, b) => b - a), year) !== -1 };
  });

  app.get('/hire/statement', async () => {
    const films = await db('films').select();
    const fees = {};
    for (const film of films) {
      fees[film.title] = film.hire_cents;
    }
    return { fees, total: Object.values(fees).reduce((sum, cents) => sum + cents, 0) };
  });

  app.get('/hire/catalogue', async () => {
    const films = await db('films').select();
    const fees = {};
    for (const film of films) {
      fees[film.catalogue_no] = film.hire_cents;
    }
    return fees;
  });
}
