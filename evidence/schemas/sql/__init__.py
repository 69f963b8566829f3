"""The statements of SQL that define tables, in the common dialects."""
