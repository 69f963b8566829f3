{"rules": [
  {"id": "algoscan.oc-1.unsorted-input.sorted-by-another-key-javascript",
   "metadata": {"notice": "Written by `algoscan generate` from the definitions in rules/. Do not edit.",
    "category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "message": "OC-1: This reads its input by `$KEY`, but the input was sorted by `$ORDER`, so a search misses elements and a grouping splits equal keys. Fix: Sort by `$KEY` first, or collect the elements in a map under that key.",
   "severity": "WARNING",
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))|(?:(?i:consecutive|\\badjacent|streak|contiguous))|(?:(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n.*bisect)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexBy|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexBy|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisect|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectLeft|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectRight|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectCenter|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*quantileSorted|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*ge|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*gt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*le|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*eq)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|underscore|d3|binary.*search.*bounds))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sortedIndex|sortedIndexOf|sortedIndexBy)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:ramda(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*groupWith)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:groupWith)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:ramda)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:groupWith)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedUniq|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedUniqBy|ramda(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*dropRepeats)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedUniq|sortedUniqBy|dropRepeats))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|ramda))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:sortedUniq|sortedUniqBy|dropRepeats)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:sortedUniq|sortedUniqBy)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_2($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,5}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
      {"pattern-regex": "(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\(.*?(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)){1,3}, ?(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|.*?[\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))"},
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,3}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?:^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))[^(\\n]*?\\b|(?:self|this)\\.|@)(?P<XS>\\w{3,})(?:\\((?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,5}?(?!.*algoscan\\.).*?)| = .*?|\\.)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:.*\\n)+?(?:.*?(?:\\b(?P=XS)\\b(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,2}?(?!.*algoscan\\.).*?)|(?=\\w+\\([^,\\n]*\\b(?P=XS)\\b)))\\K(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
          {"pattern-regex": "\\b(?P<XS>\\w{3,})\\((?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,2}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?=(?:.*\\n)+?(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))[^(\\n]*?\\b(?P=XS)\\((?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,5}?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?![\\w.]*?(?i:(?P=STEM))|(?i:pos|index|line|offset|seq))(?P<ORDER>[a-zA-Z]\\w+))"}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.sorted-by-another-key-python",
   "message": "OC-1: This reads its input by `$KEY`, but the input was sorted by `$ORDER`, so a search misses elements and a grouping splits equal keys. Fix: Sort by `$KEY` first, or collect the elements in a map under that key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))|(?:(?i:consecutive|\\badjacent|streak|contiguous))|(?:(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n.*bisect)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"pattern": "bisect. ... .bisect(...)"},
       {"pattern": "bisect. ... .bisect_left(...)"},
       {"pattern": "bisect. ... .bisect_right(...)"},
       {"pattern": "bisect. ... .insort(...)"},
       {"pattern": "bisect. ... .insort_left(...)"},
       {"pattern": "bisect. ... .insort_right(...)"},
       {"pattern": "numpy. ... .searchsorted(...)"},
       {"pattern": "torch. ... .searchsorted(...)"},
       {"pattern": "numpy. ... .interp(...)"},
       {"pattern": "torch. ... .bucketize(...)"},
       {"pattern": "itertools. ... .groupby(...)"},
       {"pattern": "more_itertools. ... .groupby_transform(...)"},
       {"pattern": "more_itertools. ... .unique_justseen(...)"},
       {"pattern": "torch. ... .unique_consecutive(...)"},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:searchsorted|search_sorted)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_2($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,5}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
      {"pattern-regex": "(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\(.*?(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)){1,3}, ?(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|.*?[\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))"},
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?:^(?=(?:[ \\t]*(?:async )?def ))[^(\\n]*?\\b|(?:self|this)\\.|@)(?P<XS>\\w{3,})(?:\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,5}?(?!.*algoscan\\.).*?)| = .*?|\\.)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:.*\\n)+?(?:.*?(?:\\b(?P=XS)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,2}?(?!.*algoscan\\.).*?)|(?=\\w+\\([^,\\n]*\\b(?P=XS)\\b)))\\K(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
          {"pattern-regex": "\\b(?P<XS>\\w{3,})\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,2}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?=(?:.*\\n)+?(?=(?:[ \\t]*(?:async )?def ))[^(\\n]*?\\b(?P=XS)\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,5}?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?![\\w.]*?(?i:(?P=STEM))|(?i:pos|index|line|offset|seq))(?P<ORDER>[a-zA-Z]\\w+))"}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.sorted-by-another-key-go",
   "message": "OC-1: This reads its input by `$KEY`, but the input was sorted by `$ORDER`, so a search misses elements and a grouping splits equal keys. Fix: Sort by `$KEY` first, or collect the elements in a map under that key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))|(?:(?i:consecutive|\\badjacent|streak|contiguous))|(?:(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n.*bisect)))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_1(...)"}, {"pattern": "$CALLEE_1{...}"}]},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Search|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Find|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchInts|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchStrings|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchFloat64s|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearch|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearchFunc)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "$CALLEE_2{...}"}]},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Compact|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*CompactFunc)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_2($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:func ))){0,5}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
      {"pattern-regex": "(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\(.*?(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)){1,3}, ?(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|.*?[\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))"},
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:func ))){0,3}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))(?:(?:.*+\\n(?!(?:func ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:func )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?:^(?=(?:func ))[^(\\n]*?\\b|(?:self|this)\\.|@)(?P<XS>\\w{3,})(?:\\((?:(?:.*+\\n(?!(?:func ))){0,5}?(?!.*algoscan\\.).*?)| = .*?|\\.)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:.*\\n)+?(?:.*?(?:\\b(?P=XS)\\b(?:(?:.*+\\n(?!(?:func ))){0,2}?(?!.*algoscan\\.).*?)|(?=\\w+\\([^,\\n]*\\b(?P=XS)\\b)))\\K(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
          {"pattern-regex": "\\b(?P<XS>\\w{3,})\\((?:(?:.*+\\n(?!(?:func ))){0,2}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?=(?:.*\\n)+?(?=(?:func ))[^(\\n]*?\\b(?P=XS)\\((?:(?:.*+\\n(?!(?:func ))){0,5}?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?![\\w.]*?(?i:(?P=STEM))|(?i:pos|index|line|offset|seq))(?P<ORDER>[a-zA-Z]\\w+))"}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.sorted-by-another-key-java",
   "message": "OC-1: This reads its input by `$KEY`, but the input was sorted by `$ORDER`, so a search misses elements and a grouping splits equal keys. Fix: Sort by `$KEY` first, or collect the elements in a map under that key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))|(?:(?i:consecutive|\\badjacent|streak|contiguous))|(?:(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n.*bisect)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:binarySearch)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_2($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,5}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
      {"pattern-regex": "(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\(.*?(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)){1,3}, ?(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|.*?[\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))"},
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?:^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))[^(\\n]*?\\b|(?:self|this)\\.|@)(?P<XS>\\w{3,})(?:\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,5}?(?!.*algoscan\\.).*?)| = .*?|\\.)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:.*\\n)+?(?:.*?(?:\\b(?P=XS)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,2}?(?!.*algoscan\\.).*?)|(?=\\w+\\([^,\\n]*\\b(?P=XS)\\b)))\\K(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
          {"pattern-regex": "\\b(?P<XS>\\w{3,})\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,2}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?=(?:.*\\n)+?(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))[^(\\n]*?\\b(?P=XS)\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,5}?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?![\\w.]*?(?i:(?P=STEM))|(?i:pos|index|line|offset|seq))(?P<ORDER>[a-zA-Z]\\w+))"}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.sorted-by-another-key-kotlin",
   "message": "OC-1: This reads its input by `$KEY`, but the input was sorted by `$ORDER`, so a search misses elements and a grouping splits equal keys. Fix: Sort by `$KEY` first, or collect the elements in a map under that key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))|(?:(?i:consecutive|\\badjacent|streak|contiguous))|(?:(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n.*bisect)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:binarySearch|binarySearchBy)$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:binarySearch)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_2($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,5}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
      {"pattern-regex": "(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\(.*?(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)){1,3}, ?(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|.*?[\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))"},
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,3}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?:^(?=(?:[ \\t]*(?:\\w+ )*fun ))[^(\\n]*?\\b|(?:self|this)\\.|@)(?P<XS>\\w{3,})(?:\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,5}?(?!.*algoscan\\.).*?)| = .*?|\\.)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:.*\\n)+?(?:.*?(?:\\b(?P=XS)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,2}?(?!.*algoscan\\.).*?)|(?=\\w+\\([^,\\n]*\\b(?P=XS)\\b)))\\K(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
          {"pattern-regex": "\\b(?P<XS>\\w{3,})\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,2}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?=(?:.*\\n)+?(?=(?:[ \\t]*(?:\\w+ )*fun ))[^(\\n]*?\\b(?P=XS)\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,5}?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?![\\w.]*?(?i:(?P=STEM))|(?i:pos|index|line|offset|seq))(?P<ORDER>[a-zA-Z]\\w+))"}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.sorted-by-another-key-csharp",
   "message": "OC-1: This reads its input by `$KEY`, but the input was sorted by `$ORDER`, so a search misses elements and a grouping splits equal keys. Fix: Sort by `$KEY` first, or collect the elements in a map under that key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))|(?:(?i:consecutive|\\badjacent|streak|contiguous))|(?:(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n.*bisect)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_1(...)"}, {"pattern": "new $CALLEE_1(...)"}]},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_1(...)"}, {"pattern": "new $CALLEE_1(...)"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:BinarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:BinarySearch)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:GroupAdjacent)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_2($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,5}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
      {"pattern-regex": "(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\(.*?(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)){1,3}, ?(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|.*?[\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))"},
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?:^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))[^(\\n]*?\\b|(?:self|this)\\.|@)(?P<XS>\\w{3,})(?:\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,5}?(?!.*algoscan\\.).*?)| = .*?|\\.)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:.*\\n)+?(?:.*?(?:\\b(?P=XS)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,2}?(?!.*algoscan\\.).*?)|(?=\\w+\\([^,\\n]*\\b(?P=XS)\\b)))\\K(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
          {"pattern-regex": "\\b(?P<XS>\\w{3,})\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,2}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?=(?:.*\\n)+?(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))[^(\\n]*?\\b(?P=XS)\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,5}?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?![\\w.]*?(?i:(?P=STEM))|(?i:pos|index|line|offset|seq))(?P<ORDER>[a-zA-Z]\\w+))"}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.sorted-by-another-key-ruby",
   "message": "OC-1: This reads its input by `$KEY`, but the input was sorted by `$ORDER`, so a search misses elements and a grouping splits equal keys. Fix: Sort by `$KEY` first, or collect the elements in a map under that key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))|(?:(?i:consecutive|\\badjacent|streak|contiguous))|(?:(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n.*bisect)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern-either": [{"pattern": "$RECEIVER_1.$METHOD_1(...)"}, {"pattern": "$RECEIVER_1.$METHOD_1"}]},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:bsearch|bsearch_index)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$RECEIVER_1.$METHOD_1(...)"}, {"pattern": "$RECEIVER_1.$METHOD_1"}]},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:chunk|chunk_while|slice_when)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_2($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,5}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
      {"pattern-regex": "(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\(.*?(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)){1,3}, ?(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|.*?[\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))"},
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?:^(?=(?:[ \\t]*(?:async )?def ))[^(\\n]*?\\b|(?:self|this)\\.|@)(?P<XS>\\w{3,})(?:\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,5}?(?!.*algoscan\\.).*?)| = .*?|\\.)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:.*\\n)+?(?:.*?(?:\\b(?P=XS)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,2}?(?!.*algoscan\\.).*?)|(?=\\w+\\([^,\\n]*\\b(?P=XS)\\b)))\\K(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
          {"pattern-regex": "\\b(?P<XS>\\w{3,})\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,2}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?=(?:.*\\n)+?(?=(?:[ \\t]*(?:async )?def ))[^(\\n]*?\\b(?P=XS)\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,5}?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?![\\w.]*?(?i:(?P=STEM))|(?i:pos|index|line|offset|seq))(?P<ORDER>[a-zA-Z]\\w+))"}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.sorted-by-another-key-php",
   "message": "OC-1: This reads its input by `$KEY`, but the input was sorted by `$ORDER`, so a search misses elements and a grouping splits equal keys. Fix: Sort by `$KEY` first, or collect the elements in a map under that key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:chunkWhile)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))|(?:(?i:consecutive|\\badjacent|streak|contiguous))|(?:(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n.*bisect)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1->$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:chunkWhile)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_2($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w))){0,5}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:chunkWhile)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
      {"pattern-regex": "(?:\\b(?:chunkWhile)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\(.*?(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)){1,3}, ?(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|.*?[\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))"},
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w))){0,3}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:chunkWhile)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?:^(?=(?:[ \\t]*(?:\\w+ )*function \\w))[^(\\n]*?\\b|(?:self|this)\\.|@)(?P<XS>\\w{3,})(?:\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w))){0,5}?(?!.*algoscan\\.).*?)| = .*?|\\.)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:.*\\n)+?(?:.*?(?:\\b(?P=XS)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w))){0,2}?(?!.*algoscan\\.).*?)|(?=\\w+\\([^,\\n]*\\b(?P=XS)\\b)))\\K(?:\\b(?:chunkWhile)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
          {"pattern-regex": "\\b(?P<XS>\\w{3,})\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w))){0,2}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:chunkWhile)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?=(?:.*\\n)+?(?=(?:[ \\t]*(?:\\w+ )*function \\w))[^(\\n]*?\\b(?P=XS)\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w))){0,5}?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?![\\w.]*?(?i:(?P=STEM))|(?i:pos|index|line|offset|seq))(?P<ORDER>[a-zA-Z]\\w+))"}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.sorted-by-another-key-rust",
   "message": "OC-1: This reads its input by `$KEY`, but the input was sorted by `$ORDER`, so a search misses elements and a grouping splits equal keys. Fix: Sort by `$KEY` first, or collect the elements in a map under that key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))|(?:(?i:consecutive|\\badjacent|streak|contiguous))|(?:(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n.*bisect)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:binary_search|binary_search_by|partition_point|binary_search_by_key)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:chunk_by)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:itertools)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:group_by)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:dedup|dedup_by|dedup_with_count|dedup_by_key)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_2($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,5}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
      {"pattern-regex": "(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\(.*?(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)){1,3}, ?(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|.*?[\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))"},
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,3}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?:^(?=(?:[ \\t]*(?:[\\w()]+ )*fn ))[^(\\n]*?\\b|(?:self|this)\\.|@)(?P<XS>\\w{3,})(?:\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,5}?(?!.*algoscan\\.).*?)| = .*?|\\.)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:.*\\n)+?(?:.*?(?:\\b(?P=XS)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,2}?(?!.*algoscan\\.).*?)|(?=\\w+\\([^,\\n]*\\b(?P=XS)\\b)))\\K(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
          {"pattern-regex": "\\b(?P<XS>\\w{3,})\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,2}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?=(?:.*\\n)+?(?=(?:[ \\t]*(?:[\\w()]+ )*fn ))[^(\\n]*?\\b(?P=XS)\\((?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,5}?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?![\\w.]*?(?i:(?P=STEM))|(?i:pos|index|line|offset|seq))(?P<ORDER>[a-zA-Z]\\w+))"}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.sorted-by-another-key-cpp",
   "message": "OC-1: This reads its input by `$KEY`, but the input was sorted by `$ORDER`, so a search misses elements and a grouping splits equal keys. Fix: Sort by `$KEY` first, or collect the elements in a map under that key.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))|(?:(?i:consecutive|\\badjacent|streak|contiguous))|(?:(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n.*bisect)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|lower_bound|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|upper_bound|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|binary_search|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|equal_range|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partition_point|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bsearch|bsearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique|unique|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique_copy|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:unique|unique_copy)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_2($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,5}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
      {"pattern-regex": "(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\(.*?(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)){1,3}, ?(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|.*?[\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))"},
      {"pattern-regex": "(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,3}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?:^(?=(?:[\\w:<].*\\())[^(\\n]*?\\b|(?:self|this)\\.|@)(?P<XS>\\w{3,})(?:\\((?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,5}?(?!.*algoscan\\.).*?)| = .*?|\\.)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?!(?i:pos|index|line|offset|seq))(?P<ORDER>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?:.*\\n)+?(?:.*?(?:\\b(?P=XS)\\b(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,2}?(?!.*algoscan\\.).*?)|(?=\\w+\\([^,\\n]*\\b(?P=XS)\\b)))\\K(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?:(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))|\\([^\\n]*, [\"'](?=\\w+[\"']\\)))(?:(?![\\w.]*?(?i:(?P=STEM))|(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>[a-zA-Z]\\w+))))"},
          {"pattern-regex": "\\b(?P<XS>\\w{3,})\\((?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,2}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>\\([\\w$.]*(?:(?:\\b(?:map|Select|mapTo\\w+)\\b(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))|\\b(?:pluck|values_list)\\([\"':]|\\[\\w+\\.(?=\\w+ for )))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is ))(?P<KEY>(?P<STEM>[a-zA-Z][a-z]{1,3}+)\\w*))(?=(?:.*\\n)+?(?=(?:[\\w:<].*\\())[^(\\n]*?\\b(?P=XS)\\((?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,5}?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))(?>(?:(?:\\(\\s*(?:[\\w$.]+, ?)?(?:by=)?\\[*|: \\[+)[\"':]-?(?:\\w+\\.)?|(?:\\(|: \\[?)\\{ ?(?=\\w+: )|(?<=[bB][yY])(?:(?<=OrderBy)(?!Desc)(?=[A-Z])| +(?:\\w+\\.)?|\\((?:(?:asc|desc)\\()?\\w+\\.(?!\\w+\\(|compar))|[^\\n]*?[(,] ?(?:By|by(?=[A-Z]))(?=\\w+(?:\\{\\}|\\(|\\)))|(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w))))(?![\\w.]*?(?i:(?P=STEM))|(?i:pos|index|line|offset|seq))(?P<ORDER>[a-zA-Z]\\w+))"}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-descending-javascript",
   "message": "OC-1: The search expects ascending order, but `$ORDER` puts its input in descending order, so it misses elements that are there. Fix: Sort in ascending order, or give the search the sort's own comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:search|bisect|_bound|sortedIndex|partition_point)\\w*\\W.*(?:\\), ?(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1)|, ?-|key=|[cC]ompar(?!(?:ator\\.compar)?ing\\w*\\(\\w+::\\w+\\)\\))|cmp|greater|reverseOrder|\\{ ?-|<=? .*[})])|\\[::-1\\]|(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?i:revers))|(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexBy|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexBy|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisect|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectLeft|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectRight|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectCenter|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*quantileSorted|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*ge|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*gt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*le|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*eq)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|underscore|d3|binary.*search.*bounds))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sortedIndex|sortedIndexOf|sortedIndexBy)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "^(?=.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"pattern-regex": "(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-descending-python",
   "message": "OC-1: The search expects ascending order, but `$ORDER` puts its input in descending order, so it misses elements that are there. Fix: Sort in ascending order, or give the search the sort's own comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|searchsorted|interp|bucketize|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:search|bisect|_bound|sortedIndex|partition_point)\\w*\\W.*(?:\\), ?(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1)|, ?-|key=|[cC]ompar(?!(?:ator\\.compar)?ing\\w*\\(\\w+::\\w+\\)\\))|cmp|greater|reverseOrder|\\{ ?-|<=? .*[})])|\\[::-1\\]|(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?i:revers))|(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"pattern": "bisect. ... .bisect(...)"},
       {"pattern": "bisect. ... .bisect_left(...)"},
       {"pattern": "bisect. ... .bisect_right(...)"},
       {"pattern": "bisect. ... .insort(...)"},
       {"pattern": "bisect. ... .insort_left(...)"},
       {"pattern": "bisect. ... .insort_right(...)"},
       {"pattern": "numpy. ... .searchsorted(...)"},
       {"pattern": "torch. ... .searchsorted(...)"},
       {"pattern": "numpy. ... .interp(...)"},
       {"pattern": "torch. ... .bucketize(...)"},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:searchsorted|search_sorted)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "^(?=.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|searchsorted|interp|bucketize|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"pattern-regex": "(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|searchsorted|interp|bucketize|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-descending-go",
   "message": "OC-1: The search expects ascending order, but `$ORDER` puts its input in descending order, so it misses elements that are there. Fix: Sort in ascending order, or give the search the sort's own comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:search|bisect|_bound|sortedIndex|partition_point)\\w*\\W.*(?:\\), ?(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1)|, ?-|key=|[cC]ompar(?!(?:ator\\.compar)?ing\\w*\\(\\w+::\\w+\\)\\))|cmp|greater|reverseOrder|\\{ ?-|<=? .*[})])|\\[::-1\\]|(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?i:revers))|(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_1(...)"}, {"pattern": "$CALLEE_1{...}"}]},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Search|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Find|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchInts|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchStrings|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchFloat64s|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearch|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearchFunc)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "^(?=.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))(?:(?:.*+\\n(?!(?:func ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"pattern-regex": "(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-descending-java",
   "message": "OC-1: The search expects ascending order, but `$ORDER` puts its input in descending order, so it misses elements that are there. Fix: Sort in ascending order, or give the search the sort's own comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:search|bisect|_bound|sortedIndex|partition_point)\\w*\\W.*(?:\\), ?(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1)|, ?-|key=|[cC]ompar(?!(?:ator\\.compar)?ing\\w*\\(\\w+::\\w+\\)\\))|cmp|greater|reverseOrder|\\{ ?-|<=? .*[})])|\\[::-1\\]|(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?i:revers))|(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:binarySearch)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "^(?=.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"pattern-regex": "(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-descending-kotlin",
   "message": "OC-1: The search expects ascending order, but `$ORDER` puts its input in descending order, so it misses elements that are there. Fix: Sort in ascending order, or give the search the sort's own comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:search|bisect|_bound|sortedIndex|partition_point)\\w*\\W.*(?:\\), ?(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1)|, ?-|key=|[cC]ompar(?!(?:ator\\.compar)?ing\\w*\\(\\w+::\\w+\\)\\))|cmp|greater|reverseOrder|\\{ ?-|<=? .*[})])|\\[::-1\\]|(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?i:revers))|(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:binarySearch|binarySearchBy)$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:binarySearch)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "^(?=.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"pattern-regex": "(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-descending-csharp",
   "message": "OC-1: The search expects ascending order, but `$ORDER` puts its input in descending order, so it misses elements that are there. Fix: Sort in ascending order, or give the search the sort's own comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:BinarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:search|bisect|_bound|sortedIndex|partition_point)\\w*\\W.*(?:\\), ?(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1)|, ?-|key=|[cC]ompar(?!(?:ator\\.compar)?ing\\w*\\(\\w+::\\w+\\)\\))|cmp|greater|reverseOrder|\\{ ?-|<=? .*[})])|\\[::-1\\]|(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?i:revers))|(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_1(...)"}, {"pattern": "new $CALLEE_1(...)"}]},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_1(...)"}, {"pattern": "new $CALLEE_1(...)"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:BinarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:BinarySearch)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "^(?=.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:BinarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"pattern-regex": "(?:\\b(?:BinarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-descending-ruby",
   "message": "OC-1: The search expects ascending order, but `$ORDER` puts its input in descending order, so it misses elements that are there. Fix: Sort in ascending order, or give the search the sort's own comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:bsearch|bsearch_index)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:search|bisect|_bound|sortedIndex|partition_point)\\w*\\W.*(?:\\), ?(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1)|, ?-|key=|[cC]ompar(?!(?:ator\\.compar)?ing\\w*\\(\\w+::\\w+\\)\\))|cmp|greater|reverseOrder|\\{ ?-|<=? .*[})])|\\[::-1\\]|(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?i:revers))|(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern-either": [{"pattern": "$RECEIVER_1.$METHOD_1(...)"}, {"pattern": "$RECEIVER_1.$METHOD_1"}]},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:bsearch|bsearch_index)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "^(?=.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bsearch|bsearch_index)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"pattern-regex": "(?:\\b(?:bsearch|bsearch_index)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-descending-php",
   "message": "OC-1: The search expects ascending order, but `$ORDER` puts its input in descending order, so it misses elements that are there. Fix: Sort in ascending order, or give the search the sort's own comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:[^\\s\\S]|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:search|bisect|_bound|sortedIndex|partition_point)\\w*\\W.*(?:\\), ?(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1)|, ?-|key=|[cC]ompar(?!(?:ator\\.compar)?ing\\w*\\(\\w+::\\w+\\)\\))|cmp|greater|reverseOrder|\\{ ?-|<=? .*[})])|\\[::-1\\]|(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?i:revers))|(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
    {"pattern-inside": {"patterns": [
       {"pattern": "$OWN_1($_, $_, ...)"},
       {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}},
    {"pattern-either": [
      {"pattern-regex": "^(?=.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w))){0,4}?(?!.*algoscan\\.).*?)\\K(?:[^\\s\\S]|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"pattern-regex": "(?:[^\\s\\S]|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-descending-rust",
   "message": "OC-1: The search expects ascending order, but `$ORDER` puts its input in descending order, so it misses elements that are there. Fix: Sort in ascending order, or give the search the sort's own comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:search|bisect|_bound|sortedIndex|partition_point)\\w*\\W.*(?:\\), ?(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1)|, ?-|key=|[cC]ompar(?!(?:ator\\.compar)?ing\\w*\\(\\w+::\\w+\\)\\))|cmp|greater|reverseOrder|\\{ ?-|<=? .*[})])|\\[::-1\\]|(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?i:revers))|(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:binary_search|binary_search_by|partition_point|binary_search_by_key)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "^(?=.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"pattern-regex": "(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-descending-cpp",
   "message": "OC-1: The search expects ascending order, but `$ORDER` puts its input in descending order, so it misses elements that are there. Fix: Sort in ascending order, or give the search the sort's own comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:search|bisect|_bound|sortedIndex|partition_point)\\w*\\W.*(?:\\), ?(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1)|, ?-|key=|[cC]ompar(?!(?:ator\\.compar)?ing\\w*\\(\\w+::\\w+\\)\\))|cmp|greater|reverseOrder|\\{ ?-|<=? .*[})])|\\[::-1\\]|(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1).*\\n(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?i:revers))|(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|lower_bound|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|upper_bound|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|binary_search|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|equal_range|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partition_point|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bsearch|bsearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"pattern-regex": "^(?=.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
      {"pattern-regex": "(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?(?P<ORDER>(?:(?i:(?:By|sort(?:ed)?|Order)Desc(?:ending)?|reverse=True|reverseOrder|\\.rev(?:ersed?)?\\b|\\bdesc\\b|\\.descending\\b|std::greater|ascending(?:=|: )false)|(?:order_by|sort)\\([\"']-|\\(a, b\\) (?:=>|->) \\{? ?b\\b[\\w.]* - a\\b|\\|a, b\\| b\\b|\\(\\{ ?\\w+: -1))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.grown-after-sort-javascript",
   "message": "OC-1: `$XS` grows after it is sorted, so the search can miss what was appended, and more. Fix: Sort after the last element is added.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"patterns": [
      {"pattern-regex": "(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(|\\b(?=\\w+(?:\\.| :?= .*)(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())))(?!this\\b|self\\b)(?P<SORTED>\\w+).*\\n(?:(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))).*\\n)*?(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))).*\\b(?P=SORTED)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?:\\n(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))).*)*"},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?i:\\binf|max)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$]+).*"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexBy|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexBy|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisect|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectLeft|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectRight|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectCenter|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*quantileSorted|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*ge|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*gt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*le|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*eq)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|underscore|d3|binary.*search.*bounds))))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$XS.$METHOD_1(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sortedIndex|sortedIndexOf|sortedIndexBy)$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($SORTED) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.grown-after-sort-python",
   "message": "OC-1: `$XS` grows after it is sorted, so the search can miss what was appended, and more. Fix: Sort after the last element is added.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"patterns": [
      {"pattern-regex": "(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(|\\b(?=\\w+(?:\\.| :?= .*)(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())))(?!this\\b|self\\b)(?P<SORTED>\\w+).*\\n(?:(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:async )?def ))).*\\n)*?(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:async )?def ))).*\\b(?P=SORTED)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?:\\n(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:async )?def ))).*)*"},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?i:\\binf|max)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$]+).*"}},
      {"pattern-either": [
        {"pattern": "bisect. ... .bisect($XS, ...)"},
        {"pattern": "bisect. ... .bisect_left($XS, ...)"},
        {"pattern": "bisect. ... .bisect_right($XS, ...)"},
        {"pattern": "bisect. ... .insort($XS, ...)"},
        {"pattern": "bisect. ... .insort_left($XS, ...)"},
        {"pattern": "bisect. ... .insort_right($XS, ...)"},
        {"pattern": "numpy. ... .searchsorted($XS, ...)"},
        {"pattern": "torch. ... .searchsorted($XS, ...)"},
        {"pattern": "numpy. ... .interp($_, $XS, ...)"},
        {"pattern": "torch. ... .bucketize($_, $XS, ...)"},
        {"patterns": [
          {"pattern": "$XS.$METHOD_1(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:searchsorted|search_sorted)$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($SORTED) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.grown-after-sort-go",
   "message": "OC-1: `$XS` grows after it is sorted, so the search can miss what was appended, and more. Fix: Sort after the last element is added.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"patterns": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$CALLEE_1($XS, ...)"}, {"pattern": "$CALLEE_1{$XS, ...}"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchInts|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchStrings|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchFloat64s|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearch|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearchFunc)(?:<.*>)?$"}}]},
      {"pattern-regex": "(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(|\\b(?=\\w+(?:\\.| :?= .*)(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())))(?!this\\b|self\\b)(?P<SORTED>\\w+).*\\n(?:(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:func ))).*\\n)*?(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:func ))).*\\b(?P=SORTED)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?:\\n(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:func ))).*)*"},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?i:\\binf|max)))(?:.*+\\n(?!(?:func )))*+.*)"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$]+).*"}}]},
    {"metavariable-comparison": {"comparison": "str($SORTED) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.grown-after-sort-java",
   "message": "OC-1: `$XS` grows after it is sorted, so the search can miss what was appended, and more. Fix: Sort after the last element is added.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"patterns": [
      {"pattern-regex": "(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(|\\b(?=\\w+(?:\\.| :?= .*)(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())))(?!this\\b|self\\b)(?P<SORTED>\\w+).*\\n(?:(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))).*\\n)*?(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))).*\\b(?P=SORTED)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?:\\n(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))).*)*"},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?i:\\binf|max)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$]+).*"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:binarySearch)\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:binarySearch)(?:<.*>)?$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($SORTED) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.grown-after-sort-kotlin",
   "message": "OC-1: `$XS` grows after it is sorted, so the search can miss what was appended, and more. Fix: Sort after the last element is added.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"patterns": [
      {"pattern-regex": "(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(|\\b(?=\\w+(?:\\.| :?= .*)(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())))(?!this\\b|self\\b)(?P<SORTED>\\w+).*\\n(?:(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:\\w+ )*fun ))).*\\n)*?(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:\\w+ )*fun ))).*\\b(?P=SORTED)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?:\\n(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:\\w+ )*fun ))).*)*"},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?i:\\binf|max)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$]+).*"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$XS.$METHOD_1(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:binarySearch|binarySearchBy)$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:binarySearch)\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:binarySearch)(?:<.*>)?$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($SORTED) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.grown-after-sort-csharp",
   "message": "OC-1: `$XS` grows after it is sorted, so the search can miss what was appended, and more. Fix: Sort after the last element is added.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"patterns": [
      {"pattern-regex": "(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(|\\b(?=\\w+(?:\\.| :?= .*)(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())))(?!this\\b|self\\b)(?P<SORTED>\\w+).*\\n(?:(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))).*\\n)*?(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))).*\\b(?P=SORTED)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?:\\n(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))).*)*"},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?i:\\binf|max)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$]+).*"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1($XS, ...)"}, {"pattern": "new $CALLEE_1($XS, ...)"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearch)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1($XS, ...)"}, {"pattern": "new $CALLEE_1($XS, ...)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:BinarySearch)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$XS.$METHOD_1(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:BinarySearch)$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($SORTED) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.grown-after-sort-ruby",
   "message": "OC-1: `$XS` grows after it is sorted, so the search can miss what was appended, and more. Fix: Sort after the last element is added.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"patterns": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS.$METHOD_1(...)"}, {"pattern": "$XS.$METHOD_1"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:bsearch|bsearch_index)$"}}]},
      {"pattern-regex": "(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(|\\b(?=\\w+(?:\\.| :?= .*)(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())))(?!this\\b|self\\b)(?P<SORTED>\\w+).*\\n(?:(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:async )?def ))).*\\n)*?(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:async )?def ))).*\\b(?P=SORTED)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?:\\n(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:async )?def ))).*)*"},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?i:\\binf|max)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$]+).*"}}]},
    {"metavariable-comparison": {"comparison": "str($SORTED) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.grown-after-sort-rust",
   "message": "OC-1: `$XS` grows after it is sorted, so the search can miss what was appended, and more. Fix: Sort after the last element is added.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"patterns": [
      {"patterns": [
        {"pattern": "$XS.$METHOD_1(...)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:binary_search|binary_search_by|partition_point|binary_search_by_key)$"}}]},
      {"pattern-regex": "(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(|\\b(?=\\w+(?:\\.| :?= .*)(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())))(?!this\\b|self\\b)(?P<SORTED>\\w+).*\\n(?:(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:[\\w()]+ )*fn ))).*\\n)*?(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:[\\w()]+ )*fn ))).*\\b(?P=SORTED)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?:\\n(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[ \\t]*(?:[\\w()]+ )*fn ))).*)*"},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?i:\\binf|max)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$]+).*"}}]},
    {"metavariable-comparison": {"comparison": "str($SORTED) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.grown-after-sort-cpp",
   "message": "OC-1: `$XS` grows after it is sorted, so the search can miss what was appended, and more. Fix: Sort after the last element is added.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"patterns": [
      {"pattern-regex": "(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(|\\b(?=\\w+(?:\\.| :?= .*)(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())))(?!this\\b|self\\b)(?P<SORTED>\\w+).*\\n(?:(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[\\w:<].*\\())).*\\n)*?(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[\\w:<].*\\())).*\\b(?P=SORTED)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?:\\n(?!(?:.*(?i:sort(?!edIndex)|order_?by)\\w*!?(?:\\(| \\{|$)|.*sort\\.(?!Search)|(?:[\\w:<].*\\())).*)*"},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << )).*(?i:\\binf|max)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$]+).*"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|lower_bound|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|upper_bound|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|binary_search|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|equal_range|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partition_point|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:lower_bound|upper_bound|binary_search|equal_range|partition_point)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($_, $XS, ...)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bsearch|bsearch)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($_, $XS, ...)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:bsearch)(?:<.*>)?$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($SORTED) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-without-the-comparator-javascript",
   "message": "OC-1: `$XS` is sorted by `$ORDER` and searched in its natural order, so the search misses elements that are there. Fix: Give the search `$ORDER` too.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_1($XS, $_)"},
          {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+\\.)?(?:sorted(?:Last)?Index(?:Of)?|bisect(?:Left|Right)?)$"}}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$XS.$METHOD_2($ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:sort)$"}}]},
           {"patterns": [
             {"pattern": "$CALLEE_2($XS, $_, $_, $_, $ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*quickselect)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$CALLEE_2($XS, $_, $_, $_, $ORDER, ...);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:quickselect)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:d3)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:quickselect)(?:<.*>)?$"}}]}]}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s)(?!.*(?i:natural|null|Default|\\bless\\b|::compare)).*(?:[A-Z]{4}|(?i:lower|upper|case|fold|collat|localeCompare|\\blen|compar(?:ing|eBy)|\\babs\\b))"}}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_3($XS, $_)"},
          {"metavariable-regex": {"metavariable": "$F_3", "regex": "(?:\\w+\\.)?(?:sorted(?:Last)?Index(?:Of)?|bisect(?:Left|Right)?)$"}}]},
        {"pattern-inside": "$XS = $COPY;\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPY", "regex": "(?s)(?!.*(?:\\b(?:map|Select)\\W[^)}]*(?:(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))|(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b)\\(\\) for )).*(?:\\bkey=|\\.(?:sort|toSorted|sortBy|sorted(?:By|With)?|OrderBy)[( ]).*?(?P<ORDER>(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))"}}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-without-the-comparator-python",
   "message": "OC-1: `$XS` is sorted by `$ORDER` and searched in its natural order, so the search misses elements that are there. Fix: Give the search `$ORDER` too.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "bisect.bisect($XS, $_)"},
          {"pattern": "bisect.bisect_left($XS, $_)"},
          {"pattern": "bisect.bisect_right($XS, $_)"},
          {"pattern": "numpy.searchsorted($XS, $_)"}]},
        {"pattern-inside": {"patterns": [
           {"pattern": "$XS.$METHOD_1(..., key=$ORDER, ...)\n...\n"},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort)$"}}]}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s)(?!.*(?i:natural|null|Default|\\bless\\b|::compare)).*(?:[A-Z]{4}|(?i:lower|upper|case|fold|collat|localeCompare|\\blen|compar(?:ing|eBy)|\\babs\\b))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "bisect.bisect($XS, $_)"},
          {"pattern": "bisect.bisect_left($XS, $_)"},
          {"pattern": "bisect.bisect_right($XS, $_)"},
          {"pattern": "numpy.searchsorted($XS, $_)"}]},
        {"pattern-inside": "$XS = $COPY\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPY", "regex": "(?s)(?!.*(?:\\b(?:map|Select)\\W[^)}]*(?:(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))|(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b)\\(\\) for )).*(?:\\bkey=|\\.(?:sort|toSorted|sortBy|sorted(?:By|With)?|OrderBy)[( ]).*?(?P<ORDER>(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))"}}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-without-the-comparator-go",
   "message": "OC-1: `$XS` is sorted by `$ORDER` and searched in its natural order, so the search misses elements that are there. Fix: Give the search `$ORDER` too.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "slices.BinarySearch($XS, $_)"},
          {"pattern": "sort.SearchStrings($XS, $_)"},
          {"pattern": "sort.SearchInts($XS, $_)"}]},
        {"pattern-inside": {"patterns": [
           {"pattern-either": [
             {"pattern": "$CALLEE_1($XS, $ORDER, ...)\n...\n"},
             {"pattern": "$CALLEE_1{$XS, $ORDER, ...}\n...\n"}]},
           {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Slice|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SliceStable|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortFunc|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortStableFunc)(?:<.*>)?$"}}]}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s)(?!.*(?i:natural|null|Default|\\bless\\b|::compare)).*(?:[A-Z]{4}|(?i:lower|upper|case|fold|collat|localeCompare|\\blen|compar(?:ing|eBy)|\\babs\\b))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "slices.BinarySearch($XS, $_)"},
          {"pattern": "sort.SearchStrings($XS, $_)"},
          {"pattern": "sort.SearchInts($XS, $_)"}]},
        {"pattern-inside": "$XS = $COPY\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPY", "regex": "(?s)(?!.*(?:\\b(?:map|Select)\\W[^)}]*(?:(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))|(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b)\\(\\) for )).*(?:\\bkey=|\\.(?:sort|toSorted|sortBy|sorted(?:By|With)?|OrderBy)[( ]).*?(?P<ORDER>(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))"}}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-without-the-comparator-java",
   "message": "OC-1: `$XS` is sorted by `$ORDER` and searched in its natural order, so the search misses elements that are there. Fix: Give the search `$ORDER` too.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "Arrays.binarySearch($XS, $_)"}, {"pattern": "Collections.binarySearch($XS, $_)"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...);\n...\n"},
               {"pattern": "$CALLEE_1($XS, $ORDER, ...);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*parallelSort|ObjectArrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*quickSort|ObjectArrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unstableSort|ObjectArrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*parallelQuickSort)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...);\n...\n"},
               {"pattern": "$CALLEE_1($XS, $ORDER, ...);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays|ObjectArrays)).*\\.(?:(?:(?:sort|parallelSort|quickSort|unstableSort|parallelQuickSort))\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sort|parallelSort|quickSort|unstableSort|parallelQuickSort)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$XS.$METHOD_1($ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort|unstableSort)$"}}]}]}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s)(?!.*(?i:natural|null|Default|\\bless\\b|::compare)).*(?:[A-Z]{4}|(?i:lower|upper|case|fold|collat|localeCompare|\\blen|compar(?:ing|eBy)|\\babs\\b))"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "Arrays.binarySearch($XS, $_)"}, {"pattern": "Collections.binarySearch($XS, $_)"}]},
        {"pattern-inside": "$XS = $COPY;\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPY", "regex": "(?s)(?!.*(?:\\b(?:map|Select)\\W[^)}]*(?:(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))|(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b)\\(\\) for )).*(?:\\bkey=|\\.(?:sort|toSorted|sortBy|sorted(?:By|With)?|OrderBy)[( ]).*?(?P<ORDER>(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))"}}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-without-the-comparator-kotlin",
   "message": "OC-1: `$XS` is sorted by `$ORDER` and searched in its natural order, so the search misses elements that are there. Fix: Give the search `$ORDER` too.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$XS.binarySearch($_)"},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$XS.$METHOD_1($ORDER, ...)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sortBy|sortByDescending)$"}}]},
           {"patterns": [
             {"pattern": "$XS.$METHOD_1($ORDER, ...)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort|sortWith)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)\n...\n"},
               {"pattern": "$CALLEE_1($XS, $ORDER, ...)\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...)\n...\n"},
               {"pattern": "$CALLEE_1($XS, $ORDER, ...)\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:sort)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sort)(?:<.*>)?$"}}]}]}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s)(?!.*(?i:natural|null|Default|\\bless\\b|::compare)).*(?:[A-Z]{4}|(?i:lower|upper|case|fold|collat|localeCompare|\\blen|compar(?:ing|eBy)|\\babs\\b))"}}]},
      {"patterns": [
        {"pattern": "$XS.binarySearch($_)"},
        {"pattern-inside": "$XS = $COPY\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPY", "regex": "(?s)(?!.*(?:\\b(?:map|Select)\\W[^)}]*(?:(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))|(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b)\\(\\) for )).*(?:\\bkey=|\\.(?:sort|toSorted|sortBy|sorted(?:By|With)?|OrderBy)[( ]).*?(?P<ORDER>(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))"}}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-without-the-comparator-csharp",
   "message": "OC-1: `$XS` is sorted by `$ORDER` and searched in its natural order, so the search misses elements that are there. Fix: Give the search `$ORDER` too.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS.BinarySearch($_)"}, {"pattern": "Array.BinarySearch($XS, $_)"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$CALLEE_1($XS, $_, $_, $_, $ORDER, ...);\n...\n"},
               {"pattern": "new $CALLEE_1($XS, $_, $_, $_, $ORDER, ...);\n...\n"},
               {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...);\n...\n"},
               {"pattern": "new $CALLEE_1($XS, $_, $_, $ORDER, ...);\n...\n"},
               {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...);\n...\n"},
               {"pattern": "new $CALLEE_1($XS, $_, $ORDER, ...);\n...\n"},
               {"pattern": "$CALLEE_1($XS, $ORDER, ...);\n...\n"},
               {"pattern": "new $CALLEE_1($XS, $ORDER, ...);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Sort)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$CALLEE_1($XS, $_, $_, $_, $ORDER, ...);\n...\n"},
               {"pattern": "new $CALLEE_1($XS, $_, $_, $_, $ORDER, ...);\n...\n"},
               {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...);\n...\n"},
               {"pattern": "new $CALLEE_1($XS, $_, $_, $ORDER, ...);\n...\n"},
               {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...);\n...\n"},
               {"pattern": "new $CALLEE_1($XS, $_, $ORDER, ...);\n...\n"},
               {"pattern": "$CALLEE_1($XS, $ORDER, ...);\n...\n"},
               {"pattern": "new $CALLEE_1($XS, $ORDER, ...);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Sort)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$XS.$METHOD_1(..., $ORDER);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Sort)$"}}]}]}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s)(?!.*(?i:natural|null|Default|\\bless\\b|::compare)).*(?:[A-Z]{4}|(?i:lower|upper|case|fold|collat|localeCompare|\\blen|compar(?:ing|eBy)|\\babs\\b))"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS.BinarySearch($_)"}, {"pattern": "Array.BinarySearch($XS, $_)"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$XS = $COPY;\n...\n"}, {"pattern": "var $XS = $COPY;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$COPY", "regex": "(?s)(?!.*(?:\\b(?:map|Select)\\W[^)}]*(?:(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))|(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b)\\(\\) for )).*(?:\\bkey=|\\.(?:sort|toSorted|sortBy|sorted(?:By|With)?|OrderBy)[( ]).*?(?P<ORDER>(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))"}}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-without-the-comparator-rust",
   "message": "OC-1: `$XS` is sorted by `$ORDER` and searched in its natural order, so the search misses elements that are there. Fix: Give the search `$ORDER` too.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$XS.binary_search($_)"},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$XS.$METHOD_1($ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_by_key|sort_by_cached_key|par_sort_by_key|sort_unstable_by_key|par_sort_unstable_by_key)$"}}]},
           {"patterns": [
             {"pattern": "$XS.$METHOD_1($_, $ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:select_nth_unstable_by_key)$"}}]},
           {"patterns": [
             {"pattern": "$XS.$METHOD_1($ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort|sort_by|par_sort|par_sort_by|sort_unstable|sort_unstable_by|par_sort_unstable|par_sort_unstable_by)$"}}]},
           {"patterns": [
             {"pattern": "$XS.$METHOD_1($_, $ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:select_nth_unstable_by)$"}}]}]}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s)(?!.*(?i:natural|null|Default|\\bless\\b|::compare)).*(?:[A-Z]{4}|(?i:lower|upper|case|fold|collat|localeCompare|\\blen|compar(?:ing|eBy)|\\babs\\b))"}}]},
      {"patterns": [
        {"pattern": "$XS.binary_search($_)"},
        {"pattern-inside": "let $XS = $COPY;\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPY", "regex": "(?s)(?!.*(?:\\b(?:map|Select)\\W[^)}]*(?:(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))|(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b)\\(\\) for )).*(?:\\bkey=|\\.(?:sort|toSorted|sortBy|sorted(?:By|With)?|OrderBy)[( ]).*?(?P<ORDER>(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))"}}]}]},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}]},
  {"id": "algoscan.oc-1.unsorted-input.searched-without-the-comparator-cpp",
   "message": "OC-1: `$XS` is sorted by `$ORDER` and searched in its natural order, so the search misses elements that are there. Fix: Give the search `$ORDER` too.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "std::binary_search($XS, $_, $_)"}, {"pattern": "std::lower_bound($XS, $_, $_)"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...);\n...\n"},
               {"pattern": "$CALLEE_1($XS, $ORDER, ...);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*stable_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*stable_sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_stable_sort)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...);\n...\n"},
               {"pattern": "$CALLEE_1($XS, $ORDER, ...);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges|absl))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sort|c_sort|stable_sort|c_stable_sort)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:ranges|std.*ranges))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:partial_sort|nth_element)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*stable_sort|stable_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$CALLEE_1($XS, $_, $ORDER, ...);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sort|stable_sort|partial_sort|nth_element)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|partial_sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|nth_element|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*qsort|qsort)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$CALLEE_1($XS, $_, $_, $ORDER, ...);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:partial_sort|nth_element|qsort)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$XS.$METHOD_1($ORDER, ...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort)$"}}]}]}},
        {"metavariable-regex": {"metavariable": "$ORDER", "regex": "(?s)(?!.*(?i:natural|null|Default|\\bless\\b|::compare)).*(?:[A-Z]{4}|(?i:lower|upper|case|fold|collat|localeCompare|\\blen|compar(?:ing|eBy)|\\babs\\b))"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "std::binary_search($XS, $_, $_)"}, {"pattern": "std::lower_bound($XS, $_, $_)"}]},
        {"pattern-inside": "$XS = $COPY;\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPY", "regex": "(?s)(?!.*(?:\\b(?:map|Select)\\W[^)}]*(?:(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))|(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b)\\(\\) for )).*(?:\\bkey=|\\.(?:sort|toSorted|sortBy|sorted(?:By|With)?|OrderBy)[( ]).*?(?P<ORDER>(?:(?i:lower|upper|casefold|ignore_?case|case_insensitive|locale_?compare|collator)\\w*|\\blen\\b))"}}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.numbers-sorted-as-text-javascript",
   "message": "OC-1: `$SORT` compares numbers as text, so 10 comes before 9 and the search misses elements. Fix: Sort with `(a, b) => a - b`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexBy|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexBy|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisect|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectLeft|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectRight|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectCenter|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*quantileSorted|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*ge|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*gt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*le|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*eq)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|underscore|d3|binary.*search.*bounds))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sortedIndex|sortedIndexOf|sortedIndexBy)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-regex": "(?:\\bmap\\((?:Number|parseFloat|\\(?\\w+\\)? => (?:Number\\(|parse(?:Int|Float)\\(|\\w+\\.\\w*(?:(?i:price|score|points|rating|priority|urgency|severity|weight|distance|amount|cents|salary|cost|votes|magnitude|duration|hours|stars|grams|deadline|quantity)|\\b(?:age|length|total|count)|Age|Total|Count)))|\\b(?P<XS>\\w+): number\\[\\](?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,3}?(?!.*algoscan\\.).*?)\\b(?P=XS)\\b).*\\s*(?P<SORT>\\.(?:sort|toSorted)\\(\\))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]},
  {"id": "algoscan.oc-1.unsorted-input.appended-after-a-miss-javascript",
   "message": "OC-1: `$XS` is searched as a sorted list, and appending what is missing puts it out of order. Fix: Insert the element at the position that the search returns.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"patterns": [
      {"pattern-regex": "^(?=.*(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))).*?(?<![\\w$.@])(?P<GROWN>[\\w$@][\\w.]*?)(?:\\.(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))|\\.c?begin\\(\\)|,)(?!(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:\\b(?P=GROWN)\\.(?i:insert|splice|sort|add\\([^,()]+,)|(?i:insert|insort|sort|copy)\\w*\\((?P=GROWN)\\b|(?:==|>=|<) ?(?:len\\((?P=GROWN)|(?P=GROWN)\\.(?i:len|size|count)))).*\\n(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,3}?(?!.*algoscan\\.).*?)(?<![\\w.])(?P=GROWN)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << ))"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$.@]+?)(?:\\.c?begin\\(\\))?$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexBy|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexBy|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisect|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectLeft|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectRight|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectCenter|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*quantileSorted|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*ge|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*gt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*le|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*eq)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|underscore|d3|binary.*search.*bounds))))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$XS.$METHOD_1(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sortedIndex|sortedIndexOf|sortedIndexBy)$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($GROWN) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.appended-after-a-miss-python",
   "message": "OC-1: `$XS` is searched as a sorted list, and appending what is missing puts it out of order. Fix: Insert the element at the position that the search returns.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"patterns": [
      {"pattern-regex": "^(?=.*(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|searchsorted|interp|bucketize|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))).*?(?<![\\w$.@])(?P<GROWN>[\\w$@][\\w.]*?)(?:\\.(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|searchsorted|interp|bucketize|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))|\\.c?begin\\(\\)|,)(?!(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:\\b(?P=GROWN)\\.(?i:insert|splice|sort|add\\([^,()]+,)|(?i:insert|insort|sort|copy)\\w*\\((?P=GROWN)\\b|(?:==|>=|<) ?(?:len\\((?P=GROWN)|(?P=GROWN)\\.(?i:len|size|count)))).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)(?<![\\w.])(?P=GROWN)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << ))"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$.@]+?)(?:\\.c?begin\\(\\))?$"}},
      {"pattern-either": [
        {"pattern": "bisect. ... .bisect($XS, ...)"},
        {"pattern": "bisect. ... .bisect_left($XS, ...)"},
        {"pattern": "bisect. ... .bisect_right($XS, ...)"},
        {"pattern": "bisect. ... .insort($XS, ...)"},
        {"pattern": "bisect. ... .insort_left($XS, ...)"},
        {"pattern": "bisect. ... .insort_right($XS, ...)"},
        {"pattern": "numpy. ... .searchsorted($XS, ...)"},
        {"pattern": "torch. ... .searchsorted($XS, ...)"},
        {"pattern": "numpy. ... .interp($_, $XS, ...)"},
        {"pattern": "torch. ... .bucketize($_, $XS, ...)"},
        {"patterns": [
          {"pattern": "$XS.$METHOD_1(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:searchsorted|search_sorted)$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($GROWN) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.appended-after-a-miss-go",
   "message": "OC-1: `$XS` is searched as a sorted list, and appending what is missing puts it out of order. Fix: Insert the element at the position that the search returns.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"patterns": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$CALLEE_1($XS, ...)"}, {"pattern": "$CALLEE_1{$XS, ...}"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchInts|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchStrings|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchFloat64s|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearch|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearchFunc)(?:<.*>)?$"}}]},
      {"pattern-regex": "^(?=.*(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))).*?(?<![\\w$.@])(?P<GROWN>[\\w$@][\\w.]*?)(?:\\.(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))|\\.c?begin\\(\\)|,)(?!(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:\\b(?P=GROWN)\\.(?i:insert|splice|sort|add\\([^,()]+,)|(?i:insert|insort|sort|copy)\\w*\\((?P=GROWN)\\b|(?:==|>=|<) ?(?:len\\((?P=GROWN)|(?P=GROWN)\\.(?i:len|size|count)))).*\\n(?:(?:.*+\\n(?!(?:func ))){0,3}?(?!.*algoscan\\.).*?)(?<![\\w.])(?P=GROWN)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << ))"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$.@]+?)(?:\\.c?begin\\(\\))?$"}}]},
    {"metavariable-comparison": {"comparison": "str($GROWN) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.appended-after-a-miss-java",
   "message": "OC-1: `$XS` is searched as a sorted list, and appending what is missing puts it out of order. Fix: Insert the element at the position that the search returns.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"patterns": [
      {"pattern-regex": "^(?=.*(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))).*?(?<![\\w$.@])(?P<GROWN>[\\w$@][\\w.]*?)(?:\\.(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))|\\.c?begin\\(\\)|,)(?!(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:\\b(?P=GROWN)\\.(?i:insert|splice|sort|add\\([^,()]+,)|(?i:insert|insort|sort|copy)\\w*\\((?P=GROWN)\\b|(?:==|>=|<) ?(?:len\\((?P=GROWN)|(?P=GROWN)\\.(?i:len|size|count)))).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)(?<![\\w.])(?P=GROWN)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << ))"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$.@]+?)(?:\\.c?begin\\(\\))?$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:binarySearch)\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:binarySearch)(?:<.*>)?$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($GROWN) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.appended-after-a-miss-kotlin",
   "message": "OC-1: `$XS` is searched as a sorted list, and appending what is missing puts it out of order. Fix: Insert the element at the position that the search returns.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"patterns": [
      {"pattern-regex": "^(?=.*(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))).*?(?<![\\w$.@])(?P<GROWN>[\\w$@][\\w.]*?)(?:\\.(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))|\\.c?begin\\(\\)|,)(?!(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:\\b(?P=GROWN)\\.(?i:insert|splice|sort|add\\([^,()]+,)|(?i:insert|insort|sort|copy)\\w*\\((?P=GROWN)\\b|(?:==|>=|<) ?(?:len\\((?P=GROWN)|(?P=GROWN)\\.(?i:len|size|count)))).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,3}?(?!.*algoscan\\.).*?)(?<![\\w.])(?P=GROWN)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << ))"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$.@]+?)(?:\\.c?begin\\(\\))?$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$XS.$METHOD_1(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:binarySearch|binarySearchBy)$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:binarySearch)\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:binarySearch)(?:<.*>)?$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($GROWN) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.appended-after-a-miss-csharp",
   "message": "OC-1: `$XS` is searched as a sorted list, and appending what is missing puts it out of order. Fix: Insert the element at the position that the search returns.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"patterns": [
      {"pattern-regex": "^(?=.*(?:\\b(?:BinarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))).*?(?<![\\w$.@])(?P<GROWN>[\\w$@][\\w.]*?)(?:\\.(?:\\b(?:BinarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))|\\.c?begin\\(\\)|,)(?!(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:\\b(?P=GROWN)\\.(?i:insert|splice|sort|add\\([^,()]+,)|(?i:insert|insort|sort|copy)\\w*\\((?P=GROWN)\\b|(?:==|>=|<) ?(?:len\\((?P=GROWN)|(?P=GROWN)\\.(?i:len|size|count)))).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)(?<![\\w.])(?P=GROWN)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << ))"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$.@]+?)(?:\\.c?begin\\(\\))?$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1($XS, ...)"}, {"pattern": "new $CALLEE_1($XS, ...)"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearch)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1($XS, ...)"}, {"pattern": "new $CALLEE_1($XS, ...)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:BinarySearch)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$XS.$METHOD_1(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:BinarySearch)$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($GROWN) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.appended-after-a-miss-ruby",
   "message": "OC-1: `$XS` is searched as a sorted list, and appending what is missing puts it out of order. Fix: Insert the element at the position that the search returns.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"patterns": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS.$METHOD_1(...)"}, {"pattern": "$XS.$METHOD_1"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:bsearch|bsearch_index)$"}}]},
      {"pattern-regex": "^(?=.*(?:\\b(?:bsearch|bsearch_index)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))).*?(?<![\\w$.@])(?P<GROWN>[\\w$@][\\w.]*?)(?:\\.(?:\\b(?:bsearch|bsearch_index)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))|\\.c?begin\\(\\)|,)(?!(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:\\b(?P=GROWN)\\.(?i:insert|splice|sort|add\\([^,()]+,)|(?i:insert|insort|sort|copy)\\w*\\((?P=GROWN)\\b|(?:==|>=|<) ?(?:len\\((?P=GROWN)|(?P=GROWN)\\.(?i:len|size|count)))).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)(?<![\\w.])(?P=GROWN)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << ))"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$.@]+?)(?:\\.c?begin\\(\\))?$"}}]},
    {"metavariable-comparison": {"comparison": "str($GROWN) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.appended-after-a-miss-rust",
   "message": "OC-1: `$XS` is searched as a sorted list, and appending what is missing puts it out of order. Fix: Insert the element at the position that the search returns.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"patterns": [
      {"patterns": [
        {"pattern": "$XS.$METHOD_1(...)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:binary_search|binary_search_by|partition_point|binary_search_by_key)$"}}]},
      {"pattern-regex": "^(?=.*(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))).*?(?<![\\w$.@])(?P<GROWN>[\\w$@][\\w.]*?)(?:\\.(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))|\\.c?begin\\(\\)|,)(?!(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:\\b(?P=GROWN)\\.(?i:insert|splice|sort|add\\([^,()]+,)|(?i:insert|insort|sort|copy)\\w*\\((?P=GROWN)\\b|(?:==|>=|<) ?(?:len\\((?P=GROWN)|(?P=GROWN)\\.(?i:len|size|count)))).*\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,3}?(?!.*algoscan\\.).*?)(?<![\\w.])(?P=GROWN)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << ))"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$.@]+?)(?:\\.c?begin\\(\\))?$"}}]},
    {"metavariable-comparison": {"comparison": "str($GROWN) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.appended-after-a-miss-cpp",
   "message": "OC-1: `$XS` is searched as a sorted list, and appending what is missing puts it out of order. Fix: Insert the element at the position that the search returns.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"patterns": [
      {"pattern-regex": "^(?=.*(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))).*?(?<![\\w$.@])(?P<GROWN>[\\w$@][\\w.]*?)(?:\\.(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))|\\.c?begin\\(\\)|,)(?!(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:\\b(?P=GROWN)\\.(?i:insert|splice|sort|add\\([^,()]+,)|(?i:insert|insort|sort|copy)\\w*\\((?P=GROWN)\\b|(?:==|>=|<) ?(?:len\\((?P=GROWN)|(?P=GROWN)\\.(?i:len|size|count)))).*\\n(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,3}?(?!.*algoscan\\.).*?)(?<![\\w.])(?P=GROWN)(?:(?:\\.(?:append|extend|push\\w*|[aA]dd(?:All|Range)?|emplace_back|concat)\\(| = append\\(| \\+= | << ))"},
      {"metavariable-regex": {"metavariable": "$XS", "regex": "(?P<SEARCHED>[\\w$.@]+?)(?:\\.c?begin\\(\\))?$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|lower_bound|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|upper_bound|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|binary_search|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|equal_range|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partition_point|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($XS, ...)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:lower_bound|upper_bound|binary_search|equal_range|partition_point)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($_, $XS, ...)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bsearch|bsearch)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1($_, $XS, ...)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:bsearch)(?:<.*>)?$"}}]}]}]},
    {"metavariable-comparison": {"comparison": "str($GROWN) == str($SEARCHED)"}}]},
  {"id": "algoscan.oc-1.unsorted-input.deduped-before-sorting-javascript",
   "message": "OC-1: This removes only repeats that are neighbours, and nothing has sorted `$XS` since it was built, so other repeats stay. Fix: Sort `$XS` first, or collect it in a set.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:consecutive|adjacent|already|BTree|_by\\w*\\(.*\\n.*dedup_by))|(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?\\b(?P<TAKEN>\\w{2,})\\b(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)\\.map\\(.*\\.(?P=TAKEN)\\b)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"pattern-not-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$XS.$METHOD_5(...);\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:sort)$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_5($XS, ...);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*quickselect)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_5($XS, ...);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:quickselect)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:d3)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:quickselect)(?:<.*>)?$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-regex": "\\b(?P<LIST>\\w+)(?:\\.dedup\\(\\)| = slices\\.Compact\\(|\\.erase\\().*(?=\\n[ \\t]*(?:[\\w.:]*[sS]ort\\w*\\((?P=LIST)\\b|(?P=LIST)\\.sort))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_1($XS, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedUniq|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedUniqBy|ramda(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*dropRepeats)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($XS, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedUniq|sortedUniqBy|dropRepeats))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|ramda))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sortedUniq|sortedUniqBy|dropRepeats)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_1(...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sortedUniq|sortedUniqBy)$"}}]}]}]},
      {"patterns": [
        {"pattern-regex": "\\b(?P<LIST>\\w+)(?:\\.extend\\w*\\(|\\.insert\\((?P=LIST)\\.end\\(\\), \\w+\\.begin| = append\\(.*\\.\\.\\.\\))(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*)(?:\\s*\\}\\n)?.*\\b(?P=LIST)\\b.*"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())|(?i:point|coord|line|path|ring)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_2($XS, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedUniq|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedUniqBy|ramda(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*dropRepeats)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2($XS, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedUniq|sortedUniqBy|dropRepeats))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|ramda))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:sortedUniq|sortedUniqBy|dropRepeats)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_2(...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:sortedUniq|sortedUniqBy)$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": "$XS = $BUILT;\n...\n"},
        {"metavariable-regex": {"metavariable": "$BUILT", "regex": "(?s)(?!.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*(?:\\.(?:flat_m|flatM|m)ap\\(.*\\w\\.\\w|\\.concat\\(|\\.chain\\(|append\\(.*\\.\\.\\.)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_3($XS, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedUniq|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedUniqBy|ramda(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*dropRepeats)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($XS, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedUniq|sortedUniqBy|dropRepeats))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|ramda))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:sortedUniq|sortedUniqBy|dropRepeats)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_3(...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:sortedUniq|sortedUniqBy)$"}}]}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$XS", "regex": "(?s)(?!.*\\.map\\(.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*\\.map\\((?:\\|\\w+\\||\\(?\\w+\\)? =>) &?\\w+\\.\\w"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_4($XS, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedUniq|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedUniqBy|ramda(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*dropRepeats)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_4($XS, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedUniq|sortedUniqBy|dropRepeats))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|ramda))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:sortedUniq|sortedUniqBy|dropRepeats)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$XS.$METHOD_4(...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:sortedUniq|sortedUniqBy)$"}}]}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.deduped-before-sorting-go",
   "message": "OC-1: This removes only repeats that are neighbours, and nothing has sorted `$XS` since it was built, so other repeats stay. Fix: Sort `$XS` first, or collect it in a set.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:consecutive|adjacent|already|BTree|_by\\w*\\(.*\\n.*dedup_by))|(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?\\b(?P<TAKEN>\\w{2,})\\b(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)\\.map\\(.*\\.(?P=TAKEN)\\b)))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"pattern-not-inside": {"patterns": [
       {"pattern-either": [{"pattern": "$CALLEE_5($XS, ...)\n...\n"}, {"pattern": "$CALLEE_5{$XS, ...}\n...\n"}]},
       {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Slice|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SliceStable|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Sort|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Stable|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Ints|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Strings|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Float64s|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Sort|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortFunc|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortStableFunc)(?:<.*>)?$"}}]}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1($XS, ...)"}, {"pattern": "$CALLEE_1{$XS, ...}"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Compact|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*CompactFunc)(?:<.*>)?$"}}]},
        {"pattern-regex": "\\b(?P<LIST>\\w+)(?:\\.dedup\\(\\)| = slices\\.Compact\\(|\\.erase\\().*(?=\\n[ \\t]*(?:[\\w.:]*[sS]ort\\w*\\((?P=LIST)\\b|(?P=LIST)\\.sort))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:func )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_2($XS, ...)"}, {"pattern": "$CALLEE_2{$XS, ...}"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Compact|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*CompactFunc)(?:<.*>)?$"}}]},
        {"pattern-regex": "\\b(?P<LIST>\\w+)(?:\\.extend\\w*\\(|\\.insert\\((?P=LIST)\\.end\\(\\), \\w+\\.begin| = append\\(.*\\.\\.\\.\\))(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*)(?:\\s*\\}\\n)?.*\\b(?P=LIST)\\b.*"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())|(?i:point|coord|line|path|ring)))(?:.*+\\n(?!(?:func )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_3($XS, ...)"}, {"pattern": "$CALLEE_3{$XS, ...}"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Compact|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*CompactFunc)(?:<.*>)?$"}}]},
        {"pattern-inside": "$XS = $BUILT\n...\n"},
        {"metavariable-regex": {"metavariable": "$BUILT", "regex": "(?s)(?!.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*(?:\\.(?:flat_m|flatM|m)ap\\(.*\\w\\.\\w|\\.concat\\(|\\.chain\\(|append\\(.*\\.\\.\\.)"}}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_4($XS, ...)"}, {"pattern": "$CALLEE_4{$XS, ...}"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Compact|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*CompactFunc)(?:<.*>)?$"}}]},
        {"metavariable-regex": {"metavariable": "$XS", "regex": "(?s)(?!.*\\.map\\(.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*\\.map\\((?:\\|\\w+\\||\\(?\\w+\\)? =>) &?\\w+\\.\\w"}}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.deduped-before-sorting-rust",
   "message": "OC-1: This removes only repeats that are neighbours, and nothing has sorted `$XS` since it was built, so other repeats stay. Fix: Sort `$XS` first, or collect it in a set.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:consecutive|adjacent|already|BTree|_by\\w*\\(.*\\n.*dedup_by))|(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?\\b(?P<TAKEN>\\w{2,})\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)\\.map\\(.*\\.(?P=TAKEN)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"pattern-not-inside": {"patterns": [
       {"pattern": "$XS.$METHOD_5(...);\n...\n"},
       {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:sort|sort_by|par_sort|par_sort_by|sort_by_key|sort_by_cached_key|par_sort_by_key|sort_unstable|sort_unstable_by|sort_unstable_by_key|select_nth_unstable_by|select_nth_unstable_by_key|par_sort_unstable|par_sort_unstable_by|par_sort_unstable_by_key)$"}}]}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$XS.$METHOD_1(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:dedup|dedup_by|dedup_with_count|dedup_by_key)$"}}]},
        {"pattern-regex": "\\b(?P<LIST>\\w+)(?:\\.dedup\\(\\)| = slices\\.Compact\\(|\\.erase\\().*(?=\\n[ \\t]*(?:[\\w.:]*[sS]ort\\w*\\((?P=LIST)\\b|(?P=LIST)\\.sort))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$XS.$METHOD_2(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:dedup|dedup_by|dedup_with_count|dedup_by_key)$"}}]},
        {"pattern-regex": "\\b(?P<LIST>\\w+)(?:\\.extend\\w*\\(|\\.insert\\((?P=LIST)\\.end\\(\\), \\w+\\.begin| = append\\(.*\\.\\.\\.\\))(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*)(?:\\s*\\}\\n)?.*\\b(?P=LIST)\\b.*"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())|(?i:point|coord|line|path|ring)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$XS.$METHOD_3(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:dedup|dedup_by|dedup_with_count|dedup_by_key)$"}}]},
        {"pattern-inside": "let $XS = $BUILT;\n...\n"},
        {"metavariable-regex": {"metavariable": "$BUILT", "regex": "(?s)(?!.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*(?:\\.(?:flat_m|flatM|m)ap\\(.*\\w\\.\\w|\\.concat\\(|\\.chain\\(|append\\(.*\\.\\.\\.)"}}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$XS.$METHOD_4(...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:dedup|dedup_by|dedup_with_count|dedup_by_key)$"}}]},
        {"metavariable-regex": {"metavariable": "$XS", "regex": "(?s)(?!.*\\.map\\(.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*\\.map\\((?:\\|\\w+\\||\\(?\\w+\\)? =>) &?\\w+\\.\\w"}}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.deduped-before-sorting-cpp",
   "message": "OC-1: This removes only repeats that are neighbours, and nothing has sorted `$XS` since it was built, so other repeats stay. Fix: Sort `$XS` first, or collect it in a set.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:consecutive|adjacent|already|BTree|_by\\w*\\(.*\\n.*dedup_by))|(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()).*?\\b(?P<TAKEN>\\w{2,})\\b(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)\\.map\\(.*\\.(?P=TAKEN)\\b)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"pattern-not-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_5($XS, ...);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*stable_sort|stable_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*stable_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*stable_sort|absl(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*c_stable_sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|partial_sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|nth_element|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partial_sort|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nth_element|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*qsort|qsort)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_5($XS, ...);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges|absl))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:sort|stable_sort|c_sort|c_stable_sort|partial_sort|nth_element|qsort)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$XS.$METHOD_5(...);\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:sort)$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-regex": "\\b(?P<LIST>\\w+)(?:\\.dedup\\(\\)| = slices\\.Compact\\(|\\.erase\\().*(?=\\n[ \\t]*(?:[\\w.:]*[sS]ort\\w*\\((?P=LIST)\\b|(?P=LIST)\\.sort))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:](?:.*\\n)?(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))[ (:]))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_1($XS, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique|unique|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique_copy|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($XS, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:unique|unique_copy)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-regex": "\\b(?P<LIST>\\w+)(?:\\.extend\\w*\\(|\\.insert\\((?P=LIST)\\.end\\(\\), \\w+\\.begin| = append\\(.*\\.\\.\\.\\))(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*)(?:\\s*\\}\\n)?.*\\b(?P=LIST)\\b.*"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())|(?i:point|coord|line|path|ring)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_2($XS, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique|unique|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique_copy|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2($XS, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:unique|unique_copy)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": "$XS = $BUILT;\n...\n"},
        {"metavariable-regex": {"metavariable": "$BUILT", "regex": "(?s)(?!.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*(?:\\.(?:flat_m|flatM|m)ap\\(.*\\w\\.\\w|\\.concat\\(|\\.chain\\(|append\\(.*\\.\\.\\.)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_3($XS, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique|unique|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique_copy|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($XS, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:unique|unique_copy)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$XS", "regex": "(?s)(?!.*\\.map\\(.*(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())).*\\.map\\((?:\\|\\w+\\||\\(?\\w+\\)? =>) &?\\w+\\.\\w"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_4($XS, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique|unique|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique_copy|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*unique)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_4($XS, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:unique|unique_copy)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.oc-1.unsorted-input.unsorted-table-javascript",
   "message": "OC-1: `$XS` has `$A` before `$B`, so the search gives the wrong place for values near them. Fix: Put the entries of `$XS` in ascending order.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"patterns": [
      {"patterns": [
        {"pattern": "$F_1($XS, $_)"},
        {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+\\.)?(?:sorted(?:Last)?Index(?:Of)?|bisect(?:Left|Right)?)$"}}]},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(\\w+\\)|\\.[sS]ort\\())(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
      {"pattern-inside": "$XS = [..., $A, $B, ...];\n...\n"}]},
    {"metavariable-comparison": {"comparison": "$A > $B"}}]},
  {"id": "algoscan.oc-1.unsorted-input.unsorted-table-python",
   "message": "OC-1: `$XS` has `$A` before `$B`, so the search gives the wrong place for values near them. Fix: Put the entries of `$XS` in ascending order.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"patterns": [
      {"pattern-either": [
        {"pattern": "bisect.bisect($XS, $_)"},
        {"pattern": "bisect.bisect_left($XS, $_)"},
        {"pattern": "bisect.bisect_right($XS, $_)"},
        {"pattern": "numpy.searchsorted($XS, $_)"}]},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(\\w+\\)|\\.[sS]ort\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
      {"pattern-inside": {"pattern-either": [{"pattern": "$XS = [..., $A, $B, ...]\n...\n"}, {"pattern": "$XS = (..., $A, $B, ...)\n...\n"}]}}]},
    {"metavariable-comparison": {"comparison": "$A > $B"}}]},
  {"id": "algoscan.oc-1.unsorted-input.unsorted-table-go",
   "message": "OC-1: `$XS` has `$A` before `$B`, so the search gives the wrong place for values near them. Fix: Put the entries of `$XS` in ascending order.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"patterns": [
      {"pattern-either": [
        {"pattern": "slices.BinarySearch($XS, $_)"},
        {"pattern": "sort.SearchStrings($XS, $_)"},
        {"pattern": "sort.SearchInts($XS, $_)"}]},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(\\w+\\)|\\.[sS]ort\\())(?:.*+\\n(?!(?:func )))*+.*)"},
      {"pattern-inside": {"pattern-either": [
         {"pattern": "$XS := []$_{..., $A, $B, ...}\n...\n"},
         {"pattern": "var $XS = []$_{..., $A, $B, ...}\n...\n"}]}}]},
    {"metavariable-comparison": {"comparison": "$A > $B"}}]},
  {"id": "algoscan.oc-1.unsorted-input.unsorted-table-java",
   "message": "OC-1: `$XS` has `$A` before `$B`, so the search gives the wrong place for values near them. Fix: Put the entries of `$XS` in ascending order.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"patterns": [
      {"pattern-either": [{"pattern": "Arrays.binarySearch($XS, $_)"}, {"pattern": "Collections.binarySearch($XS, $_)"}]},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(\\w+\\)|\\.[sS]ort\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
      {"pattern-inside": "$_ $XS = {..., $A, $B, ...};\n...\n"}]},
    {"metavariable-comparison": {"comparison": "$A > $B"}}]},
  {"id": "algoscan.oc-1.unsorted-input.unsorted-table-kotlin",
   "message": "OC-1: `$XS` has `$A` before `$B`, so the search gives the wrong place for values near them. Fix: Put the entries of `$XS` in ascending order.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"patterns": [
      {"pattern": "$XS.binarySearch($_)"},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(\\w+\\)|\\.[sS]ort\\())(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
      {"pattern-inside": "val $XS = $_(..., $A, $B, ...)\n...\n"}]},
    {"metavariable-comparison": {"comparison": "$A > $B"}}]},
  {"id": "algoscan.oc-1.unsorted-input.unsorted-table-csharp",
   "message": "OC-1: `$XS` has `$A` before `$B`, so the search gives the wrong place for values near them. Fix: Put the entries of `$XS` in ascending order.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"patterns": [
      {"pattern-either": [{"pattern": "$XS.BinarySearch($_)"}, {"pattern": "Array.BinarySearch($XS, $_)"}]},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\())\\w*\\(\\w+\\)|\\.[sS]ort\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
      {"pattern-inside": "$_ $XS = {..., $A, $B, ...};\n...\n"}]},
    {"metavariable-comparison": {"comparison": "$A > $B"}}]},
  {"id": "algoscan.oc-1.unsorted-input.search-for-equality-go",
   "message": "OC-1: `$TEST` is false on both sides of the wanted element, so the search cannot tell which way to go and misses it. Fix: Test with `>=`, and compare the element that is found afterwards.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern": "sort.Search($_, func($_ int) bool { return $TEST })"},
    {"pattern-not-regex": "\\[\\.\\.\\w+\\.partition_point.*|== (?:nil|true|false|-?1|0|Ordering)"},
    {"metavariable-regex": {"metavariable": "$TEST", "regex": "(?:[^<>!&|]* == [^<>!&|]*|strings\\.(?:HasPrefix|Contains|EqualFold)\\([^<>|]*)$"}}]},
  {"id": "algoscan.oc-1.unsorted-input.search-for-equality-ruby",
   "message": "OC-1: `$TEST` is false on both sides of the wanted element, so the search cannot tell which way to go and misses it. Fix: Test with `>=`, and compare the element that is found afterwards.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-either": [{"pattern": "$_.bsearch { |...| $TEST }"}, {"pattern": "$_.bsearch_index { |...| $TEST }"}]},
    {"pattern-not-regex": "\\[\\.\\.\\w+\\.partition_point.*|== (?:nil|true|false|-?1|0|Ordering)"},
    {"metavariable-regex": {"metavariable": "$TEST", "regex": "(?:[^<>!&|]* == [^<>!&|]*|strings\\.(?:HasPrefix|Contains|EqualFold)\\([^<>|]*)$"}}]},
  {"id": "algoscan.oc-1.unsorted-input.search-for-equality-rust",
   "message": "OC-1: `$TEST` is false on both sides of the wanted element, so the search cannot tell which way to go and misses it. Fix: Test with `>=`, and compare the element that is found afterwards.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern": "$_.partition_point(|$_| $TEST)"},
    {"pattern-not-regex": "\\[\\.\\.\\w+\\.partition_point.*|== (?:nil|true|false|-?1|0|Ordering)"},
    {"metavariable-regex": {"metavariable": "$TEST", "regex": "(?:[^<>!&|]* == [^<>!&|]*|strings\\.(?:HasPrefix|Contains|EqualFold)\\([^<>|]*)$"}}]},
  {"id": "algoscan.oc-1.unsorted-input.never-sorted-javascript",
   "message": "OC-1: This needs ordered input, and nothing sorts what comes from `$SOURCE`, so a search misses elements and a grouping splits equal keys. Fix: Sort the input first, by the key that is used here.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:consecutive|\\badjacent|streak|contiguous|already)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndex|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexOf|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedIndexBy|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortedLastIndexBy|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisect|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectLeft|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectRight|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bisectCenter|d3(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*quantileSorted|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*ge|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*gt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*le|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lt|(?:\\w+(?:\\.|::|\\\\))*bounds(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*eq)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|underscore|d3|binary.*search.*bounds))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|ge|gt|le|lt|eq)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sortedIndex|sortedIndexOf|sortedIndexBy)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:ramda(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*groupWith)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:groupWith)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:ramda)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:groupWith)(?:<.*>)?$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:order))|(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))\\([^)\\n]*(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<XS>\\w+)(?:: [^=\\n]+)? :?= (?!.*(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))).*\\)$).*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
        {"pattern-regex": "\\b(?P<XS>\\w+) :?= .*?(?P<SOURCE>(?:\\bSELECT\\b.*\\bFROM\\b|\\.findMany\\(|\\.findAll\\(\\)|\\bsession\\.(?:query|scalars)\\(|\\b_?(?:db|context)\\.[A-Z]\\w+\\.(?:Where|Select|ToList)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>\\bHashSet|PriorityQueue|BinaryHeap|unordered_set|heapify)\\b(?:<.*?> |\\()(?P<XS>\\w+)(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?:new ArrayList<>\\()?(?P=XS)\\b"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<SOURCE>\\w+)(?::? (?::?= )?(?:make\\()?&?(?:map\\[|Hash(?:Set|Map)\\b))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,8}?(?!.*algoscan\\.).*?)(?:range (?P=SOURCE) \\{\\n\\s*(?P<XS>\\w+) = append\\()(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,3}?(?!.*algoscan\\.).*?)\\K(?=.*\\b(?P=XS)\\b)(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "\\b(?P<SOURCE>\\w+): &?Hash(?:Set|Map)\\b(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,4}?(?!.*algoscan\\.).*?)\\blet (?P<XS>\\w+)\\b.* = (?P=SOURCE)\\..*collect(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,3}?(?!.*algoscan\\.).*?)\\b(?P=XS)\\.\\K(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "unordered_set<.*>&? (?P<SOURCE>\\w+)(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,4}?(?!.*algoscan\\.).*?) (?P<XS>\\w+)[({](?P=SOURCE)\\.begin(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?P=XS)\\b"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:message|\\bruns\\(|change|transition)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:(?:newest|latest)_?first))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is )|\\w*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|(?i:time|date|seq|\\bat\\b|_on\\b|id\\b)))[a-zA-Z])"}]},
      {"pattern-regex": "(?<![(\\[,=]\\n)^[ \\t]*(?P<SOURCE>sorted\\((?=\\w+[,)])|(?=\\w+\\.(?:OrderBy|sorted|sortedBy|toSorted)\\b))(?P<XS>\\w+).*[;)}]\\n(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,3}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:sortedIndex|sortedLastIndex|sortedIndexOf|sortedLastIndexOf|sortedIndexBy|sortedLastIndexBy|sortedUniq|sortedUniqBy|bisect|bisectLeft|bisectRight|bisectCenter|quantileSorted|bisector|dropRepeats|groupWith|ge|gt|le|lt|eq)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.never-sorted-python",
   "message": "OC-1: This needs ordered input, and nothing sorts what comes from `$SOURCE`, so a search misses elements and a grouping splits equal keys. Fix: Sort the input first, by the key that is used here.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:consecutive|\\badjacent|streak|contiguous|already)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"pattern": "bisect. ... .bisect(...)"},
       {"pattern": "bisect. ... .bisect_left(...)"},
       {"pattern": "bisect. ... .bisect_right(...)"},
       {"pattern": "bisect. ... .insort(...)"},
       {"pattern": "bisect. ... .insort_left(...)"},
       {"pattern": "bisect. ... .insort_right(...)"},
       {"pattern": "numpy. ... .searchsorted(...)"},
       {"pattern": "torch. ... .searchsorted(...)"},
       {"pattern": "numpy. ... .interp(...)"},
       {"pattern": "torch. ... .bucketize(...)"},
       {"pattern": "itertools. ... .groupby(...)"},
       {"pattern": "more_itertools. ... .groupby_transform(...)"},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:searchsorted|search_sorted)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:order))|(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))\\([^)\\n]*(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<XS>\\w+)(?:: [^=\\n]+)? :?= (?!.*(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))).*\\)$).*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-regex": "\\b(?P<XS>\\w+) :?= .*?(?P<SOURCE>(?:\\bSELECT\\b.*\\bFROM\\b|\\.findMany\\(|\\.findAll\\(\\)|\\bsession\\.(?:query|scalars)\\(|\\b_?(?:db|context)\\.[A-Z]\\w+\\.(?:Where|Select|ToList)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>\\bHashSet|PriorityQueue|BinaryHeap|unordered_set|heapify)\\b(?:<.*?> |\\()(?P<XS>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|searchsorted|interp|bucketize|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?:new ArrayList<>\\()?(?P=XS)\\b"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<SOURCE>\\w+)(?::? (?::?= )?(?:make\\()?&?(?:map\\[|Hash(?:Set|Map)\\b))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,8}?(?!.*algoscan\\.).*?)(?:range (?P=SOURCE) \\{\\n\\s*(?P<XS>\\w+) = append\\()(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\K(?=.*\\b(?P=XS)\\b)(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|searchsorted|interp|bucketize|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "\\b(?P<SOURCE>\\w+): &?Hash(?:Set|Map)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?)\\blet (?P<XS>\\w+)\\b.* = (?P=SOURCE)\\..*collect(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\b(?P=XS)\\.\\K(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|searchsorted|interp|bucketize|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "unordered_set<.*>&? (?P<SOURCE>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?) (?P<XS>\\w+)[({](?P=SOURCE)\\.begin(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|searchsorted|interp|bucketize|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?P=XS)\\b"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:message|\\bruns\\(|change|transition)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:(?:newest|latest)_?first))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is )|\\w*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|(?i:time|date|seq|\\bat\\b|_on\\b|id\\b)))[a-zA-Z])"}]},
      {"pattern-regex": "(?<![(\\[,=]\\n)^[ \\t]*(?P<SOURCE>sorted\\((?=\\w+[,)])|(?=\\w+\\.(?:OrderBy|sorted|sortedBy|toSorted)\\b))(?P<XS>\\w+).*[;)}]\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:bisect|bisect_left|bisect_right|insort|insort_left|insort_right|groupby|unique_justseen|groupby_transform|searchsorted|interp|bucketize|unique_consecutive|interp1d|search_sorted)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.never-sorted-go",
   "message": "OC-1: This needs ordered input, and nothing sorts what comes from `$SOURCE`, so a search misses elements and a grouping splits equal keys. Fix: Sort the input first, by the key that is used here.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:consecutive|\\badjacent|streak|contiguous|already)))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_1(...)"}, {"pattern": "$CALLEE_1{...}"}]},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Search|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Find|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchInts|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchStrings|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SearchFloat64s|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearch|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearchFunc)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:order))|(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))\\([^)\\n]*(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))))(?:.*+\\n(?!(?:func )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<XS>\\w+)(?:: [^=\\n]+)? :?= (?!.*(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))).*\\)$).*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))(?:(?:.*+\\n(?!(?:func ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()))(?:.*+\\n(?!(?:func )))*+.*)"},
        {"pattern-regex": "\\b(?P<XS>\\w+) :?= .*?(?P<SOURCE>(?:\\bSELECT\\b.*\\bFROM\\b|\\.findMany\\(|\\.findAll\\(\\)|\\bsession\\.(?:query|scalars)\\(|\\b_?(?:db|context)\\.[A-Z]\\w+\\.(?:Where|Select|ToList)))(?:(?:.*+\\n(?!(?:func ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:func )))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>\\bHashSet|PriorityQueue|BinaryHeap|unordered_set|heapify)\\b(?:<.*?> |\\()(?P<XS>\\w+)(?:(?:.*+\\n(?!(?:func ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?:new ArrayList<>\\()?(?P=XS)\\b"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:func )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<SOURCE>\\w+)(?::? (?::?= )?(?:make\\()?&?(?:map\\[|Hash(?:Set|Map)\\b))(?:(?:.*+\\n(?!(?:func ))){0,8}?(?!.*algoscan\\.).*?)(?:range (?P=SOURCE) \\{\\n\\s*(?P<XS>\\w+) = append\\()(?:(?:.*+\\n(?!(?:func ))){0,3}?(?!.*algoscan\\.).*?)\\K(?=.*\\b(?P=XS)\\b)(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "\\b(?P<SOURCE>\\w+): &?Hash(?:Set|Map)\\b(?:(?:.*+\\n(?!(?:func ))){0,4}?(?!.*algoscan\\.).*?)\\blet (?P<XS>\\w+)\\b.* = (?P=SOURCE)\\..*collect(?:(?:.*+\\n(?!(?:func ))){0,3}?(?!.*algoscan\\.).*?)\\b(?P=XS)\\.\\K(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "unordered_set<.*>&? (?P<SOURCE>\\w+)(?:(?:.*+\\n(?!(?:func ))){0,4}?(?!.*algoscan\\.).*?) (?P<XS>\\w+)[({](?P=SOURCE)\\.begin(?:(?:.*+\\n(?!(?:func ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?P=XS)\\b"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:message|\\bruns\\(|change|transition)))(?:.*+\\n(?!(?:func )))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:(?:newest|latest)_?first))(?:(?:.*+\\n(?!(?:func ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is )|\\w*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|(?i:time|date|seq|\\bat\\b|_on\\b|id\\b)))[a-zA-Z])"}]},
      {"pattern-regex": "(?<![(\\[,=]\\n)^[ \\t]*(?P<SOURCE>sorted\\((?=\\w+[,)])|(?=\\w+\\.(?:OrderBy|sorted|sortedBy|toSorted)\\b))(?P<XS>\\w+).*[;)}]\\n(?:(?:.*+\\n(?!(?:func ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:Search|Find|SearchInts|SearchStrings|SearchFloat64s|BinarySearch|BinarySearchFunc|Compact|CompactFunc)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.never-sorted-java",
   "message": "OC-1: This needs ordered input, and nothing sorts what comes from `$SOURCE`, so a search misses elements and a grouping splits equal keys. Fix: Sort the input first, by the key that is used here.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:consecutive|\\badjacent|streak|contiguous|already)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:binarySearch)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:order))|(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))\\([^)\\n]*(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<XS>\\w+)(?:: [^=\\n]+)? :?= (?!.*(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))).*\\)$).*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-regex": "\\b(?P<XS>\\w+) :?= .*?(?P<SOURCE>(?:\\bSELECT\\b.*\\bFROM\\b|\\.findMany\\(|\\.findAll\\(\\)|\\bsession\\.(?:query|scalars)\\(|\\b_?(?:db|context)\\.[A-Z]\\w+\\.(?:Where|Select|ToList)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>\\bHashSet|PriorityQueue|BinaryHeap|unordered_set|heapify)\\b(?:<.*?> |\\()(?P<XS>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?:new ArrayList<>\\()?(?P=XS)\\b"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<SOURCE>\\w+)(?::? (?::?= )?(?:make\\()?&?(?:map\\[|Hash(?:Set|Map)\\b))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,8}?(?!.*algoscan\\.).*?)(?:range (?P=SOURCE) \\{\\n\\s*(?P<XS>\\w+) = append\\()(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\K(?=.*\\b(?P=XS)\\b)(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "\\b(?P<SOURCE>\\w+): &?Hash(?:Set|Map)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?)\\blet (?P<XS>\\w+)\\b.* = (?P=SOURCE)\\..*collect(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\b(?P=XS)\\.\\K(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "unordered_set<.*>&? (?P<SOURCE>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?) (?P<XS>\\w+)[({](?P=SOURCE)\\.begin(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?P=XS)\\b"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:message|\\bruns\\(|change|transition)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:(?:newest|latest)_?first))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is )|\\w*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|(?i:time|date|seq|\\bat\\b|_on\\b|id\\b)))[a-zA-Z])"}]},
      {"pattern-regex": "(?<![(\\[,=]\\n)^[ \\t]*(?P<SOURCE>sorted\\((?=\\w+[,)])|(?=\\w+\\.(?:OrderBy|sorted|sortedBy|toSorted)\\b))(?P<XS>\\w+).*[;)}]\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:binarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.never-sorted-kotlin",
   "message": "OC-1: This needs ordered input, and nothing sorts what comes from `$SOURCE`, so a search misses elements and a grouping splits equal keys. Fix: Sort the input first, by the key that is used here.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:consecutive|\\badjacent|streak|contiguous|already)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:binarySearch|binarySearchBy)$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Collections(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch|(?:\\w+(?:\\.|::|\\\\))*Arrays(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util.*Collections|java.*util.*Arrays)).*\\.(?:(?:binarySearch)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:binarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:order))|(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))\\([^)\\n]*(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<XS>\\w+)(?:: [^=\\n]+)? :?= (?!.*(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))).*\\)$).*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
        {"pattern-regex": "\\b(?P<XS>\\w+) :?= .*?(?P<SOURCE>(?:\\bSELECT\\b.*\\bFROM\\b|\\.findMany\\(|\\.findAll\\(\\)|\\bsession\\.(?:query|scalars)\\(|\\b_?(?:db|context)\\.[A-Z]\\w+\\.(?:Where|Select|ToList)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>\\bHashSet|PriorityQueue|BinaryHeap|unordered_set|heapify)\\b(?:<.*?> |\\()(?P<XS>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?:new ArrayList<>\\()?(?P=XS)\\b"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<SOURCE>\\w+)(?::? (?::?= )?(?:make\\()?&?(?:map\\[|Hash(?:Set|Map)\\b))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,8}?(?!.*algoscan\\.).*?)(?:range (?P=SOURCE) \\{\\n\\s*(?P<XS>\\w+) = append\\()(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,3}?(?!.*algoscan\\.).*?)\\K(?=.*\\b(?P=XS)\\b)(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "\\b(?P<SOURCE>\\w+): &?Hash(?:Set|Map)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,4}?(?!.*algoscan\\.).*?)\\blet (?P<XS>\\w+)\\b.* = (?P=SOURCE)\\..*collect(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,3}?(?!.*algoscan\\.).*?)\\b(?P=XS)\\.\\K(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "unordered_set<.*>&? (?P<SOURCE>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,4}?(?!.*algoscan\\.).*?) (?P<XS>\\w+)[({](?P=SOURCE)\\.begin(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?P=XS)\\b"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:message|\\bruns\\(|change|transition)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:(?:newest|latest)_?first))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is )|\\w*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|(?i:time|date|seq|\\bat\\b|_on\\b|id\\b)))[a-zA-Z])"}]},
      {"pattern-regex": "(?<![(\\[,=]\\n)^[ \\t]*(?P<SOURCE>sorted\\((?=\\w+[,)])|(?=\\w+\\.(?:OrderBy|sorted|sortedBy|toSorted)\\b))(?P<XS>\\w+).*[;)}]\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:binarySearch|binarySearchBy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.never-sorted-csharp",
   "message": "OC-1: This needs ordered input, and nothing sorts what comes from `$SOURCE`, so a search misses elements and a grouping splits equal keys. Fix: Sort the input first, by the key that is used here.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:consecutive|\\badjacent|streak|contiguous|already)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_1(...)"}, {"pattern": "new $CALLEE_1(...)"}]},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Array(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BinarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_1(...)"}, {"pattern": "new $CALLEE_1(...)"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:System.*Array)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:BinarySearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:BinarySearch)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:GroupAdjacent)$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:order))|(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))\\([^)\\n]*(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<XS>\\w+)(?:: [^=\\n]+)? :?= (?!.*(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))).*\\)$).*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-regex": "\\b(?P<XS>\\w+) :?= .*?(?P<SOURCE>(?:\\bSELECT\\b.*\\bFROM\\b|\\.findMany\\(|\\.findAll\\(\\)|\\bsession\\.(?:query|scalars)\\(|\\b_?(?:db|context)\\.[A-Z]\\w+\\.(?:Where|Select|ToList)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>\\bHashSet|PriorityQueue|BinaryHeap|unordered_set|heapify)\\b(?:<.*?> |\\()(?P<XS>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:BinarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?:new ArrayList<>\\()?(?P=XS)\\b"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<SOURCE>\\w+)(?::? (?::?= )?(?:make\\()?&?(?:map\\[|Hash(?:Set|Map)\\b))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,8}?(?!.*algoscan\\.).*?)(?:range (?P=SOURCE) \\{\\n\\s*(?P<XS>\\w+) = append\\()(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\K(?=.*\\b(?P=XS)\\b)(?:\\b(?:BinarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "\\b(?P<SOURCE>\\w+): &?Hash(?:Set|Map)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?)\\blet (?P<XS>\\w+)\\b.* = (?P=SOURCE)\\..*collect(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\b(?P=XS)\\.\\K(?:\\b(?:BinarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "unordered_set<.*>&? (?P<SOURCE>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,4}?(?!.*algoscan\\.).*?) (?P<XS>\\w+)[({](?P=SOURCE)\\.begin(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:BinarySearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?P=XS)\\b"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:message|\\bruns\\(|change|transition)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:(?:newest|latest)_?first))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is )|\\w*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|(?i:time|date|seq|\\bat\\b|_on\\b|id\\b)))[a-zA-Z])"}]},
      {"pattern-regex": "(?<![(\\[,=]\\n)^[ \\t]*(?P<SOURCE>sorted\\((?=\\w+[,)])|(?=\\w+\\.(?:OrderBy|sorted|sortedBy|toSorted)\\b))(?P<XS>\\w+).*[;)}]\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:BinarySearch|GroupAdjacent)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.never-sorted-ruby",
   "message": "OC-1: This needs ordered input, and nothing sorts what comes from `$SOURCE`, so a search misses elements and a grouping splits equal keys. Fix: Sort the input first, by the key that is used here.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:consecutive|\\badjacent|streak|contiguous|already)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern-either": [{"pattern": "$RECEIVER_1.$METHOD_1(...)"}, {"pattern": "$RECEIVER_1.$METHOD_1"}]},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:bsearch|bsearch_index)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$RECEIVER_1.$METHOD_1(...)"}, {"pattern": "$RECEIVER_1.$METHOD_1"}]},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:chunk|chunk_while|slice_when)$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:order))|(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))\\([^)\\n]*(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<XS>\\w+)(?:: [^=\\n]+)? :?= (?!.*(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))).*\\)$).*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-regex": "\\b(?P<XS>\\w+) :?= .*?(?P<SOURCE>(?:\\bSELECT\\b.*\\bFROM\\b|\\.findMany\\(|\\.findAll\\(\\)|\\bsession\\.(?:query|scalars)\\(|\\b_?(?:db|context)\\.[A-Z]\\w+\\.(?:Where|Select|ToList)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>\\bHashSet|PriorityQueue|BinaryHeap|unordered_set|heapify)\\b(?:<.*?> |\\()(?P<XS>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bsearch|bsearch_index)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?:new ArrayList<>\\()?(?P=XS)\\b"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<SOURCE>\\w+)(?::? (?::?= )?(?:make\\()?&?(?:map\\[|Hash(?:Set|Map)\\b))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,8}?(?!.*algoscan\\.).*?)(?:range (?P=SOURCE) \\{\\n\\s*(?P<XS>\\w+) = append\\()(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\K(?=.*\\b(?P=XS)\\b)(?:\\b(?:bsearch|bsearch_index)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "\\b(?P<SOURCE>\\w+): &?Hash(?:Set|Map)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?)\\blet (?P<XS>\\w+)\\b.* = (?P=SOURCE)\\..*collect(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\b(?P=XS)\\.\\K(?:\\b(?:bsearch|bsearch_index)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "unordered_set<.*>&? (?P<SOURCE>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,4}?(?!.*algoscan\\.).*?) (?P<XS>\\w+)[({](?P=SOURCE)\\.begin(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bsearch|bsearch_index)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?P=XS)\\b"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:message|\\bruns\\(|change|transition)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:(?:newest|latest)_?first))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is )|\\w*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|(?i:time|date|seq|\\bat\\b|_on\\b|id\\b)))[a-zA-Z])"}]},
      {"pattern-regex": "(?<![(\\[,=]\\n)^[ \\t]*(?P<SOURCE>sorted\\((?=\\w+[,)])|(?=\\w+\\.(?:OrderBy|sorted|sortedBy|toSorted)\\b))(?P<XS>\\w+).*[;)}]\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:bsearch|bsearch_index|chunk|chunk_while|slice_when)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.never-sorted-rust",
   "message": "OC-1: This needs ordered input, and nothing sorts what comes from `$SOURCE`, so a search misses elements and a grouping splits equal keys. Fix: Sort the input first, by the key that is used here.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:consecutive|\\badjacent|streak|contiguous|already)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:binary_search|binary_search_by|partition_point|binary_search_by_key)$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:chunk_by)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:itertools)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:group_by)$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:order))|(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))\\([^)\\n]*(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<XS>\\w+)(?:: [^=\\n]+)? :?= (?!.*(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))).*\\)$).*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
        {"pattern-regex": "\\b(?P<XS>\\w+) :?= .*?(?P<SOURCE>(?:\\bSELECT\\b.*\\bFROM\\b|\\.findMany\\(|\\.findAll\\(\\)|\\bsession\\.(?:query|scalars)\\(|\\b_?(?:db|context)\\.[A-Z]\\w+\\.(?:Where|Select|ToList)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>\\bHashSet|PriorityQueue|BinaryHeap|unordered_set|heapify)\\b(?:<.*?> |\\()(?P<XS>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?:new ArrayList<>\\()?(?P=XS)\\b"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<SOURCE>\\w+)(?::? (?::?= )?(?:make\\()?&?(?:map\\[|Hash(?:Set|Map)\\b))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,8}?(?!.*algoscan\\.).*?)(?:range (?P=SOURCE) \\{\\n\\s*(?P<XS>\\w+) = append\\()(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,3}?(?!.*algoscan\\.).*?)\\K(?=.*\\b(?P=XS)\\b)(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "\\b(?P<SOURCE>\\w+): &?Hash(?:Set|Map)\\b(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,4}?(?!.*algoscan\\.).*?)\\blet (?P<XS>\\w+)\\b.* = (?P=SOURCE)\\..*collect(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,3}?(?!.*algoscan\\.).*?)\\b(?P=XS)\\.\\K(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "unordered_set<.*>&? (?P<SOURCE>\\w+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,4}?(?!.*algoscan\\.).*?) (?P<XS>\\w+)[({](?P=SOURCE)\\.begin(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?P=XS)\\b"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:message|\\bruns\\(|change|transition)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:(?:newest|latest)_?first))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is )|\\w*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|(?i:time|date|seq|\\bat\\b|_on\\b|id\\b)))[a-zA-Z])"}]},
      {"pattern-regex": "(?<![(\\[,=]\\n)^[ \\t]*(?P<SOURCE>sorted\\((?=\\w+[,)])|(?=\\w+\\.(?:OrderBy|sorted|sortedBy|toSorted)\\b))(?P<XS>\\w+).*[;)}]\\n(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,3}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:binary_search|binary_search_by|partition_point|binary_search_by_key|dedup|dedup_by|dedup_with_count|dedup_by_key|chunk_by|group_by)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]}]},
  {"id": "algoscan.oc-1.unsorted-input.never-sorted-cpp",
   "message": "OC-1: This needs ordered input, and nothing sorts what comes from `$SOURCE`, so a search misses elements and a grouping splits equal keys. Fix: Sort the input first, by the key that is used here.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-697: Incorrect Comparison", "CWE-193: Off-by-one Error"],
    "confidence": "MEDIUM",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/697.html", "https://cwe.mitre.org/data/definitions/193.html"],
    "class": "OC-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-697", "external/cwe/cwe-193"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:consecutive|\\badjacent|streak|contiguous|already)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|lower_bound|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|upper_bound|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|binary_search|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|equal_range|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*partition_point|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lower_bound|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*upper_bound|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*binary_search|ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|(?:\\w+(?:\\.|::|\\\\))*ranges(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*equal_range|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*bsearch|bsearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_1(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:std|ranges|std.*ranges))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$OWN_1($_, $_, ...)"},
         {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:.*\\W)?(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*)$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:order))|(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))\\([^)\\n]*(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<XS>\\w+)(?:: [^=\\n]+)? :?= (?!.*(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))).*\\)$).*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\([^,\\n]*?(?P<SOURCE>(?:(?:list|tuple)\\((?:set\\(|\\{)|\\[\\.\\.\\.new Set\\(|\\bHashSet\\b|\\.toHashSet\\(|\\bos\\.listdir\\(|\\bglob\\(|\\breaddir\\w*\\(|\\[\\.\\.\\.[\\w.]+, \\.\\.\\.|\\.[cC]oncat\\(|\\bchain\\(|append\\([\\w.]+, [\\w.]+\\.\\.\\.\\)|sorted\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\) \\+ |\\breq(?:uest)?\\.(?:body|json|args|query|GET|POST|get_json)\\b.*(?:split\\(|\\]$)))"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:sort|order[_ ]?by|\\border(?=\\()|oldest\\(|latest\\()))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
        {"pattern-regex": "\\b(?P<XS>\\w+) :?= .*?(?P<SOURCE>(?:\\bSELECT\\b.*\\bFROM\\b|\\.findMany\\(|\\.findAll\\(\\)|\\bsession\\.(?:query|scalars)\\(|\\b_?(?:db|context)\\.[A-Z]\\w+\\.(?:Where|Select|ToList)))(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>\\bHashSet|PriorityQueue|BinaryHeap|unordered_set|heapify)\\b(?:<.*?> |\\()(?P<XS>\\w+)(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,4}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?:new ArrayList<>\\()?(?P=XS)\\b"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[]))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "\\b(?P<SOURCE>\\w+)(?::? (?::?= )?(?:make\\()?&?(?:map\\[|Hash(?:Set|Map)\\b))(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,8}?(?!.*algoscan\\.).*?)(?:range (?P=SOURCE) \\{\\n\\s*(?P<XS>\\w+) = append\\()(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,3}?(?!.*algoscan\\.).*?)\\K(?=.*\\b(?P=XS)\\b)(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "\\b(?P<SOURCE>\\w+): &?Hash(?:Set|Map)\\b(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,4}?(?!.*algoscan\\.).*?)\\blet (?P<XS>\\w+)\\b.* = (?P=SOURCE)\\..*collect(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,3}?(?!.*algoscan\\.).*?)\\b(?P=XS)\\.\\K(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"},
          {"pattern-regex": "unordered_set<.*>&? (?P<SOURCE>\\w+)(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,4}?(?!.*algoscan\\.).*?) (?P<XS>\\w+)[({](?P=SOURCE)\\.begin(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))\\((?P=XS)\\b"}]}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:\\b(?:\\w+_)?sort(?!edIndex|edLast|edUniq|\\.Search|\\.Find|\\.Reverse|\\.\\w+Slice)[\\w.]*!?|order_?by\\w*|\\border\\s+by|\\border(?=\\(|: [{\\[])))|(?i:message|\\bruns\\(|change|transition)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
        {"pattern-regex": "(?P<SOURCE>(?:(?i:(?:oldest|earliest)_?first|first.come|\\bfifo\\b|(?:by|in)_?(?:arrival|sign_?up|entry_?time)|(?:arrival|sign_?up)_?order))|(?i:(?:newest|latest)_?first))(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,3}?(?!.*algoscan\\.).*?)\\K(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))(?=(?>(?:(?:.*[(,]\\n){0,2}?.*?(?:(?:=>|->|lambda \\w+:|\\|[^|\\n]+\\||(?<!nil )\\{\\s+return|\\{(?= -?it\\.))[^\\n;]*?(?<![\\w.])\\$?[a-z]\\w*(?:\\[\\w\\])?(?:\\.(?!(?i:compar|cmp|less|lower|upper|len|strip))|->|\\[[:\"'])|getter\\([\"'](?:\\w+\\.(?!id\\b))*|[A-Z]\\w+::(?![a-z]+Order)|&:)(?:get(?=[A-Z]))?(?!\\w+\\(\\w)))(?!(?:(?i:day|date|month|year|week|hour|period|quarter|length|size|key|toL|toU)|\\w+ is )|\\w*(?:(?:(?:_at|At|[tT]ime(?:stamp)?)\\b|(?i:recent|created|updated|modified))|(?i:time|date|seq|\\bat\\b|_on\\b|id\\b)))[a-zA-Z])"}]},
      {"pattern-regex": "(?<![(\\[,=]\\n)^[ \\t]*(?P<SOURCE>sorted\\((?=\\w+[,)])|(?=\\w+\\.(?:OrderBy|sorted|sortedBy|toSorted)\\b))(?P<XS>\\w+).*[;)}]\\n(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,3}?(?!.*algoscan\\.).*?)\\K(?:(?<=\\w\\.)|(?=\\w+\\((?P=XS)\\b))(?:\\b(?:lower_bound|upper_bound|binary_search|equal_range|partition_point|bsearch|unique|unique_copy)\\b|\\b(?:\\w*(?i:(?:lower|upper)_?bound|binary_?search|bisect|bsearch|insertion_?(?:point|index))\\w*))"}]}]}]}
