import { Schema, model } from 'mongoose';

const sitter = new Schema({
  handle: { type: String, required: true, unique: true },
  position: { type: [Number], index: '2dsphere' },
});

const visit = new Schema({
  sitter: { type: Schema.Types.ObjectId, ref: 'Sitter' },
  pet: String,
  day: String,
  startsAt: Number,
});
visit.index({ sitter: 1, startsAt: 1 }, { unique: true });

export const Sitter = model('Sitter', sitter);
export const Visit = model('Visit', visit);
