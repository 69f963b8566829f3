export async function up(knex) {
  await knex.schema.createTable('venues', (t) => {
    t.increments('id');
    t.string('slug').notNullable().unique();
    t.double('latitude').notNullable();
    t.double('longitude').notNullable();
  });
  await knex.schema.createTable('films', (t) => {
    t.increments('id');
    t.string('title').notNullable().index();
    t.integer('year').notNullable();
    t.string('catalogue_no').notNullable().unique();
    t.string('certificate').notNullable();
    t.integer('hire_cents').notNullable();
  });
  await knex.schema.createTable('screenings', (t) => {
    t.increments('id');
    t.integer('film_id').notNullable().references('films.id');
    t.integer('venue_id').notNullable().references('venues.id');
    t.integer('screen').notNullable();
    t.timestamp('starts_at').notNullable();
  });
  await knex.schema.createTable('tickets', (t) => {
    t.increments('id');
    t.integer('screening_id').notNullable().references('screenings.id');
    t.string('seat').notNullable();
    t.string('email').notNullable();
    t.integer('paid_cents').notNullable();
    t.unique(['screening_id', 'seat']);
  });
}

export async function down(knex) {
  for (const table of ['tickets', 'screenings', 'films', 'venues']) await knex.schema.dropTable(table);
}
