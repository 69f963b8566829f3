version: 1
precedents:
  - id: right-on-small-inputs
    classes: [OC-4]
    reason: >-
      Followed step by step on small inputs that cover its edges, the primitive behaves as the
      textbook one does.
    example: A lower bound that moves one bound past the midpoint and the other onto it.
    test: check
  - id: both-tails-kept
    classes: [OC-4]
    reason: After its main loop, a merge goes on with whatever remains of either input.
    example: A merge that ends by appending both `left[i:]` and `right[j:]`.
    test: check
