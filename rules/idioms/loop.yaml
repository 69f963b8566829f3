version: 1
idiom: loop
description: Any loop statement.
languages:
  javascript:
    patterns: ['while (...) ...', 'for (...) ...', 'do { ... } while (...)']
    prefilter: '\b(?:for|while)\s*(?:await\s*)?(?:\(|/\*)'
    blind-spots: ['\bfor\s+await\b|;\s*while\s*\(']
  python:
    patterns: ["while ...:\n  ...", "for $ITEM in ...:\n  ..."]
    prefilter: '^[ \t]*(?:for|while)\b'
    blind-spots: ['\basync\s+for\b']
  go:
    patterns: ['for ... { ... }']
    prefilter: '(?:^|[{;:])[ \t]*for\b'
  java:
    patterns: ['while (...) ...', 'for (...) ...', 'do { ... } while (...);']
    prefilter: &header '\b(?:for|foreach|while)\s*(?:\(|/\*)'
  kotlin:
    prefilter: '\b(?:for|while|repeat)\s*(?:\(|/\*)'
  csharp:
    prefilter: *header
  php:
    prefilter: '(?i:\b(?:for|foreach|while)\s*(?:\(|/\*))'
  ruby:
    prefilter: '\b(?:while|until|loop)\b|\bfor\s[^\n]*\sin\b|\.(?:each\w*|reverse_each|times|upto|downto|step)\b'
  rust:
    prefilter: '\b(?:while|loop)\b|\bfor\b[^;]*?\bin\b'
  cpp:
    prefilter: *header
  sql:
    prefilter: '(?i:\b(?:loop|while)\b)'
