{"rules": [
  {"id": "algoscan.oc-2.two-passes.second-sort-unstable-python",
   "metadata": {"notice": "Written by `algoscan generate` from the definitions in rules/. Do not edit.",
    "category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "message": "OC-2: This sort does not keep the earlier order of `$XS` among elements that tie on `$ORDER`, so ties come out in an arbitrary order once the input is long. Fix: Pass `kind=\"stable\"`, or sort by all the keys in one call.",
   "severity": "WARNING",
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())[\\w.!]*[( ]|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b))(?:.*\\n){0,24}.*\\W(?:\\b(?:sort|argsort|argpartition|sort_values|sort_index)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "numpy. ... .sort($XS, ..., order=$ORDER, ...)"},
          {"patterns": [
            {"pattern-either": [{"pattern": "$XS.$METHOD_1($ORDER, ...)"}, {"pattern": "$XS.$METHOD_1(..., by=$ORDER, ...)"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_values)$"}}]}]},
        {"metavariable-regex": {"metavariable": "$XS", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [
            {"pattern": "numpy. ... .sort($XS, ..., order=$ORDER, ...)"},
            {"patterns": [
              {"pattern-either": [{"pattern": "$XS.$METHOD_2($ORDER, ...)"}, {"pattern": "$XS.$METHOD_2(..., by=$ORDER, ...)"}]},
              {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:sort_values)$"}}]}]},
          {"pattern-inside": "$XS = $EARLIER\n...\n"},
          {"metavariable-regex": {"metavariable": "$EARLIER", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}}]},
        {"metavariable-comparison": {"comparison": "not (str($ORDER) in str($EARLIER))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "numpy. ... .sort($XS, ..., order=$ORDER, ...)"},
          {"patterns": [
            {"pattern-either": [{"pattern": "$XS.$METHOD_3($ORDER, ...)"}, {"pattern": "$XS.$METHOD_3(..., by=$ORDER, ...)"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:sort_values)$"}}]}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:ORDER BY [\\w.]*(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))(?![^(\\n]*\\) [A-Z,)]|[^(\\n]*\\),)|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b.*(?:keep|stay|earl)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:\\b(?:sort|argsort|argpartition|sort_values|sort_index)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s).*(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)"}}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [
            {"pattern": "numpy. ... .sort($XS, ..., order=$ORDER, ...)"},
            {"patterns": [
              {"pattern-either": [{"pattern": "$XS.$METHOD_4($ORDER, ...)"}, {"pattern": "$XS.$METHOD_4(..., by=$ORDER, ...)"}]},
              {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:sort_values)$"}}]}]},
          {"pattern-regex": "^([ \\t]*)[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*\\n(?:[ \\t]*(?://.*)?\\n)*\\1[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*"},
          {"pattern-inside": {"patterns": [
             {"pattern": "$XS.$METHOD_5(..., key=$EARLIER, ...)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:sort)$"}}]}}]},
        {"metavariable-comparison": {"comparison": "str($EARLIER) != str($ORDER)"}}]}]}]},
  {"id": "algoscan.oc-2.two-passes.second-sort-unstable-go",
   "message": "OC-2: This sort does not keep the earlier order of `$XS` among elements that tie on `$ORDER`, so ties come out in an arbitrary order once the input is long. Fix: Use `sort.SliceStable` or `slices.SortStableFunc`, or end the comparison with a unique key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "fix-regex": {"regex": "^(sort\\.Slice|slices\\.Sort)(\\(|Func\\()", "replacement": "\\1Stable\\2", "count": 1},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())[\\w.!]*[( ]|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b))(?:.*\\n){0,24}.*\\W(?:\\b(?:Slice|Sort|SortFunc|SortedFunc)\\b)))(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1($XS, $ORDER, ...)"}, {"pattern": "$CALLEE_1{$XS, $ORDER, ...}"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Slice|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortFunc|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortedFunc)(?:<.*>)?$"}}]},
        {"metavariable-regex": {"metavariable": "$XS", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}}]},
      {"patterns": [
        {"patterns": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_2($XS, $ORDER, ...)"}, {"pattern": "$CALLEE_2{$XS, $ORDER, ...}"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Slice|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortFunc|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortedFunc)(?:<.*>)?$"}}]},
          {"pattern-inside": "$XS = $EARLIER\n...\n"},
          {"metavariable-regex": {"metavariable": "$EARLIER", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}}]},
        {"metavariable-comparison": {"comparison": "not (str($ORDER) in str($EARLIER))"}}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_3($XS, $ORDER, ...)"}, {"pattern": "$CALLEE_3{$XS, $ORDER, ...}"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Slice|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortFunc|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortedFunc)(?:<.*>)?$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:ORDER BY [\\w.]*(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))(?![^(\\n]*\\) [A-Z,)]|[^(\\n]*\\),)|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b.*(?:keep|stay|earl)))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:\\b(?:Slice|Sort|SortFunc|SortedFunc)\\b)))(?:.*+\\n(?!(?:func )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s).*(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)"}}]},
      {"patterns": [
        {"patterns": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_4($XS, $ORDER, ...)"}, {"pattern": "$CALLEE_4{$XS, $ORDER, ...}"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Slice|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortFunc|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortedFunc)(?:<.*>)?$"}}]},
          {"pattern-regex": "^([ \\t]*)[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*\\n(?:[ \\t]*(?://.*)?\\n)*\\1[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*"},
          {"pattern-inside": {"patterns": [
             {"pattern-either": [
               {"pattern": "$CALLEE_5($XS, $EARLIER, ...)\n...\n"},
               {"pattern": "$CALLEE_5{$XS, $EARLIER, ...}\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Slice|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SliceStable|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortFunc|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortStableFunc)(?:<.*>)?$"}}]}}]},
        {"metavariable-comparison": {"comparison": "str($EARLIER) != str($ORDER)"}}]}]}]},
  {"id": "algoscan.oc-2.two-passes.second-sort-unstable-csharp",
   "message": "OC-2: This sort does not keep the earlier order of `$XS` among elements that tie on `$ORDER`, so ties come out in an arbitrary order once the input is long. Fix: Use `OrderBy` and `ThenBy`, or end the comparison with a unique key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())[\\w.!]*[( ]|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b))(?:.*\\n){0,24}.*\\W(?:\\b(?:Sort)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))"}},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$XS", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_1($XS, $_, $_, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_1($XS, $_, $_, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_1($XS, $_, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_1($XS, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_1($XS, $ORDER, ...)"},
              {"pattern": "new $CALLEE_1($XS, $ORDER, ...)"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Sort)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_1($XS, $_, $_, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_1($XS, $_, $_, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_1($XS, $_, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_1($XS, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_1($XS, $ORDER, ...)"},
              {"pattern": "new $CALLEE_1($XS, $ORDER, ...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Sort)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_1(..., $ORDER)"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Sort)$"}}]}]}]},
      {"patterns": [
        {"patterns": [
          {"pattern-inside": {"pattern-either": [{"pattern": "$XS = $EARLIER;\n...\n"}, {"pattern": "var $XS = $EARLIER;\n...\n"}]}},
          {"metavariable-regex": {"metavariable": "$EARLIER", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}},
          {"pattern-either": [
            {"patterns": [
              {"pattern-either": [
                {"pattern": "$CALLEE_2($XS, $_, $_, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_2($XS, $_, $_, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_2($XS, $_, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_2($XS, $_, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_2($XS, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_2($XS, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_2($XS, $ORDER, ...)"},
                {"pattern": "new $CALLEE_2($XS, $ORDER, ...)"}]},
              {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Sort)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern-either": [
                {"pattern": "$CALLEE_2($XS, $_, $_, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_2($XS, $_, $_, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_2($XS, $_, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_2($XS, $_, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_2($XS, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_2($XS, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_2($XS, $ORDER, ...)"},
                {"pattern": "new $CALLEE_2($XS, $ORDER, ...)"}]},
              {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
              {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Sort)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$XS.$METHOD_2(..., $ORDER)"},
              {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Sort)$"}}]}]}]},
        {"metavariable-comparison": {"comparison": "not (str($ORDER) in str($EARLIER))"}}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:ORDER BY [\\w.]*(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))(?![^(\\n]*\\) [A-Z,)]|[^(\\n]*\\),)|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b.*(?:keep|stay|earl)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:\\b(?:Sort)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s).*(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_3($XS, $_, $_, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_3($XS, $_, $_, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_3($XS, $_, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_3($XS, $_, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_3($XS, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_3($XS, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_3($XS, $ORDER, ...)"},
              {"pattern": "new $CALLEE_3($XS, $ORDER, ...)"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Sort)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_3($XS, $_, $_, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_3($XS, $_, $_, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_3($XS, $_, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_3($XS, $_, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_3($XS, $_, $ORDER, ...)"},
              {"pattern": "new $CALLEE_3($XS, $_, $ORDER, ...)"},
              {"pattern": "$CALLEE_3($XS, $ORDER, ...)"},
              {"pattern": "new $CALLEE_3($XS, $ORDER, ...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Sort)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_3(..., $ORDER)"},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:Sort)$"}}]}]}]},
      {"patterns": [
        {"patterns": [
          {"pattern-regex": "^([ \\t]*)[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*\\n(?:[ \\t]*(?://.*)?\\n)*\\1[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*"},
          {"pattern-inside": {"pattern-either": [
             {"patterns": [
               {"pattern-either": [
                 {"pattern": "$CALLEE_5($XS, $_, $_, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "new $CALLEE_5($XS, $_, $_, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "$CALLEE_5($XS, $_, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "new $CALLEE_5($XS, $_, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "$CALLEE_5($XS, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "new $CALLEE_5($XS, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "$CALLEE_5($XS, $EARLIER, ...);\n...\n"},
                 {"pattern": "new $CALLEE_5($XS, $EARLIER, ...);\n...\n"}]},
               {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Sort)(?:<.*>)?$"}}]},
             {"patterns": [
               {"pattern-either": [
                 {"pattern": "$CALLEE_5($XS, $_, $_, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "new $CALLEE_5($XS, $_, $_, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "$CALLEE_5($XS, $_, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "new $CALLEE_5($XS, $_, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "$CALLEE_5($XS, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "new $CALLEE_5($XS, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "$CALLEE_5($XS, $EARLIER, ...);\n...\n"},
                 {"pattern": "new $CALLEE_5($XS, $EARLIER, ...);\n...\n"}]},
               {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
               {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:Sort)(?:<.*>)?$"}}]},
             {"patterns": [
               {"pattern": "$XS.$METHOD_5(..., $EARLIER);\n...\n"},
               {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:Sort)$"}}]}]}},
          {"pattern-either": [
            {"patterns": [
              {"pattern-either": [
                {"pattern": "$CALLEE_4($XS, $_, $_, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_4($XS, $_, $_, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_4($XS, $_, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_4($XS, $_, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_4($XS, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_4($XS, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_4($XS, $ORDER, ...)"},
                {"pattern": "new $CALLEE_4($XS, $ORDER, ...)"}]},
              {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Sort)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern-either": [
                {"pattern": "$CALLEE_4($XS, $_, $_, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_4($XS, $_, $_, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_4($XS, $_, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_4($XS, $_, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_4($XS, $_, $ORDER, ...)"},
                {"pattern": "new $CALLEE_4($XS, $_, $ORDER, ...)"},
                {"pattern": "$CALLEE_4($XS, $ORDER, ...)"},
                {"pattern": "new $CALLEE_4($XS, $ORDER, ...)"}]},
              {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
              {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:Sort)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$XS.$METHOD_4(..., $ORDER)"},
              {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:Sort)$"}}]}]}]},
        {"metavariable-comparison": {"comparison": "str($EARLIER) != str($ORDER)"}}]}]}]},
  {"id": "algoscan.oc-2.two-passes.second-sort-unstable-ruby",
   "message": "OC-2: This sort does not keep the earlier order of `$XS` among elements that tie on `$ORDER`, so ties come out in an arbitrary order once the input is long. Fix: Use `sort_by.with_index { |item, i| [key, i] }`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())[\\w.!]*[( ]|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b))(?:.*\\n){0,24}.*\\W(?:\\b(?:sort|sort!|sort_by|sort_by!|min_by|max_by)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$XS.$METHOD_1($ORDER, ...)"}, {"pattern": "$XS.$METHOD_1 { |...| $ORDER }"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_by|sort_by!)$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_1($_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:min_by|max_by)$"}}]},
          {"patterns": [
            {"pattern-either": [{"pattern": "$XS.$METHOD_1($ORDER, ...)"}, {"pattern": "$XS.$METHOD_1 { |...| $ORDER }"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort|sort!)$"}}]}]},
        {"metavariable-regex": {"metavariable": "$XS", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [
            {"patterns": [
              {"pattern-either": [{"pattern": "$XS.$METHOD_2($ORDER, ...)"}, {"pattern": "$XS.$METHOD_2 { |...| $ORDER }"}]},
              {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:sort_by|sort_by!)$"}}]},
            {"patterns": [
              {"pattern": "$XS.$METHOD_2($_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:min_by|max_by)$"}}]},
            {"patterns": [
              {"pattern-either": [{"pattern": "$XS.$METHOD_2($ORDER, ...)"}, {"pattern": "$XS.$METHOD_2 { |...| $ORDER }"}]},
              {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:sort|sort!)$"}}]}]},
          {"pattern-inside": "$XS = $EARLIER\n...\n"},
          {"metavariable-regex": {"metavariable": "$EARLIER", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}}]},
        {"metavariable-comparison": {"comparison": "not (str($ORDER) in str($EARLIER))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$XS.$METHOD_3($ORDER, ...)"}, {"pattern": "$XS.$METHOD_3 { |...| $ORDER }"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:sort_by|sort_by!)$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_3($_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:min_by|max_by)$"}}]},
          {"patterns": [
            {"pattern-either": [{"pattern": "$XS.$METHOD_3($ORDER, ...)"}, {"pattern": "$XS.$METHOD_3 { |...| $ORDER }"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:sort|sort!)$"}}]}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:ORDER BY [\\w.]*(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))(?![^(\\n]*\\) [A-Z,)]|[^(\\n]*\\),)|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b.*(?:keep|stay|earl)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:\\b(?:sort|sort!|sort_by|sort_by!|min_by|max_by)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s).*(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)"}}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [
            {"patterns": [
              {"pattern-either": [{"pattern": "$XS.$METHOD_4($ORDER, ...)"}, {"pattern": "$XS.$METHOD_4 { |...| $ORDER }"}]},
              {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:sort_by|sort_by!)$"}}]},
            {"patterns": [
              {"pattern": "$XS.$METHOD_4($_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:min_by|max_by)$"}}]},
            {"patterns": [
              {"pattern-either": [{"pattern": "$XS.$METHOD_4($ORDER, ...)"}, {"pattern": "$XS.$METHOD_4 { |...| $ORDER }"}]},
              {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:sort|sort!)$"}}]}]},
          {"pattern-regex": "^([ \\t]*)[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*\\n(?:[ \\t]*(?://.*)?\\n)*\\1[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*"},
          {"pattern-inside": {"pattern-either": [
             {"patterns": [
               {"pattern-either": [
                 {"pattern": "$XS.$METHOD_5($EARLIER, ...)\n...\n"},
                 {"pattern": "$XS.$METHOD_5 { |...| $EARLIER }\n...\n"}]},
               {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:sort_by!)$"}}]},
             {"patterns": [
               {"pattern-either": [
                 {"pattern": "$XS.$METHOD_5($EARLIER, ...)\n...\n"},
                 {"pattern": "$XS.$METHOD_5 { |...| $EARLIER }\n...\n"}]},
               {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:sort!)$"}}]}]}}]},
        {"metavariable-comparison": {"comparison": "str($EARLIER) != str($ORDER)"}}]}]}]},
  {"id": "algoscan.oc-2.two-passes.second-sort-unstable-rust",
   "message": "OC-2: This sort does not keep the earlier order of `$XS` among elements that tie on `$ORDER`, so ties come out in an arbitrary order once the input is long. Fix: Use `sort_by` or `sort_by_key`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "fix-regex": {"regex": "sort_unstable_by", "replacement": "sort_by", "count": 1},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())[\\w.!]*[( ]|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b))(?:.*\\n){0,24}.*\\W(?:\\b(?:sort_unstable|sort_unstable_by|sort_unstable_by_key|select_nth_unstable_by|select_nth_unstable_by_key|par_sort_unstable|par_sort_unstable_by|par_sort_unstable_by_key|into_sorted_vec|sorted_unstable|sorted_unstable_by|sorted_unstable_by_key|k_smallest_by_key|k_largest_by_key)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$XS.$METHOD_1($ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_unstable_by_key|par_sort_unstable_by_key|sorted_unstable_by_key)$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_1($_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:select_nth_unstable_by_key|k_smallest_by_key|k_largest_by_key)$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_1($ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_unstable|sort_unstable_by|par_sort_unstable|par_sort_unstable_by|sorted_unstable|sorted_unstable_by)$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_1($_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:select_nth_unstable_by)$"}}]}]},
        {"metavariable-regex": {"metavariable": "$XS", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [
            {"patterns": [
              {"pattern": "$XS.$METHOD_2($ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:sort_unstable_by_key|par_sort_unstable_by_key|sorted_unstable_by_key)$"}}]},
            {"patterns": [
              {"pattern": "$XS.$METHOD_2($_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:select_nth_unstable_by_key|k_smallest_by_key|k_largest_by_key)$"}}]},
            {"patterns": [
              {"pattern": "$XS.$METHOD_2($ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:sort_unstable|sort_unstable_by|par_sort_unstable|par_sort_unstable_by|sorted_unstable|sorted_unstable_by)$"}}]},
            {"patterns": [
              {"pattern": "$XS.$METHOD_2($_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:select_nth_unstable_by)$"}}]}]},
          {"pattern-inside": "let $XS = $EARLIER;\n...\n"},
          {"metavariable-regex": {"metavariable": "$EARLIER", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}}]},
        {"metavariable-comparison": {"comparison": "not (str($ORDER) in str($EARLIER))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$XS.$METHOD_3($ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:sort_unstable_by_key|par_sort_unstable_by_key|sorted_unstable_by_key)$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_3($_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:select_nth_unstable_by_key|k_smallest_by_key|k_largest_by_key)$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_3($ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:sort_unstable|sort_unstable_by|par_sort_unstable|par_sort_unstable_by|sorted_unstable|sorted_unstable_by)$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_3($_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:select_nth_unstable_by)$"}}]}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:ORDER BY [\\w.]*(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))(?![^(\\n]*\\) [A-Z,)]|[^(\\n]*\\),)|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b.*(?:keep|stay|earl)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:\\b(?:sort_unstable|sort_unstable_by|sort_unstable_by_key|select_nth_unstable_by|select_nth_unstable_by_key|par_sort_unstable|par_sort_unstable_by|par_sort_unstable_by_key|into_sorted_vec|sorted_unstable|sorted_unstable_by|sorted_unstable_by_key|k_smallest_by_key|k_largest_by_key)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s).*(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)"}}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [
            {"patterns": [
              {"pattern": "$XS.$METHOD_4($ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:sort_unstable_by_key|par_sort_unstable_by_key|sorted_unstable_by_key)$"}}]},
            {"patterns": [
              {"pattern": "$XS.$METHOD_4($_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:select_nth_unstable_by_key|k_smallest_by_key|k_largest_by_key)$"}}]},
            {"patterns": [
              {"pattern": "$XS.$METHOD_4($ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:sort_unstable|sort_unstable_by|par_sort_unstable|par_sort_unstable_by|sorted_unstable|sorted_unstable_by)$"}}]},
            {"patterns": [
              {"pattern": "$XS.$METHOD_4($_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:select_nth_unstable_by)$"}}]}]},
          {"pattern-regex": "^([ \\t]*)[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*\\n(?:[ \\t]*(?://.*)?\\n)*\\1[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*"},
          {"pattern-inside": {"pattern-either": [
             {"patterns": [
               {"pattern": "$XS.$METHOD_5($EARLIER, ...);\n...\n"},
               {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:sort_by_key|sort_by_cached_key|par_sort_by_key|sort_unstable_by_key|par_sort_unstable_by_key)$"}}]},
             {"patterns": [
               {"pattern": "$XS.$METHOD_5($_, $EARLIER, ...);\n...\n"},
               {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:select_nth_unstable_by_key)$"}}]},
             {"patterns": [
               {"pattern": "$XS.$METHOD_5($EARLIER, ...);\n...\n"},
               {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:sort|sort_by|par_sort|par_sort_by|sort_unstable|sort_unstable_by|par_sort_unstable|par_sort_unstable_by)$"}}]},
             {"patterns": [
               {"pattern": "$XS.$METHOD_5($_, $EARLIER, ...);\n...\n"},
               {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:select_nth_unstable_by)$"}}]}]}}]},
        {"metavariable-comparison": {"comparison": "str($EARLIER) != str($ORDER)"}}]}]}]},
  {"id": "algoscan.oc-2.two-passes.second-sort-unstable-cpp",
   "message": "OC-2: This sort does not keep the earlier order of `$XS` among elements that tie on `$ORDER`, so ties come out in an arbitrary order once the input is long. Fix: Use `std::stable_sort`, or end the comparison with a unique key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "fix-regex": {"regex": "^((?:\\w+::)*)sort\\(", "replacement": "\\1stable_sort(", "count": 1},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())[\\w.!]*[( ]|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b))(?:.*\\n){0,24}.*\\W(?:\\b(?:sort|c_sort|partial_sort|nth_element|qsort)\\b)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))"}},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$XS", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"}, {"pattern": "$CALLEE_1($XS, $ORDER, ...)"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_sort)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"}, {"pattern": "$CALLEE_1($XS, $ORDER, ...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges|absl))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sort|c_sort)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:partial_sort|nth_element)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sort|partial_sort|nth_element)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|partial_sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|nth_element|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*qsort|qsort)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:partial_sort|nth_element|qsort)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"patterns": [
          {"pattern-inside": "$XS = $EARLIER;\n...\n"},
          {"metavariable-regex": {"metavariable": "$EARLIER", "regex": "(?:(?s)(?!.*(?:\\bdo\\b|\\.(?i:first|last|take|limit|head|tail|group\\w*)\\b|sort_index)).*\\b(?i:sort\\w*|order(?:_?by\\w*)?|oldest|latest)(?:\\(| \\{))|.*(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))"}},
          {"pattern-either": [
            {"patterns": [
              {"pattern-either": [{"pattern": "$CALLEE_2($XS, $_, $ORDER, ...)"}, {"pattern": "$CALLEE_2($XS, $ORDER, ...)"}]},
              {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_sort)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern-either": [{"pattern": "$CALLEE_2($XS, $_, $ORDER, ...)"}, {"pattern": "$CALLEE_2($XS, $ORDER, ...)"}]},
              {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges|absl))))[\\s\\S]*"}},
              {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:sort|c_sort)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_2($XS, $_, $_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_2($XS, $_, $_, $ORDER, ...)"},
              {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges))))[\\s\\S]*"}},
              {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:partial_sort|nth_element)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_2($XS, $_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_2($XS, $_, $ORDER, ...)"},
              {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
              {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:sort|partial_sort|nth_element)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_2($XS, $_, $_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|partial_sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|nth_element|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*qsort|qsort)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_2($XS, $_, $_, $ORDER, ...)"},
              {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
              {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:partial_sort|nth_element|qsort)(?:<.*>)?$"}}]}]}]},
        {"metavariable-comparison": {"comparison": "not (str($ORDER) in str($EARLIER))"}}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:ORDER BY [\\w.]*(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))(?![^(\\n]*\\) [A-Z,)]|[^(\\n]*\\),)|(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:\\bties?\\b.*(?:keep|stay|earl)))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:\\b(?:sort|c_sort|partial_sort|nth_element|qsort)\\b)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s).*(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_3($XS, $_, $ORDER, ...)"}, {"pattern": "$CALLEE_3($XS, $ORDER, ...)"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_sort)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_3($XS, $_, $ORDER, ...)"}, {"pattern": "$CALLEE_3($XS, $ORDER, ...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges|absl))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:sort|c_sort)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($XS, $_, $_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($XS, $_, $_, $ORDER, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:partial_sort|nth_element)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($XS, $_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($XS, $_, $ORDER, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:sort|partial_sort|nth_element)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($XS, $_, $_, $ORDER, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|partial_sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|nth_element|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*qsort|qsort)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($XS, $_, $_, $ORDER, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:partial_sort|nth_element|qsort)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"patterns": [
          {"pattern-regex": "^([ \\t]*)[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*\\n(?:[ \\t]*(?://.*)?\\n)*\\1[\\w.:]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:\\n\\1[ \\t}].*)*"},
          {"pattern-inside": {"pattern-either": [
             {"patterns": [
               {"pattern-either": [
                 {"pattern": "$CALLEE_5($XS, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "$CALLEE_5($XS, $EARLIER, ...);\n...\n"}]},
               {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*stable_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*stable_sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_stable_sort)(?:<.*>)?$"}}]},
             {"patterns": [
               {"pattern-either": [
                 {"pattern": "$CALLEE_5($XS, $_, $EARLIER, ...);\n...\n"},
                 {"pattern": "$CALLEE_5($XS, $EARLIER, ...);\n...\n"}]},
               {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges|absl))))[\\s\\S]*"}},
               {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:sort|c_sort|stable_sort|c_stable_sort)(?:<.*>)?$"}}]},
             {"patterns": [
               {"pattern": "$CALLEE_5($XS, $_, $_, $EARLIER, ...);\n...\n"},
               {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
             {"patterns": [
               {"pattern": "$CALLEE_5($XS, $_, $_, $EARLIER, ...);\n...\n"},
               {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges))))[\\s\\S]*"}},
               {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:partial_sort|nth_element)(?:<.*>)?$"}}]},
             {"patterns": [
               {"pattern": "$CALLEE_5($XS, $_, $EARLIER, ...);\n...\n"},
               {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*stable_sort|stable_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
             {"patterns": [
               {"pattern": "$CALLEE_5($XS, $_, $EARLIER, ...);\n...\n"},
               {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
               {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:sort|stable_sort|partial_sort|nth_element)(?:<.*>)?$"}}]},
             {"patterns": [
               {"pattern": "$CALLEE_5($XS, $_, $_, $EARLIER, ...);\n...\n"},
               {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|partial_sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|nth_element|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*qsort|qsort)(?:<.*>)?$"}}]},
             {"patterns": [
               {"pattern": "$CALLEE_5($XS, $_, $_, $EARLIER, ...);\n...\n"},
               {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
               {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:partial_sort|nth_element|qsort)(?:<.*>)?$"}}]},
             {"patterns": [
               {"pattern": "$XS.$METHOD_5($EARLIER, ...);\n...\n"},
               {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:sort)$"}}]}]}},
          {"pattern-either": [
            {"patterns": [
              {"pattern-either": [{"pattern": "$CALLEE_4($XS, $_, $ORDER, ...)"}, {"pattern": "$CALLEE_4($XS, $ORDER, ...)"}]},
              {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_sort)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern-either": [{"pattern": "$CALLEE_4($XS, $_, $ORDER, ...)"}, {"pattern": "$CALLEE_4($XS, $ORDER, ...)"}]},
              {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges|absl))))[\\s\\S]*"}},
              {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:sort|c_sort)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_4($XS, $_, $_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_4($XS, $_, $_, $ORDER, ...)"},
              {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges))))[\\s\\S]*"}},
              {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:partial_sort|nth_element)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_4($XS, $_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_4($XS, $_, $ORDER, ...)"},
              {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
              {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:sort|partial_sort|nth_element)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_4($XS, $_, $_, $ORDER, ...)"},
              {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|partial_sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|nth_element|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*qsort|qsort)(?:<.*>)?$"}}]},
            {"patterns": [
              {"pattern": "$CALLEE_4($XS, $_, $_, $ORDER, ...)"},
              {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
              {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:partial_sort|nth_element|qsort)(?:<.*>)?$"}}]}]}]},
        {"metavariable-comparison": {"comparison": "str($EARLIER) != str($ORDER)"}}]}]}]},
  {"id": "algoscan.oc-2.two-passes.ranked-after-ordering-python",
   "message": "OC-2: The default `argsort` does not keep the earlier order among ties in `$VALUES`, so who makes the cut is arbitrary once the input is long. Fix: Pass `kind=\"stable\"`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "fix-regex": {"regex": "argsort\\((.+)\\)$", "replacement": "argsort(\\1, kind=\"stable\")", "count": 1},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-either": [{"pattern": "numpy.argsort($VALUES)"}, {"pattern": "$VALUES.argsort()"}]},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:order_by|sorted|sort_values)\\((?:.*\\n){1,3}?.*argsort\\(.*\\n?.*\\[:))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}}]},
  {"id": "algoscan.oc-2.unstable-ties.first-of-ties-python",
   "message": "OC-2: The sort shuffles rows that tie on `$KEY`, so which of them is kept is arbitrary once the input is long. Fix: Pass `kind=\"stable\"`, or sort by all the keys in one call.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "pattern-either": [
    {"pattern": "$_.sort_values($KEY).drop_duplicates($KEY, ...)"},
    {"pattern": "$_.sort_values($KEY).drop_duplicates(subset=$KEY, ...)"},
    {"pattern": "$_.sort_values(by=$KEY).drop_duplicates(subset=$KEY, ...)"},
    {"pattern": "$_.sort_values($KEY).groupby($KEY, ...).first()"},
    {"pattern": "$_.sort_values($KEY).groupby($KEY, ...).last()"}]},
  {"id": "algoscan.oc-2.unstable-ties.first-of-ties-rust",
   "message": "OC-2: The sort shuffles rows that tie on `$KEY`, so which of them is kept is arbitrary once the input is long. Fix: Use `sort_by` or `sort_by_key`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"patterns": [
      {"pattern-either": [
        {"pattern": "$XS.dedup_by_key(|$_| $_.$KEY)"},
        {"pattern": "$XS.dedup_by(|$_, $_| $_.$KEY == $_.$KEY)"}]},
      {"pattern-inside": {"pattern-either": [
         {"patterns": [
           {"pattern": "$XS.$METHOD_1($ORDER, ...);\n...\n"},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_unstable_by_key|par_sort_unstable_by_key|sorted_unstable_by_key)$"}}]},
         {"patterns": [
           {"pattern": "$XS.$METHOD_1($_, $ORDER, ...);\n...\n"},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:select_nth_unstable_by_key|k_smallest_by_key|k_largest_by_key)$"}}]},
         {"patterns": [
           {"pattern": "$XS.$METHOD_1($ORDER, ...);\n...\n"},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_unstable|sort_unstable_by|par_sort_unstable|par_sort_unstable_by|sorted_unstable|sorted_unstable_by)$"}}]},
         {"patterns": [
           {"pattern": "$XS.$METHOD_1($_, $ORDER, ...);\n...\n"},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:select_nth_unstable_by)$"}}]}]}},
      {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))"}}]},
    {"metavariable-comparison": {"comparison": "str($KEY) in str($ORDER)"}}]},
  {"id": "algoscan.oc-2.unstable-ties.unstable-pages-go",
   "message": "OC-2: Elements that tie on `$ORDER` come out in an arbitrary order, so they repeat or vanish between pages. Fix: End the comparison with a unique key, such as the id.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"patterns": [
      {"pattern-either": [{"pattern": "$CALLEE_1($XS, $ORDER, ...)"}, {"pattern": "$CALLEE_1{$XS, $ORDER, ...}"}]},
      {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Slice|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortFunc|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortedFunc)(?:<.*>)?$"}}]},
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:Slice|Sort|SortFunc|SortedFunc)\\b)(?:(?:.*+\\n(?!(?:func ))){0,6}?(?!.*algoscan\\.).*?)(?i:\\b(?:offset|page\\w*)\\b.*[\\]:)]|\\.skip\\(|\\.drop\\()|(?i:\"(?:offset|page)\")(?:(?:.*+\\n(?!(?:func ))){0,6}?(?!.*algoscan\\.).*?)(?:\\b(?:Slice|Sort|SortFunc|SortedFunc)\\b)(?:(?:.*+\\n(?!(?:func ))){0,6}?(?!.*algoscan\\.).*?)\\[\\w+ ?:))(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?=(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))).*(?:(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)|(?i:day|date|On\\b|status|rank|tier|level|category|city|country|region|type|kind|year|grade|band)|[a-z](?:ID|Id|_id)\\b)"}}]},
  {"id": "algoscan.oc-2.unstable-ties.unstable-pages-csharp",
   "message": "OC-2: Elements that tie on `$ORDER` come out in an arbitrary order, so they repeat or vanish between pages. Fix: End the comparison with a unique key, such as the id.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:Sort)\\b)(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,6}?(?!.*algoscan\\.).*?)(?i:\\b(?:offset|page\\w*)\\b.*[\\]:)]|\\.skip\\(|\\.drop\\()|(?i:\"(?:offset|page)\")(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,6}?(?!.*algoscan\\.).*?)(?:\\b(?:Sort)\\b)(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,6}?(?!.*algoscan\\.).*?)\\[\\w+ ?:))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?=(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))).*(?:(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)|(?i:day|date|On\\b|status|rank|tier|level|category|city|country|region|type|kind|year|grade|band)|[a-z](?:ID|Id|_id)\\b)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$CALLEE_1($XS, $_, $_, $_, $ORDER, ...)"},
          {"pattern": "new $CALLEE_1($XS, $_, $_, $_, $ORDER, ...)"},
          {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
          {"pattern": "new $CALLEE_1($XS, $_, $_, $ORDER, ...)"},
          {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"},
          {"pattern": "new $CALLEE_1($XS, $_, $ORDER, ...)"},
          {"pattern": "$CALLEE_1($XS, $ORDER, ...)"},
          {"pattern": "new $CALLEE_1($XS, $ORDER, ...)"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Sort)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$CALLEE_1($XS, $_, $_, $_, $ORDER, ...)"},
          {"pattern": "new $CALLEE_1($XS, $_, $_, $_, $ORDER, ...)"},
          {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
          {"pattern": "new $CALLEE_1($XS, $_, $_, $ORDER, ...)"},
          {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"},
          {"pattern": "new $CALLEE_1($XS, $_, $ORDER, ...)"},
          {"pattern": "$CALLEE_1($XS, $ORDER, ...)"},
          {"pattern": "new $CALLEE_1($XS, $ORDER, ...)"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Sort)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS.$METHOD_1(..., $ORDER)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Sort)$"}}]}]}]},
  {"id": "algoscan.oc-2.unstable-ties.unstable-pages-ruby",
   "message": "OC-2: Elements that tie on `$ORDER` come out in an arbitrary order, so they repeat or vanish between pages. Fix: End the comparison with a unique key, such as the id.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS.$METHOD_1($ORDER, ...)"}, {"pattern": "$XS.$METHOD_1 { |...| $ORDER }"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_by|sort_by!)$"}}]},
      {"patterns": [
        {"pattern": "$XS.$METHOD_1($_, $ORDER, ...)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:min_by|max_by)$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS.$METHOD_1($ORDER, ...)"}, {"pattern": "$XS.$METHOD_1 { |...| $ORDER }"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort|sort!)$"}}]}]},
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:sort|sort!|sort_by|sort_by!|min_by|max_by)\\b)(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,6}?(?!.*algoscan\\.).*?)(?i:\\b(?:offset|page\\w*)\\b.*[\\]:)]|\\.skip\\(|\\.drop\\()|(?i:\"(?:offset|page)\")(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,6}?(?!.*algoscan\\.).*?)(?:\\b(?:sort|sort!|sort_by|sort_by!|min_by|max_by)\\b)(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,6}?(?!.*algoscan\\.).*?)\\[\\w+ ?:))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?=(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))).*(?:(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)|(?i:day|date|On\\b|status|rank|tier|level|category|city|country|region|type|kind|year|grade|band)|[a-z](?:ID|Id|_id)\\b)"}}]},
  {"id": "algoscan.oc-2.unstable-ties.unstable-pages-rust",
   "message": "OC-2: Elements that tie on `$ORDER` come out in an arbitrary order, so they repeat or vanish between pages. Fix: End the comparison with a unique key, such as the id.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$XS.$METHOD_1($ORDER, ...)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_unstable_by_key|par_sort_unstable_by_key|sorted_unstable_by_key)$"}}]},
      {"patterns": [
        {"pattern": "$XS.$METHOD_1($_, $ORDER, ...)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:select_nth_unstable_by_key|k_smallest_by_key|k_largest_by_key)$"}}]},
      {"patterns": [
        {"pattern": "$XS.$METHOD_1($ORDER, ...)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_unstable|sort_unstable_by|par_sort_unstable|par_sort_unstable_by|sorted_unstable|sorted_unstable_by)$"}}]},
      {"patterns": [
        {"pattern": "$XS.$METHOD_1($_, $ORDER, ...)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:select_nth_unstable_by)$"}}]}]},
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:sort_unstable|sort_unstable_by|sort_unstable_by_key|select_nth_unstable_by|select_nth_unstable_by_key|par_sort_unstable|par_sort_unstable_by|par_sort_unstable_by_key|into_sorted_vec|sorted_unstable|sorted_unstable_by|sorted_unstable_by_key|k_smallest_by_key|k_largest_by_key)\\b)(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,6}?(?!.*algoscan\\.).*?)(?i:\\b(?:offset|page\\w*)\\b.*[\\]:)]|\\.skip\\(|\\.drop\\()|(?i:\"(?:offset|page)\")(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,6}?(?!.*algoscan\\.).*?)(?:\\b(?:sort_unstable|sort_unstable_by|sort_unstable_by_key|select_nth_unstable_by|select_nth_unstable_by_key|par_sort_unstable|par_sort_unstable_by|par_sort_unstable_by_key|into_sorted_vec|sorted_unstable|sorted_unstable_by|sorted_unstable_by_key|k_smallest_by_key|k_largest_by_key)\\b)(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,6}?(?!.*algoscan\\.).*?)\\[\\w+ ?:))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?=(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))).*(?:(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)|(?i:day|date|On\\b|status|rank|tier|level|category|city|country|region|type|kind|year|grade|band)|[a-z](?:ID|Id|_id)\\b)"}}]},
  {"id": "algoscan.oc-2.unstable-ties.unstable-pages-cpp",
   "message": "OC-2: Elements that tie on `$ORDER` come out in an arbitrary order, so they repeat or vanish between pages. Fix: End the comparison with a unique key, such as the id.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-not-regex": "(?:kind ?= ?[\"'](?:stable|mergesort)|stable ?= ?True|with_index)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:sort|c_sort|partial_sort|nth_element|qsort)\\b)(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,6}?(?!.*algoscan\\.).*?)(?i:\\b(?:offset|page\\w*)\\b.*[\\]:)]|\\.skip\\(|\\.drop\\()|(?i:\"(?:offset|page)\")(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,6}?(?!.*algoscan\\.).*?)(?:\\b(?:sort|c_sort|partial_sort|nth_element|qsort)\\b)(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,6}?(?!.*algoscan\\.).*?)\\[\\w+ ?:))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?=(?:(?s)(?!.*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|\\bif\\b|\\|\\||\\?|then|Then|\\bOr\\(|tie\\(|\\b[iI][dD]\\b|\\w, ?-?\\w+[.\\[][^|]*[\\])])|\\[[^\\]]*,))).*(?:(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)|(?i:day|date|On\\b|status|rank|tier|level|category|city|country|region|type|kind|year|grade|band)|[a-z](?:ID|Id|_id)\\b)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"}, {"pattern": "$CALLEE_1($XS, $ORDER, ...)"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_sort)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"}, {"pattern": "$CALLEE_1($XS, $ORDER, ...)"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges|absl))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sort|c_sort)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:partial_sort|nth_element)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...)"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sort|partial_sort|nth_element)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|partial_sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|nth_element|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*qsort|qsort)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:partial_sort|nth_element|qsort)(?:<.*>)?$"}}]}]}]},
  {"id": "algoscan.oc-2.heap-ties.queue-forgets-arrival-text",
   "message": "OC-2: `$QUEUE` gives out equal priorities in an arbitrary order, so the order in which they were added is lost. Fix: Break ties with the time of arrival, or with a counter.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison"],
    "confidence": "MEDIUM",
    "technology": ["java", "kotlin", "csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html"],
    "class": "OC-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.java", "*.cs", "*.kt"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
    {"pattern-either": [
      {"pattern-regex": "(?P<QUEUE>PriorityQueue<\\w+, ?(?:int|long|byte|\\w*(?:Priority|Tier|Level))>)(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,3}?(?!.*algoscan\\.).*?)Enqueue\\("},
      {"pattern-regex": "(?P<QUEUE>Priority(?:Blocking)?Queue)(?:<\\w*>)?\\((?!.*(?:then|\\}, ?\\{|(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified)))).*(?i:priority|urgency|severity|tier|level|rank)"}]}]}]}
