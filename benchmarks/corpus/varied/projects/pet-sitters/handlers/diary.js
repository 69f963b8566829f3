import { keyBy, sortedIndexOf } from 'lodash-es';
import { Visit } from '../models.js';

export async function show(ctx) {
  const visits = await Visit.find({ sitter: ctx.params.id }).lean();
  ctx.body = {
    days: keyBy(visits, 'day'),
    slots: keyBy(visits, 'startsAt'),
  };
}

export async function free(ctx) {
  const visits = await Visit.find({ sitter: ctx.params.id }).sort('-startsAt').lean();
  const taken = visits.map(({ startsAt }) => startsAt);
  ctx.body = { free: sortedIndexOf(taken, Number(ctx.query.at)) === -1, latest: visits[0] };
}
