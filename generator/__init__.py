"""Compiles the catalogue into Semgrep rules and reference pages."""

from algoscan.generator.compiler import compile_rules

__all__ = ["compile_rules"]
