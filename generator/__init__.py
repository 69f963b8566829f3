"""Compiles the catalogue into Semgrep rules and reference pages."""

from algoscan.generator.compiler import compile_rules
from algoscan.generator.problems import definition_problems

__all__ = ["compile_rules", "definition_problems"]
