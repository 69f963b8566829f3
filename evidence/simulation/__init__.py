"""Works out what a piece of the syntax tree does on small, supposed inputs.

Nothing of the repository is executed. The tree is walked over our own models of numbers, lists
and maps, within a fixed number of steps, and every other call merely yields a symbol.
"""
