import { serve } from '@hono/node-server';
import { Hono } from 'hono';
import { fares } from './fares';
import { fleet } from './fleet';
import { rewards } from './rewards';

const app = new Hono().route('/api/fleet', fleet).route('/api/fares', fares).route('/api/rewards', rewards);

serve({ fetch: app.fetch, port: Number(process.env.PORT ?? 4000) });
