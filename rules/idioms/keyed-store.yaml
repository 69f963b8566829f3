version: 1
idiom: keyed-store
description: >-
  A store under a key, `m[k] = v`, and its compound forms. A constant key may be left out.
languages:
  javascript:
    patterns: &store ['$MAP[$KEY] = $VALUE']
    prefilter: &assigned '[^\[]\]\s*=(?:[^=>]|$)'
    blind-spots:
      - &compound '\][!)]*\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>>?|//|&\^)=|\][!)]+\s*=[^=>]'
      - '\] as [^\n=]*\)\s*[-+*?|&]*=[^=>]'
  # Most brackets before an `=` in Python hold a type or a constant. A type follows a colon.
  python:
    prefilter: >-
      ^(?:[^\n:\[]*(?:\[[^\n]*)?|[ \t]*(?:for|if|elif|else|while|with)\b[^\n]*|[^\n]*;[^\n]*)\[(?:[^"'\d\]\n][^\n]*|["']\w*[^\w"'\n][^\n]*|["']\w*["'][^\]\n][^\n]*|\d+[^\d\]\n][^\n]*)\][ \t]*(?:[-+*/%&|^@<>]*=[^=]|\\\n)
    blind-spots:
      - '^[ \t]*[\w.]*(?:, *[\w.]+)*\[[^\n=]*\](?:,[^\n=()]*|[ \t]*:[^\n=]+)=[^=]'
      # The end of a key that spans lines.
      - '^[^\n:\[]*\][ \t]*=[^=]|\)\][ \t]*=[^=]'
  go:
    patterns: *store
    prefilter: *assigned
    blind-spots:
      - '\]\s*(?:[-+*/%&|^]|<<|>>|&\^)='
      - '\][ \t]*,[^\n=]*[^\n=!<>]=[^=]'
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
