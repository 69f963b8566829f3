import Fastify from 'fastify';
import boxOffice from './routes/box-office.js';
import programme from './routes/programme.js';
import promotions from './routes/promotions.js';
import venues from './routes/venues.js';

const app = Fastify({ logger: true });
app.register(boxOffice, { prefix: '/box-office' });
app.register(programme, { prefix: '/programme' });
app.register(promotions, { prefix: '/promotions' });
app.register(venues, { prefix: '/venues' });
await app.listen({ port: Number(process.env.PORT ?? 8080) });
