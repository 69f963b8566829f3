version: 1
idiom: keyed-store
description: >-
  A store under a key, `m[k] = v`, and its compound forms. A constant key may be left out.
languages:
  # The key may end in anything but a whole number, a symbol or a quoted word that fills the brackets.
  javascript: &text
    prefilter: >-
      (?:[^\w\['"]|\[[A-Za-z_]\w*|[^\[:\w]\w+|[^\[]:\w+|[^\w'"]\w*['"]|[^\[]['"]\w*['"])\](?:[!)]*| as [^\n=]*\))\s*(?:[-+*/%&|^.]|\*\*|\?\?|\|\||&&|<<|>>>?|&\^)?=(?:[^=>~]|$)
  # Most brackets before an `=` in Python hold a type or a constant. A type follows a colon.
  python:
    prefilter: >-
      ^(?:[^\n:\[]*(?:\[[^\n]*)?|[ \t]*(?:for|if|elif|else|while|with)\b[^\n]*|[^\n]*;[^\n]*)\[(?:[^"'\d\]\n][^\n]*|["']\w*[^\w"'\n][^\n]*|["']\w*["'][^\]\n][^\n]*|\d+[^\d\]\n][^\n]*)\][ \t]*(?:[-+*/%&|^@<>]*=[^=]|\\\n)
    blind-spots:
      - '^[ \t]*[\w.]*(?:, *[\w.]+)*\[[^\n=]*\](?:,[^\n=()]*|[ \t]*:[^\n=]+)=[^=]'
      # The end of a key that spans lines.
      - '^[^\n:\[]*\][ \t]*=[^=]|\)\][ \t]*=[^=]'
  go:
    <<: *text
    blind-spots: ['\w\][ \t]*,[\w \t,.\[\]]*=[^=]']
  java: *text
  kotlin: *text
  csharp: *text
  php: *text
  ruby: *text
  rust: *text
  cpp: *text
