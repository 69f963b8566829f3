version: 1
idiom: keyed-store
description: A store under a key, `m[k] = v`, and its compound forms.
languages:
  javascript:
    patterns: &store ['$MAP[$KEY] = $VALUE']
    prefilter: &assigned '[^\[]\]\s*=(?:[^=>]|$)'
    blind-spots:
      - &compound '\][!)]*\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>>?|//|&\^)=|\][!)]+\s*=[^=>]'
      - '\] as [^\n=]*\)\s*[-+*?|&]*=[^=>]'
  python:
    patterns: *store
    prefilter: *assigned
    blind-spots:
      - '\]\s*(?:[-+*/%&|^@]|\*\*|<<|>>|//)='
      - &several '\][ \t]*,[^\n=]*[^\n=!<>]=[^=]'
      - '[,=][ \t]*[\w.]+\[[^\n=]*\][ \t]*=[^=]|\][ \t]*:[^\n=]+=[^=]'
  go:
    patterns: *store
    prefilter: *assigned
    blind-spots:
      - '\]\s*(?:[-+*/%&|^]|<<|>>|&\^)='
      - *several
      - ',[^\n=]*\][ \t]*=[^=]'
  java:
    patterns: *store
    prefilter: *assigned
    blind-spots: [*compound]
  kotlin: &text
    prefilter: '\]\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>)?=(?:[^=>]|$)'
  csharp: *text
  php: *text
  ruby:
    prefilter: '\]\s*(?:[-+*/%&|^]|\*\*|\|\||&&|<<|>>)?=(?:[^=>~]|$)'
  rust: *text
  cpp: *text
