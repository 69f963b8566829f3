"""The oracles V599 to V607: each is written once, and runs against any language's runner."""
