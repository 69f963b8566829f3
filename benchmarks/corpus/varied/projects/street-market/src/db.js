const { Pool } = require('pg');

const pool = new Pool();

module.exports = async (text, values) => (await pool.query(text, values)).rows;
