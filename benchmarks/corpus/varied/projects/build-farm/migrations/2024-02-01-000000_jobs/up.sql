CREATE TABLE jobs (
  id SERIAL PRIMARY KEY,
  pipeline TEXT NOT NULL,
  step TEXT NOT NULL,
  priority INTEGER NOT NULL,
  seconds INTEGER NOT NULL,
  UNIQUE (pipeline, step)
);
