version: 1
table: seeded-picks
description: >-
  Picks and shuffles that take a seed of their own.
columns:
  position:
    description: The position of the seed among the arguments.
    type: integer
  keyword:
    description: The keyword that passes the seed.
    type: string
rows:
  - language: python
    call: .sample
    keyword: random_state
    imports: random_state
    source: https://pandas.pydata.org/docs/reference/api/pandas.DataFrame.sample.html
  - language: php
    call: .inRandomOrder
    position: 0
    source: https://laravel.com/docs/queries#random-ordering
