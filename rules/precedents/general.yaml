version: 1
precedents:
  - id: non-production
    reason: The site lies in an example, a benchmark or a test helper, which users never run.
    example: A shuffle in `examples/cards.js`.
    test: path-matches
    arguments:
      - /example/
      - examples/
      - benches/
      - benchmarks/
      - testutil/
      - testutils/
      - test-utils/
      - test_utils/
      - testhelpers/
  - id: validated-input
    reason: A guard on the path rejects the input that would break the contract.
    example: A handler answers 400 when `west > east`, before it builds the range test.
    test: check
