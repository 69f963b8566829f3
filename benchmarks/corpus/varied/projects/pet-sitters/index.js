import Koa from 'koa';
import Router from '@koa/router';
import { bodyParser } from '@koa/bodyparser';
import mongoose from 'mongoose';
import * as search from './handlers/search.js';
import * as diary from './handlers/diary.js';
import * as promo from './handlers/promo.js';

const router = new Router()
  .post('/sitters', search.register)
  .get('/sitters/local', search.local)
  .get('/sitters/regional', search.regional)
  .post('/walks/ping', search.ping)
  .get('/sitters/:id/diary', diary.show)
  .get('/sitters/:id/free', diary.free)
  .get('/leads', promo.leads)
  .post('/wheel', promo.wheel)
  .get('/offer', promo.offer);

await mongoose.connect(process.env.MONGO_URL);
new Koa().use(bodyParser()).use(router.routes()).listen(4000);
