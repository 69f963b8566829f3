import knex from 'knex';
import config from '../knexfile.js';

export const db = knex(config);

export function screeningsAt(venueId) {
  return db('screenings').where({ venue_id: venueId }).orderBy(['screen', 'starts_at']);
}

export function screeningsOf(filmId) {
  return db('screenings').where({ film_id: filmId }).orderBy('starts_at');
}

export async function holders(screeningId) {
  return db('tickets').where({ screening_id: screeningId }).distinct().pluck('email');
}
