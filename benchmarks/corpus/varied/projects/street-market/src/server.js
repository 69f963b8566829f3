const express = require('express');

const app = express();
app.use(express.json());
app.use('/traders', require('./routes/traders'));
app.use('/pitches', require('./routes/pitches'));
app.listen(process.env.PORT || 3000);
