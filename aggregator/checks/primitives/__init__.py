"""Hand-rolled searches, sorts, heaps, caches and geometry predicates."""
