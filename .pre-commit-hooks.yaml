- id: algoscan
  name: algoscan
  description: Finds code whose input breaks an algorithm's silent contract.
  entry: algoscan scan
  language: python
  # A changed migration can break a file that did not change, so the whole tree is scanned.
  pass_filenames: false
  always_run: true
