import { db } from '../db.js';
import { bandOfRow, rowOfSeat } from '../lib/rows.js';

const FIRST_SEATS = [1, 13, 27, 43, 59, 77, 95, 113];
const BAND_LAST_ROWS = [1, 5, 7];
const BAND_CENTS = [800, 1150, 1400];

export default async function boxOffice(app) {
  app.get('/price/:seatNo', async (request) => {
    const row = rowOfSeat(FIRST_SEATS, Number(request.params.seatNo));
    return { row, cents: BAND_CENTS[bandOfRow(BAND_LAST_ROWS, row)] };
  });

  app.get('/screenings/:id/seats', async (request) => {
    const tickets = await db('tickets').where({ screening_id: request.params.id });
    return Object.fromEntries(tickets.map((ticket) => [ticket.seat, ticket.email]));
  });

  app.post('/screenings/:id/refunds', async (request) => {
    const tickets = await db('tickets').where({ screening_id: request.params.id });
    const owed = new Map(tickets.map(({ email, paid_cents }) => [email, paid_cents]));
    return [...owed].map(([email, cents]) => ({ email, cents }));
  });
}
