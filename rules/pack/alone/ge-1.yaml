{"rules": [
  {"id": "algoscan.ge-1.flat-distance.pythagoras-on-degrees-text",
   "metadata": {"notice": "Written by `algoscan generate` from the definitions in rules/. Do not edit.",
    "category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "sql", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "message": "GE-1: In `$LON` a degree of longitude counts for as much as one of latitude, but it shrinks towards the poles, so east-west distances come out too long: double at 60°. Fix: Use a great-circle distance, or multiply the difference of longitudes by cos(latitude).",
   "severity": "ERROR",
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc", "*.sql"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:(?:(?<![a-ce-z])l|(?<![A-Z])L)(?i:at|on|ng)(?i:g?itude)?s?(?![a-z]))|\\b11[01]|[pP](?:er|ER)_?[dD]))[\\s\\S]*"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:cos(?!t)|per_?\\w*(?:lon|lng)|(?:lon|lng)\\w*(?:_per|scale|factor|ratio)|scale|equator))|(?i:\\bsin\\(|epsilon|toleran|1e-\\d|0\\.000|simplif|pixel))|(?:(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\))[^()\\n]*\\) ?\\* ?(?![ *]|\\((?![\\w.]+\\))|[\\w.]*(?:(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))|60\\b))|(?:\\* ?11[01]\\b.*\\n?.*\\* ?69\\b)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)|(?i:near|closest|radius|within|order.?by|sort(?:ed)?_?(?:by)?\\(|min_?by)|\\bmin\\(.*key=))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-regex": "^(?=.*?(?P<LON>\\w*(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))(?: - |-(?=\\w+\\.)|\\.diff\\(\\)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,4}?(?!.*algoscan\\.).*?)\\K(?:(?i:hypot|sqrt|\\bpow(?:er|i|f)?|\\bsq(?:uare)?|\\bnorm)\\(|\\*\\* ?2|\\) ?\\^ ?2|\\) \\* \\([^()]*\\) \\+ \\(|\\w ?\\* ?\\$?\\w+ ?\\+ ?\\$?\\w+ ?\\* ?\\$?\\w)"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?P<LON>(?i:hypot|sqrt)\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)) \\* [\\w.]*(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))"},
          {"pattern-regex": "(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*)) \\* [\\w.:]*(?P<LON>(?i:hypot|sqrt)\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))"}]}]}]}]},
  {"id": "algoscan.ge-1.angle-unit.degrees-into-trigonometry-javascript",
   "message": "GE-1: `$LAT` is in degrees, and the cosine takes radians, so the distance is wrong by an amount that jumps about with the latitude. Fix: Multiply `$LAT` by π / 180 first.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos)\\()[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:[.@](?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat) ?= ?.*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))[\\s\\S]*"},
    {"pattern-not-inside": {"patterns": [
       {"pattern": "$LAT = $VALUE_4;\n...\n"},
       {"metavariable-regex": {"metavariable": "$VALUE_4", "regex": "(?s).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))"}}]}},
    {"metavariable-regex": {"metavariable": "$LAT", "regex": "(?=(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+$))(?:.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:(?:_?(?:[dD]eg(?:rees)?|[A-Z\\d]|(?<=_)[a-z]))?(?:\\.to_f|\\.toDouble\\(\\))?[^\\w\\n]*$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_1($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)\\)?(?: - |-(?=\\w+\\.)|\\.diff\\(\\))|(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?(?:\\*=|:?= ?(?!.* - ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d?\\W*$)|(?i:in radians|map\\(.*rad)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_2($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_2", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_3($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_3", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))\\w* :?= (?!.*(?:180\\S* ?/|(?i:to_?deg|2deg))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?\\*=)(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
        {"pattern-inside": "$LAT = $COPIED;\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPIED", "regex": "(?!.*(?i:rad|phi))\\(?(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+\\)?$"}}]}]}]},
  {"id": "algoscan.ge-1.angle-unit.degrees-into-trigonometry-python",
   "message": "GE-1: `$LAT` is in degrees, and the cosine takes radians, so the distance is wrong by an amount that jumps about with the latitude. Fix: Use `math.radians($LAT)`.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos)\\()[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:[ \\t]*(?:async )?def ))[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:[.@](?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat) ?= ?.*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))[\\s\\S]*"},
    {"pattern-not-inside": {"patterns": [
       {"pattern": "$LAT = $VALUE_4\n...\n"},
       {"metavariable-regex": {"metavariable": "$VALUE_4", "regex": "(?s).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))"}}]}},
    {"metavariable-regex": {"metavariable": "$LAT", "regex": "(?=(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+$))(?:.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:(?:_?(?:[dD]eg(?:rees)?|[A-Z\\d]|(?<=_)[a-z]))?(?:\\.to_f|\\.toDouble\\(\\))?[^\\w\\n]*$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_1($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)\\)?(?: - |-(?=\\w+\\.)|\\.diff\\(\\))|(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?(?:\\*=|:?= ?(?!.* - ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d?\\W*$)|(?i:in radians|map\\(.*rad)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_2($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_2", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_3($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_3", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))\\w* :?= (?!.*(?:180\\S* ?/|(?i:to_?deg|2deg))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?\\*=)(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-inside": "$LAT = $COPIED\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPIED", "regex": "(?!.*(?i:rad|phi))\\(?(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+\\)?$"}}]}]}]},
  {"id": "algoscan.ge-1.angle-unit.degrees-into-trigonometry-go",
   "message": "GE-1: `$LAT` is in degrees, and the cosine takes radians, so the distance is wrong by an amount that jumps about with the latitude. Fix: Multiply `$LAT` by π / 180 first.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos)\\()[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:func ))[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:func )))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:[.@](?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat) ?= ?.*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))[\\s\\S]*"},
    {"pattern-not-inside": {"patterns": [
       {"pattern": "$LAT = $VALUE_4\n...\n"},
       {"metavariable-regex": {"metavariable": "$VALUE_4", "regex": "(?s).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))"}}]}},
    {"metavariable-regex": {"metavariable": "$LAT", "regex": "(?=(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+$))(?:.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:(?:_?(?:[dD]eg(?:rees)?|[A-Z\\d]|(?<=_)[a-z]))?(?:\\.to_f|\\.toDouble\\(\\))?[^\\w\\n]*$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_1($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)\\)?(?: - |-(?=\\w+\\.)|\\.diff\\(\\))|(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:func )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?(?:\\*=|:?= ?(?!.* - ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d?\\W*$)|(?i:in radians|map\\(.*rad)))(?:.*+\\n(?!(?:func )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_2($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_2", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:func )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:func )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_3($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_3", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))\\w* :?= (?!.*(?:180\\S* ?/|(?i:to_?deg|2deg))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:func )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?\\*=)(?:.*+\\n(?!(?:func )))*+.*)"},
        {"pattern-inside": "$LAT = $COPIED\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPIED", "regex": "(?!.*(?i:rad|phi))\\(?(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+\\)?$"}}]}]}]},
  {"id": "algoscan.ge-1.angle-unit.degrees-into-trigonometry-java",
   "message": "GE-1: `$LAT` is in degrees, and the cosine takes radians, so the distance is wrong by an amount that jumps about with the latitude. Fix: Use `Math.toRadians($LAT)`.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos)\\()[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:[.@](?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat) ?= ?.*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))[\\s\\S]*"},
    {"pattern-not-inside": {"patterns": [
       {"pattern": "$LAT = $VALUE_4;\n...\n"},
       {"metavariable-regex": {"metavariable": "$VALUE_4", "regex": "(?s).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))"}}]}},
    {"metavariable-regex": {"metavariable": "$LAT", "regex": "(?=(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+$))(?:.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:(?:_?(?:[dD]eg(?:rees)?|[A-Z\\d]|(?<=_)[a-z]))?(?:\\.to_f|\\.toDouble\\(\\))?[^\\w\\n]*$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_1($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)\\)?(?: - |-(?=\\w+\\.)|\\.diff\\(\\))|(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?(?:\\*=|:?= ?(?!.* - ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d?\\W*$)|(?i:in radians|map\\(.*rad)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_2($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_2", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_3($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_3", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))\\w* :?= (?!.*(?:180\\S* ?/|(?i:to_?deg|2deg))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?\\*=)(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-inside": "$LAT = $COPIED;\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPIED", "regex": "(?!.*(?i:rad|phi))\\(?(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+\\)?$"}}]}]}]},
  {"id": "algoscan.ge-1.angle-unit.degrees-into-trigonometry-kotlin",
   "message": "GE-1: `$LAT` is in degrees, and the cosine takes radians, so the distance is wrong by an amount that jumps about with the latitude. Fix: Use `Math.toRadians($LAT)`.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos)\\()[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:[ \\t]*(?:\\w+ )*fun ))[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:[.@](?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat) ?= ?.*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))[\\s\\S]*"},
    {"pattern-not-inside": {"patterns": [
       {"pattern": "$LAT = $VALUE_4\n...\n"},
       {"metavariable-regex": {"metavariable": "$VALUE_4", "regex": "(?s).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))"}}]}},
    {"metavariable-regex": {"metavariable": "$LAT", "regex": "(?=(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+$))(?:.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:(?:_?(?:[dD]eg(?:rees)?|[A-Z\\d]|(?<=_)[a-z]))?(?:\\.to_f|\\.toDouble\\(\\))?[^\\w\\n]*$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_1($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)\\)?(?: - |-(?=\\w+\\.)|\\.diff\\(\\))|(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?(?:\\*=|:?= ?(?!.* - ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d?\\W*$)|(?i:in radians|map\\(.*rad)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_2($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_2", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_3($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_3", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))\\w* :?= (?!.*(?:180\\S* ?/|(?i:to_?deg|2deg))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?\\*=)(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
        {"pattern-inside": "$LAT = $COPIED\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPIED", "regex": "(?!.*(?i:rad|phi))\\(?(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+\\)?$"}}]}]}]},
  {"id": "algoscan.ge-1.angle-unit.degrees-into-trigonometry-csharp",
   "message": "GE-1: `$LAT` is in degrees, and the cosine takes radians, so the distance is wrong by an amount that jumps about with the latitude. Fix: Multiply `$LAT` by π / 180 first.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos)\\()[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:[.@](?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat) ?= ?.*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))[\\s\\S]*"},
    {"pattern-not-inside": {"patterns": [
       {"pattern-either": [{"pattern": "$LAT = $VALUE_4;\n...\n"}, {"pattern": "var $LAT = $VALUE_4;\n...\n"}]},
       {"metavariable-regex": {"metavariable": "$VALUE_4", "regex": "(?s).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))"}}]}},
    {"metavariable-regex": {"metavariable": "$LAT", "regex": "(?=(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+$))(?:.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:(?:_?(?:[dD]eg(?:rees)?|[A-Z\\d]|(?<=_)[a-z]))?(?:\\.to_f|\\.toDouble\\(\\))?[^\\w\\n]*$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_1($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)\\)?(?: - |-(?=\\w+\\.)|\\.diff\\(\\))|(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?(?:\\*=|:?= ?(?!.* - ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d?\\W*$)|(?i:in radians|map\\(.*rad)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_2($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_2", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_3($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_3", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))\\w* :?= (?!.*(?:180\\S* ?/|(?i:to_?deg|2deg))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?\\*=)(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAT = $COPIED;\n...\n"}, {"pattern": "var $LAT = $COPIED;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$COPIED", "regex": "(?!.*(?i:rad|phi))\\(?(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+\\)?$"}}]}]}]},
  {"id": "algoscan.ge-1.angle-unit.degrees-into-trigonometry-ruby",
   "message": "GE-1: `$LAT` is in degrees, and the cosine takes radians, so the distance is wrong by an amount that jumps about with the latitude. Fix: Multiply `$LAT` by π / 180 first.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos)\\()[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:[ \\t]*(?:async )?def ))[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:[.@](?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat) ?= ?.*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))[\\s\\S]*"},
    {"pattern-not-inside": {"patterns": [
       {"pattern": "$LAT = $VALUE_4\n...\n"},
       {"metavariable-regex": {"metavariable": "$VALUE_4", "regex": "(?s).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))"}}]}},
    {"metavariable-regex": {"metavariable": "$LAT", "regex": "(?=(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+$))(?:.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:(?:_?(?:[dD]eg(?:rees)?|[A-Z\\d]|(?<=_)[a-z]))?(?:\\.to_f|\\.toDouble\\(\\))?[^\\w\\n]*$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_1($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)\\)?(?: - |-(?=\\w+\\.)|\\.diff\\(\\))|(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?(?:\\*=|:?= ?(?!.* - ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d?\\W*$)|(?i:in radians|map\\(.*rad)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_2($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_2", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_3($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_3", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))\\w* :?= (?!.*(?:180\\S* ?/|(?i:to_?deg|2deg))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?\\*=)(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
        {"pattern-inside": "$LAT = $COPIED\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPIED", "regex": "(?!.*(?i:rad|phi))\\(?(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+\\)?$"}}]}]}]},
  {"id": "algoscan.ge-1.angle-unit.degrees-into-trigonometry-php",
   "message": "GE-1: `$LAT` is in degrees, and the cosine takes radians, so the distance is wrong by an amount that jumps about with the latitude. Fix: Use `deg2rad($LAT)`.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos)\\()[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:[ \\t]*(?:\\w+ )*function \\w))[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:[.@](?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat) ?= ?.*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))[\\s\\S]*"},
    {"pattern-not-inside": {"patterns": [
       {"pattern": "$LAT = $VALUE_4;\n...\n"},
       {"metavariable-regex": {"metavariable": "$VALUE_4", "regex": "(?s).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))"}}]}},
    {"metavariable-regex": {"metavariable": "$LAT", "regex": "(?=(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+$))(?:.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:(?:_?(?:[dD]eg(?:rees)?|[A-Z\\d]|(?<=_)[a-z]))?(?:\\.to_f|\\.toDouble\\(\\))?[^\\w\\n]*$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_1($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)\\)?(?: - |-(?=\\w+\\.)|\\.diff\\(\\))|(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?(?:\\*=|:?= ?(?!.* - ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d?\\W*$)|(?i:in radians|map\\(.*rad)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_2($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_2", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_3($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_3", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))\\w* :?= (?!.*(?:180\\S* ?/|(?i:to_?deg|2deg))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?\\*=)(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
        {"pattern-inside": "$LAT = $COPIED;\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPIED", "regex": "(?!.*(?i:rad|phi))\\(?(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+\\)?$"}}]}]}]},
  {"id": "algoscan.ge-1.angle-unit.degrees-into-trigonometry-rust",
   "message": "GE-1: `$LAT` is in degrees, and the cosine takes radians, so the distance is wrong by an amount that jumps about with the latitude. Fix: Use `$LAT.to_radians()`.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos)\\()[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:[ \\t]*(?:[\\w()]+ )*fn ))[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:[.@](?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat) ?= ?.*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))[\\s\\S]*"},
    {"pattern-not-inside": {"patterns": [
       {"pattern": "let $LAT = $VALUE_4;\n...\n"},
       {"metavariable-regex": {"metavariable": "$VALUE_4", "regex": "(?s).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))"}}]}},
    {"metavariable-regex": {"metavariable": "$LAT", "regex": "(?=(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+$))(?:.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:(?:_?(?:[dD]eg(?:rees)?|[A-Z\\d]|(?<=_)[a-z]))?(?:\\.to_f|\\.toDouble\\(\\))?[^\\w\\n]*$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [{"pattern": "$LAT.$F_1()"}, {"metavariable-regex": {"metavariable": "$F_1", "regex": "cos$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)\\)?(?: - |-(?=\\w+\\.)|\\.diff\\(\\))|(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?(?:\\*=|:?= ?(?!.* - ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d?\\W*$)|(?i:in radians|map\\(.*rad)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}]},
      {"patterns": [
        {"patterns": [{"pattern": "$LAT.$F_2()"}, {"metavariable-regex": {"metavariable": "$F_2", "regex": "cos$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}]},
      {"patterns": [
        {"patterns": [{"pattern": "$LAT.$F_3()"}, {"metavariable-regex": {"metavariable": "$F_3", "regex": "cos$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))\\w* :?= (?!.*(?:180\\S* ?/|(?i:to_?deg|2deg))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?\\*=)(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
        {"pattern-inside": "let $LAT = $COPIED;\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPIED", "regex": "(?!.*(?i:rad|phi))\\(?(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+\\)?$"}}]}]}]},
  {"id": "algoscan.ge-1.angle-unit.degrees-into-trigonometry-cpp",
   "message": "GE-1: `$LAT` is in degrees, and the cosine takes radians, so the distance is wrong by an amount that jumps about with the latitude. Fix: Multiply `$LAT` by π / 180 first.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos)\\()[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:[\\w:<].*\\())[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:[.@](?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat) ?= ?.*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))[\\s\\S]*"},
    {"pattern-not-inside": {"patterns": [
       {"pattern": "$LAT = $VALUE_4;\n...\n"},
       {"metavariable-regex": {"metavariable": "$VALUE_4", "regex": "(?s).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))"}}]}},
    {"metavariable-regex": {"metavariable": "$LAT", "regex": "(?=(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+$))(?:.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:(?:_?(?:[dD]eg(?:rees)?|[A-Z\\d]|(?<=_)[a-z]))?(?:\\.to_f|\\.toDouble\\(\\))?[^\\w\\n]*$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_1($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_1", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)\\)?(?: - |-(?=\\w+\\.)|\\.diff\\(\\))|(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?(?:\\*=|:?= ?(?!.* - ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d?\\W*$)|(?i:in radians|map\\(.*rad)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_2($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_2", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$F_3($LAT)"},
          {"metavariable-regex": {"metavariable": "$F_3", "regex": "(?:\\w+(?:\\.|::))?(?i:cos)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))\\w* :?= (?!.*(?:180\\S* ?/|(?i:to_?deg|2deg))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\d? ?\\*=)(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
        {"pattern-inside": "$LAT = $COPIED;\n...\n"},
        {"metavariable-regex": {"metavariable": "$COPIED", "regex": "(?!.*(?i:rad|phi))\\(?(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+\\)?$"}}]}]}]},
  {"id": "algoscan.ge-1.wrong-formula.sine-in-a-haversine-text",
   "message": "GE-1: The formula around `$PART` has a wrong or a missing factor, so it does not give the distance on the globe. Fix: Use 2R·asin(√(sin²(Δlat/2) + cos(lat1)·cos(lat2)·sin²(Δlon/2))).",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:(?<![a-ce-z])l|(?<![A-Z])L)(?i:at|on|ng)(?i:g?itude)?s?(?![a-z])))[\\s\\S]*"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-either": [
      {"pattern-regex": "(?P<PART>(?i:sin)\\(\\$?\\w*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\w*\\)) \\* (?:[\\w.:]*(?i:cos)\\()\\$?\\w*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\w*\\)\\s+\\*\\s+(?:\\(?(?:[\\w.:]*(?i:pow)\\()?[\\w.:]*(?i:sin)\\(\\$?\\w*(?i:lon|lng)\\w* ?/ ?2[.0]*\\))"},
      {"pattern-regex": "(?:\\(?(?:[\\w.:]*(?i:pow)\\()?[\\w.:]*(?i:sin)\\(\\$?\\w*(?i:lon|lng)\\w* ?/ ?2[.0]*\\)).{0,12} \\* [\\w.:]*(?P<PART>(?i:sin)\\(\\$?\\w*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)\\w*\\)) \\* (?:[\\w.:]*(?i:cos)\\()"},
      {"pattern-regex": "(?P<PART>(?:[\\w.:]*(?i:cos)\\()(?:\\w+\\()?(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))\\)+)\\s*\\*\\s*(?P=PART)\\s*\\*\\s*(?:\\(?(?:[\\w.:]*(?i:pow)\\()?[\\w.:]*(?i:sin)\\(\\$?\\w*(?i:lon|lng)\\w* ?/ ?2[.0]*\\))"},
      {"pattern-regex": "(?i:sin)\\((?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))\\) \\+ (?P<PART>[\\w.:]*(?i:sin)\\((?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))\\) \\* (?:[\\w.:]*(?i:cos)\\()(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))\\)) \\* (?:[\\w.:]*(?i:cos)\\()(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)) - "},
      {"pattern-regex": "(?P<PART>(?i:sin)\\(\\$?(?:d|delta)_?(?i:lat)\\w*\\))(?: ?\\*\\* ?2|, 2\\)| \\* [\\w.:]*(?P=PART))\\s+\\+\\s+\\(?(?:[\\w.:]*(?i:cos)\\()"},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?i:\\bsin)\\()(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?i:cos(?!t)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
            {"pattern-regex": "(?P<PART>(?i:asin|atan2(?=.*sqrt\\(1))\\([\\w.:]*(?i:sqrt))\\("}]},
          {"patterns": [
            {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:\\b2[.0f]* ?\\*|[^*]\\* ?2\\b|12_?7\\d\\d|79[12]\\d|(?i:diam|two)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
            {"pattern-regex": "(?P<PART>(?i:asin|atan2(?=.*sqrt\\(1))\\([\\w.:]*(?i:sqrt))\\("}]}]}]}]}]},
  {"id": "algoscan.ge-1.longitude-scale.inverted-longitude-scale-text",
   "message": "GE-1: `$SCALED` is scaled wrongly: a degree of longitude is 111 km times the cosine of the latitude, so east-west lengths are off everywhere but at the equator. Fix: Multiply degrees of longitude by cos(latitude) to get a length, and divide a length by it to get degrees.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:cos\\())[\\s\\S]*"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-either": [
      {"pattern-regex": "(?P<SCALED>[\\w$.]+\\s*/ ?(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*)))\\)? ?\\* ?[\\w.:]*(?i:cos)\\(.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)"},
      {"pattern-regex": "(?P<SCALED>(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)).*\\* ?(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))) ?/ ?[\\w.:]*(?i:cos)\\(.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)"},
      {"pattern-regex": "(?P<SCALED>(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))) ?\\* ?[\\w.:]*(?i:cos)\\((?:(?!(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))[^\\n;])*?(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))\\d?(?:\\)| ?\\*)"},
      {"pattern-regex": "(?P<SCALED>\\w*(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\))(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+)\\)) ?/ ?(?:[\\w.:]*(?i:cos)\\().*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)"},
      {"pattern-regex": "(?P<SCALED>\\w*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\))(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+)\\))(?: ?\\* ?(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*)))? ?\\* ?(?:[\\w.:]*(?i:cos)\\()(?:[\\w.]+\\()?(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))"},
      {"pattern-regex": "\\b(?P<SCALED>\\w+)(?:(?:: ?[\\w<>\\[\\]]+)? :?= )\\(?(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+) ?(?:/ ?(?:\\w+(?:\\.|::))?(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,3}?(?!.*algoscan\\.).*?)\\K[-+=] \\$?(?P=SCALED) ?\\* ?(?:[\\w.:]*(?i:cos)\\().*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)"}]}]},
  {"id": "algoscan.ge-1.planar-measure.planar-degrees-as-length-python",
   "message": "GE-1: This library measures on a plane, in the degrees of its coordinates, but `$LENGTH` treats that as a length on the ground. Fix: Use `pyproj.Geod` or geopy's `geodesic`, or project to a metric system before measuring.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:to_crs|utm|3857|transform|proj|metric|\\b_?(?:db|context)\\.\\w+\\s*\\.(?:Where|OrderBy|Select))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:spherical_factory|Geographic\\.|Queryable)[\\s\\S]*"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|100)$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_1.$METHOD_1(...) * $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:shapely|gis|geopandas|geoalchemy)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:distance|hausdorff_distance)$"}}]},
          {"pattern": "shapely. ... .distance(...) * $LENGTH"},
          {"pattern": "math. ... .dist(...) * $LENGTH"},
          {"pattern": "scipy. ... .euclidean(...) * $LENGTH"},
          {"pattern": "sklearn. ... .euclidean_distances(...) * $LENGTH"}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84)|(?:Point|Coordinate|points_from_xy)\\(.*(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"pattern-not-regex": "Point\\(x.*"},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:[2-9]\\d\\d|[1-9][\\d_]{3,})(?:\\.\\d+)?$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_2.$METHOD_2(...) / $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:shapely|gis|geopandas|geoalchemy)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:distance|hausdorff_distance)$"}}]},
          {"pattern": "shapely. ... .distance(...) / $LENGTH"},
          {"pattern": "math. ... .dist(...) / $LENGTH"},
          {"pattern": "scipy. ... .euclidean(...) / $LENGTH"},
          {"pattern": "sklearn. ... .euclidean_distances(...) / $LENGTH"},
          {"pattern": "shapely. ... .distance(...) < $LENGTH"},
          {"pattern": "shapely. ... .distance(...) <= $LENGTH"},
          {"pattern": "shapely. ... .distance(...) > $LENGTH"},
          {"pattern": "shapely. ... .distance(...) >= $LENGTH"},
          {"pattern": "math. ... .dist(...) < $LENGTH"},
          {"pattern": "math. ... .dist(...) <= $LENGTH"},
          {"pattern": "math. ... .dist(...) > $LENGTH"},
          {"pattern": "math. ... .dist(...) >= $LENGTH"},
          {"pattern": "scipy. ... .euclidean(...) < $LENGTH"},
          {"pattern": "scipy. ... .euclidean(...) <= $LENGTH"},
          {"pattern": "scipy. ... .euclidean(...) > $LENGTH"},
          {"pattern": "scipy. ... .euclidean(...) >= $LENGTH"},
          {"pattern": "sklearn. ... .euclidean_distances(...) < $LENGTH"},
          {"pattern": "sklearn. ... .euclidean_distances(...) <= $LENGTH"},
          {"pattern": "sklearn. ... .euclidean_distances(...) > $LENGTH"},
          {"pattern": "sklearn. ... .euclidean_distances(...) >= $LENGTH"},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_3.$METHOD_3(...) < $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) > $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:shapely|gis|geopandas|geoalchemy)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:distance|hausdorff_distance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:shapely|gis|geopandas|geoalchemy)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:buffer)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($_, $LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:shapely|gis|geopandas|geoalchemy)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:dwithin)$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84|geojson(?:\\.|reader)|shape\\(|\\.(?:get)?location\\b)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_5.$METHOD_5(...) < $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) > $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:shapely|gis|geopandas|geoalchemy)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:distance|hausdorff_distance)$"}}]},
          {"pattern": "shapely. ... .distance(...) < $LENGTH"},
          {"pattern": "shapely. ... .distance(...) <= $LENGTH"},
          {"pattern": "shapely. ... .distance(...) > $LENGTH"},
          {"pattern": "shapely. ... .distance(...) >= $LENGTH"},
          {"pattern": "math. ... .dist(...) < $LENGTH"},
          {"pattern": "math. ... .dist(...) <= $LENGTH"},
          {"pattern": "math. ... .dist(...) > $LENGTH"},
          {"pattern": "math. ... .dist(...) >= $LENGTH"},
          {"pattern": "scipy. ... .euclidean(...) < $LENGTH"},
          {"pattern": "scipy. ... .euclidean(...) <= $LENGTH"},
          {"pattern": "scipy. ... .euclidean(...) > $LENGTH"},
          {"pattern": "scipy. ... .euclidean(...) >= $LENGTH"},
          {"pattern": "sklearn. ... .euclidean_distances(...) < $LENGTH"},
          {"pattern": "sklearn. ... .euclidean_distances(...) <= $LENGTH"},
          {"pattern": "sklearn. ... .euclidean_distances(...) > $LENGTH"},
          {"pattern": "sklearn. ... .euclidean_distances(...) >= $LENGTH"},
          {"pattern": "$LENGTH = shapely. ... .distance(...)"},
          {"pattern": "$LENGTH = math. ... .dist(...)"},
          {"pattern": "$LENGTH = scipy. ... .euclidean(...)"},
          {"pattern": "$LENGTH = sklearn. ... .euclidean_distances(...)"},
          {"patterns": [
            {"pattern": "$RECEIVER_6.$METHOD_6($LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:shapely|gis|geopandas|geoalchemy)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:buffer)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_6.$METHOD_6($_, $LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:shapely|gis|geopandas|geoalchemy)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:dwithin)$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $RECEIVER_7.$METHOD_7(...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:shapely|gis|geopandas|geoalchemy)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:distance|hausdorff_distance)$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.planar-measure.planar-degrees-as-length-go",
   "message": "GE-1: This library measures on a plane, in the degrees of its coordinates, but `$LENGTH` treats that as a length on the ground. Fix: Use `geo.DistanceHaversine` from orb, which gives metres.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:to_crs|utm|3857|transform|proj|metric|\\b_?(?:db|context)\\.\\w+\\s*\\.(?:Where|OrderBy|Select))))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:spherical_factory|Geographic\\.|Queryable)[\\s\\S]*"},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1(...) * $LENGTH"}, {"pattern": "$CALLEE_1{...} * $LENGTH"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceSquared|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceFrom|\\w?xy(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Length)(?:<.*>)?$"}}]},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|100)$"}}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84)|(?:Point|Coordinate|points_from_xy)\\(.*(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"pattern-not-regex": "Point\\(x.*"},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:[2-9]\\d\\d|[1-9][\\d_]{3,})(?:\\.\\d+)?$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_2(...) / $LENGTH"}, {"pattern": "$CALLEE_2{...} / $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceSquared|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceFrom|\\w?xy(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Length)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_3(...) < $LENGTH"},
              {"pattern": "$CALLEE_3(...) <= $LENGTH"},
              {"pattern": "$CALLEE_3(...) > $LENGTH"},
              {"pattern": "$CALLEE_3(...) >= $LENGTH"},
              {"pattern": "$CALLEE_3{...} < $LENGTH"},
              {"pattern": "$CALLEE_3{...} <= $LENGTH"},
              {"pattern": "$CALLEE_3{...} > $LENGTH"},
              {"pattern": "$CALLEE_3{...} >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceSquared|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceFrom|\\w?xy(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Length)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84|geojson(?:\\.|reader)|shape\\(|\\.(?:get)?location\\b)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_4(...) < $LENGTH"},
              {"pattern": "$CALLEE_4(...) <= $LENGTH"},
              {"pattern": "$CALLEE_4(...) > $LENGTH"},
              {"pattern": "$CALLEE_4(...) >= $LENGTH"},
              {"pattern": "$CALLEE_4{...} < $LENGTH"},
              {"pattern": "$CALLEE_4{...} <= $LENGTH"},
              {"pattern": "$CALLEE_4{...} > $LENGTH"},
              {"pattern": "$CALLEE_4{...} >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceSquared|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceFrom|\\w?xy(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Length)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [{"pattern": "$LENGTH = $CALLEE_5(...)"}, {"pattern": "$LENGTH = $CALLEE_5{...}"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceSquared|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceFrom|\\w?xy(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?planar(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Length)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.planar-measure.planar-degrees-as-length-java",
   "message": "GE-1: This library measures on a plane, in the degrees of its coordinates, but `$LENGTH` treats that as a length on the ground. Fix: Use GeographicLib's `Geodesic`, or project to a metric system before measuring with JTS.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:to_crs|utm|3857|transform|proj|metric|\\b_?(?:db|context)\\.\\w+\\s*\\.(?:Where|OrderBy|Select))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:spherical_factory|Geographic\\.|Queryable)[\\s\\S]*"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|100)$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_1.$METHOD_1(...) * $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:distance|getLength)$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1(...) * $LENGTH"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1(...) * $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:Point2D).*\\.(?:(?:(?:distance|distanceSq))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:distance|distanceSq)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84)|(?:Point|Coordinate|points_from_xy)\\(.*(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"pattern-not-regex": "Point\\(x.*"},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:[2-9]\\d\\d|[1-9][\\d_]{3,})(?:\\.\\d+)?$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_2.$METHOD_2(...) / $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:distance|getLength)$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2(...) / $LENGTH"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2(...) / $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:Point2D).*\\.(?:(?:(?:distance|distanceSq))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:distance|distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_3.$METHOD_3(...) < $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) > $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:distance|getLength)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_3(...) < $LENGTH"},
              {"pattern": "$CALLEE_3(...) <= $LENGTH"},
              {"pattern": "$CALLEE_3(...) > $LENGTH"},
              {"pattern": "$CALLEE_3(...) >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_3(...) < $LENGTH"},
              {"pattern": "$CALLEE_3(...) <= $LENGTH"},
              {"pattern": "$CALLEE_3(...) > $LENGTH"},
              {"pattern": "$CALLEE_3(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:Point2D).*\\.(?:(?:(?:distance|distanceSq))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:distance|distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($_, $LENGTH, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:isWithinDistance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:buffer)$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84|geojson(?:\\.|reader)|shape\\(|\\.(?:get)?location\\b)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_5.$METHOD_5(...) < $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) > $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:distance|getLength)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_5(...) < $LENGTH"},
              {"pattern": "$CALLEE_5(...) <= $LENGTH"},
              {"pattern": "$CALLEE_5(...) > $LENGTH"},
              {"pattern": "$CALLEE_5(...) >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_5(...) < $LENGTH"},
              {"pattern": "$CALLEE_5(...) <= $LENGTH"},
              {"pattern": "$CALLEE_5(...) > $LENGTH"},
              {"pattern": "$CALLEE_5(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:Point2D).*\\.(?:(?:(?:distance|distanceSq))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:distance|distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_6.$METHOD_6($_, $LENGTH, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:isWithinDistance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_6.$METHOD_6($LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:buffer)$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $RECEIVER_7.$METHOD_7(...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:distance|getLength)$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $CALLEE_7(...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $CALLEE_7(...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:Point2D).*\\.(?:(?:(?:distance|distanceSq))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:distance|distanceSq)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.planar-measure.planar-degrees-as-length-kotlin",
   "message": "GE-1: This library measures on a plane, in the degrees of its coordinates, but `$LENGTH` treats that as a length on the ground. Fix: Use GeographicLib's `Geodesic`, or project to a metric system before measuring with JTS.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:to_crs|utm|3857|transform|proj|metric|\\b_?(?:db|context)\\.\\w+\\s*\\.(?:Where|OrderBy|Select))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:spherical_factory|Geographic\\.|Queryable)[\\s\\S]*"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|100)$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_1.$METHOD_1(...) * $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:distance|getLength)$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1(...) * $LENGTH"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1(...) * $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:Point2D).*\\.(?:(?:(?:distance|distanceSq))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:distance|distanceSq)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84)|(?:Point|Coordinate|points_from_xy)\\(.*(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"pattern-not-regex": "Point\\(x.*"},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:[2-9]\\d\\d|[1-9][\\d_]{3,})(?:\\.\\d+)?$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_2.$METHOD_2(...) / $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:distance|getLength)$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2(...) / $LENGTH"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2(...) / $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:Point2D).*\\.(?:(?:(?:distance|distanceSq))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:distance|distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_3.$METHOD_3(...) < $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) > $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:distance|getLength)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_3(...) < $LENGTH"},
              {"pattern": "$CALLEE_3(...) <= $LENGTH"},
              {"pattern": "$CALLEE_3(...) > $LENGTH"},
              {"pattern": "$CALLEE_3(...) >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_3(...) < $LENGTH"},
              {"pattern": "$CALLEE_3(...) <= $LENGTH"},
              {"pattern": "$CALLEE_3(...) > $LENGTH"},
              {"pattern": "$CALLEE_3(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:Point2D).*\\.(?:(?:(?:distance|distanceSq))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:distance|distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($_, $LENGTH, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:isWithinDistance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:buffer)$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84|geojson(?:\\.|reader)|shape\\(|\\.(?:get)?location\\b)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_5.$METHOD_5(...) < $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) > $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:distance|getLength)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_5(...) < $LENGTH"},
              {"pattern": "$CALLEE_5(...) <= $LENGTH"},
              {"pattern": "$CALLEE_5(...) > $LENGTH"},
              {"pattern": "$CALLEE_5(...) >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_5(...) < $LENGTH"},
              {"pattern": "$CALLEE_5(...) <= $LENGTH"},
              {"pattern": "$CALLEE_5(...) > $LENGTH"},
              {"pattern": "$CALLEE_5(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:Point2D).*\\.(?:(?:(?:distance|distanceSq))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:distance|distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_6.$METHOD_6($_, $LENGTH, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:isWithinDistance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_6.$METHOD_6($LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:buffer)$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $RECEIVER_7.$METHOD_7(...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:jts)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:distance|getLength)$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $CALLEE_7(...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Point2D(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceSq)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $CALLEE_7(...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:Point2D).*\\.(?:(?:(?:distance|distanceSq))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:distance|distanceSq)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.planar-measure.planar-degrees-as-length-csharp",
   "message": "GE-1: This library measures on a plane, in the degrees of its coordinates, but `$LENGTH` treats that as a length on the ground. Fix: Let the database measure on a geography column, or project before measuring in memory.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:to_crs|utm|3857|transform|proj|metric|\\b_?(?:db|context)\\.\\w+\\s*\\.(?:Where|OrderBy|Select))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:spherical_factory|Geographic\\.|Queryable)[\\s\\S]*"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|100)$"}},
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(...) * $LENGTH"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:NetTopologySuite)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Distance)$"}}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84)|(?:Point|Coordinate|points_from_xy)\\(.*(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"pattern-not-regex": "Point\\(x.*"},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:[2-9]\\d\\d|[1-9][\\d_]{3,})(?:\\.\\d+)?$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_2.$METHOD_2(...) / $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:NetTopologySuite)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Distance)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_3.$METHOD_3(...) < $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) > $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:NetTopologySuite)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:Distance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($_, $LENGTH, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:IsWithinDistance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:NetTopologySuite)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:Buffer)$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84|geojson(?:\\.|reader)|shape\\(|\\.(?:get)?location\\b)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_5.$METHOD_5(...) < $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) > $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:NetTopologySuite)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:Distance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_6.$METHOD_6($_, $LENGTH, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:IsWithinDistance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_6.$METHOD_6($LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:NetTopologySuite)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:Buffer)$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $RECEIVER_7.$METHOD_7(...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:NetTopologySuite)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:Distance)$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.planar-measure.planar-degrees-as-length-ruby",
   "message": "GE-1: This library measures on a plane, in the degrees of its coordinates, but `$LENGTH` treats that as a length on the ground. Fix: Use RGeo's spherical factory, which gives metres, or Geocoder with explicit `units`.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:to_crs|utm|3857|transform|proj|metric|\\b_?(?:db|context)\\.\\w+\\s*\\.(?:Where|OrderBy|Select))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:spherical_factory|Geographic\\.|Queryable)[\\s\\S]*"},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern-either": [
            {"pattern": "$RECEIVER_1.$METHOD_1(...) * $LENGTH"},
            {"pattern": "$RECEIVER_1.$METHOD_1 * $LENGTH"}]},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:distance)$"}}]},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|100)$"}}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84)|(?:Point|Coordinate|points_from_xy)\\(.*(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"pattern-not-regex": "Point\\(x.*"},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:[2-9]\\d\\d|[1-9][\\d_]{3,})(?:\\.\\d+)?$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_2.$METHOD_2(...) / $LENGTH"},
              {"pattern": "$RECEIVER_2.$METHOD_2 / $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:distance)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_3.$METHOD_3(...) < $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) > $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) >= $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3 < $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3 <= $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3 > $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3 >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:distance)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_4.$METHOD_4($LENGTH, ...)"},
              {"pattern": "$RECEIVER_4.$METHOD_4 { |...| $LENGTH }"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:RGeo|factory|FACTORY)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:buffer)$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84|geojson(?:\\.|reader)|shape\\(|\\.(?:get)?location\\b)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_5.$METHOD_5(...) < $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) > $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) >= $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5 < $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5 <= $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5 > $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5 >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:distance)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_6.$METHOD_6($LENGTH, ...)"},
              {"pattern": "$RECEIVER_6.$METHOD_6 { |...| $LENGTH }"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:RGeo|factory|FACTORY)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:buffer)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$LENGTH = $RECEIVER_7.$METHOD_7(...)"},
              {"pattern": "$LENGTH = $RECEIVER_7.$METHOD_7"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:distance)$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.planar-measure.planar-degrees-as-length-rust",
   "message": "GE-1: This library measures on a plane, in the degrees of its coordinates, but `$LENGTH` treats that as a length on the ground. Fix: Use the `Haversine` or `Geodesic` measures of the geo crate, which give metres.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:to_crs|utm|3857|transform|proj|metric|\\b_?(?:db|context)\\.\\w+\\s*\\.(?:Where|OrderBy|Select))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:spherical_factory|Geographic\\.|Queryable)[\\s\\S]*"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|100)$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_1.$METHOD_1(...) * $LENGTH"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:euclidean_distance|euclidean_length)$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1(...) * $LENGTH"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Euclidean(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1(...) * $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:Euclidean)[^;]*\\b(?:distance)\\b))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:distance)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84)|(?:Point|Coordinate|points_from_xy)\\(.*(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"pattern-not-regex": "Point\\(x.*"},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:[2-9]\\d\\d|[1-9][\\d_]{3,})(?:\\.\\d+)?$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_2.$METHOD_2(...) / $LENGTH"},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:euclidean_distance|euclidean_length)$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2(...) / $LENGTH"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Euclidean(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2(...) / $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:Euclidean)[^;]*\\b(?:distance)\\b))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:distance)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_3.$METHOD_3(...) < $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) > $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:euclidean_distance|euclidean_length)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_3(...) < $LENGTH"},
              {"pattern": "$CALLEE_3(...) <= $LENGTH"},
              {"pattern": "$CALLEE_3(...) > $LENGTH"},
              {"pattern": "$CALLEE_3(...) >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Euclidean(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_3(...) < $LENGTH"},
              {"pattern": "$CALLEE_3(...) <= $LENGTH"},
              {"pattern": "$CALLEE_3(...) > $LENGTH"},
              {"pattern": "$CALLEE_3(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:Euclidean)[^;]*\\b(?:distance)\\b))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:distance)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84|geojson(?:\\.|reader)|shape\\(|\\.(?:get)?location\\b)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_4.$METHOD_4(...) < $LENGTH"},
              {"pattern": "$RECEIVER_4.$METHOD_4(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_4.$METHOD_4(...) > $LENGTH"},
              {"pattern": "$RECEIVER_4.$METHOD_4(...) >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:euclidean_distance|euclidean_length)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_4(...) < $LENGTH"},
              {"pattern": "$CALLEE_4(...) <= $LENGTH"},
              {"pattern": "$CALLEE_4(...) > $LENGTH"},
              {"pattern": "$CALLEE_4(...) >= $LENGTH"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:Euclidean(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_4(...) < $LENGTH"},
              {"pattern": "$CALLEE_4(...) <= $LENGTH"},
              {"pattern": "$CALLEE_4(...) > $LENGTH"},
              {"pattern": "$CALLEE_4(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:Euclidean)[^;]*\\b(?:distance)\\b))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:distance)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $RECEIVER_5.$METHOD_5(...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:euclidean_distance|euclidean_length)$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $CALLEE_5(...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:Euclidean(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $CALLEE_5(...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:Euclidean)[^;]*\\b(?:distance)\\b))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:distance)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.planar-measure.planar-degrees-as-length-cpp",
   "message": "GE-1: This library measures on a plane, in the degrees of its coordinates, but `$LENGTH` treats that as a length on the ground. Fix: Use GeographicLib's `Geodesic::Inverse`, which gives metres.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:to_crs|utm|3857|transform|proj|metric|\\b_?(?:db|context)\\.\\w+\\s*\\.(?:Where|OrderBy|Select))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:spherical_factory|Geographic\\.|Queryable)[\\s\\S]*"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|100)$"}},
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(...) * $LENGTH"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:OGR)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Distance)$"}}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84)|(?:Point|Coordinate|points_from_xy)\\(.*(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"pattern-not-regex": "Point\\(x.*"},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:[2-9]\\d\\d|[1-9][\\d_]{3,})(?:\\.\\d+)?$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_2.$METHOD_2(...) / $LENGTH"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:OGR)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Distance)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_3.$METHOD_3(...) < $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) > $LENGTH"},
              {"pattern": "$RECEIVER_3.$METHOD_3(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:OGR)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:Distance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:OGR)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:Buffer)$"}}]}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?i:wgs_?84|geojson(?:\\.|reader)|shape\\(|\\.(?:get)?location\\b)|(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$LENGTH", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_5.$METHOD_5(...) < $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) <= $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) > $LENGTH"},
              {"pattern": "$RECEIVER_5.$METHOD_5(...) >= $LENGTH"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:OGR)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:Distance)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_6.$METHOD_6($LENGTH, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:OGR)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:Buffer)$"}}]},
          {"patterns": [
            {"pattern": "$LENGTH = $RECEIVER_7.$METHOD_7(...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:OGR)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:Distance)$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.mixed-lengths.mixed-length-units-javascript",
   "message": "GE-1: The library counts in another unit than `$LIMIT`, so the result is off by a constant factor. Fix: Convert one side, so that both are in the same unit.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:units?\\b|earth_?radius|[\"'](?:km|mi|m)[\"'])|, :(?:km|mi)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_1(...) < $LIMIT"},
              {"pattern": "$CALLEE_1(...) <= $LIMIT"},
              {"pattern": "$CALLEE_1(...) > $LIMIT"},
              {"pattern": "$CALLEE_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $CALLEE_1(...)"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:geolib(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*getDistance|geolib(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*getPreciseDistance|geolib(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*getPathLength|(?:\\w+(?:\\.|::|\\\\))*sphere(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*getDistance|(?:\\w+(?:\\.|::|\\\\))*sphere(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*getLength|haversine(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|(?:\\w+(?:\\.|::|\\\\))*distance(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*default)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_1(...) < $LIMIT"},
              {"pattern": "$CALLEE_1(...) <= $LIMIT"},
              {"pattern": "$CALLEE_1(...) > $LIMIT"},
              {"pattern": "$CALLEE_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $CALLEE_1(...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:getDistance|getPreciseDistance|getPathLength|getLength|distance|default))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:geolib|ol.*sphere|haversine|haversine.*distance))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:getDistance|getPreciseDistance|getPathLength|getLength|distance|default)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:L\\.latLng|getLatLng|LatLng\\(|LngLat\\()[\\s\\S]*"}},
            {"pattern-not-regex": "\\A[\\s\\S]*?(?:latLngToContainerPoint|latLngToLayerPoint|\\.project\\(|three)[\\s\\S]*"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:distanceTo)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:computeDistanceBetween|computeLength|geodist|geoDist)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:map\\.distance\\()[\\s\\S]*"}},
            {"pattern-not-regex": "\\A[\\s\\S]*?(?:CRS\\.Simple|turf)[\\s\\S]*"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:distance)$"}}]}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_2(...) < $LIMIT"},
              {"pattern": "$CALLEE_2(...) <= $LIMIT"},
              {"pattern": "$CALLEE_2(...) > $LIMIT"},
              {"pattern": "$CALLEE_2(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $CALLEE_2(...)"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rhumbDistance|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*pointToLineDistance|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*length|geofire(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceBetween)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_2(...) < $LIMIT"},
              {"pattern": "$CALLEE_2(...) <= $LIMIT"},
              {"pattern": "$CALLEE_2(...) > $LIMIT"},
              {"pattern": "$CALLEE_2(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $CALLEE_2(...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:distance|rhumbDistance|pointToLineDistance|length|distanceBetween))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:turf|geofire))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:distance|rhumbDistance|pointToLineDistance|length|distanceBetween)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$GAP < $LIMIT"},
          {"pattern": "$GAP <= $LIMIT"},
          {"pattern": "$GAP > $LIMIT"},
          {"pattern": "$GAP >= $LIMIT"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$GAP = $CALLEE_3(...);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rhumbDistance|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*pointToLineDistance|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*length|geofire(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distanceBetween)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$GAP = $CALLEE_3(...);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:distance|rhumbDistance|pointToLineDistance|length|distanceBetween))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:turf|geofire))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:distance|rhumbDistance|pointToLineDistance|length|distanceBetween)(?:<.*>)?$"}}]}]}},
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_4($_, $_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:geolib(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*isPointWithinRadius)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_4($_, $_, $LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:isPointWithinRadius)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:geolib)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:isPointWithinRadius)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_4($_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:geolib(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*getBoundsOfDistance|geolib(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*computeDestinationPoint|geofire(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*geohashQueryBounds|L(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*circle|leaflet(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_4($_, $LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:getBoundsOfDistance|computeDestinationPoint|geohashQueryBounds|circle))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:geolib|geofire|L|leaflet))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:getBoundsOfDistance|computeDestinationPoint|geohashQueryBounds|circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_4($_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*leaflet(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_4($_, $LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Circle)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:react.*leaflet)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:Circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_4($LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*maps(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_4($LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Circle)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:google.*maps)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:Circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:L\\.circle\\(|maps\\.Circle)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:setRadius)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_4.$METHOD_4($_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:computeOffset)$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_5($_, $_, {..., radius: $LIMIT, ...}, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:geolib(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*isPointWithinRadius)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_5($_, $_, {..., radius: $LIMIT, ...}, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:isPointWithinRadius)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:geolib)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:isPointWithinRadius)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_5($_, {..., radius: $LIMIT, ...}, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:geolib(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*getBoundsOfDistance|geolib(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*computeDestinationPoint|geofire(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*geohashQueryBounds|L(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*circle|leaflet(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_5($_, {..., radius: $LIMIT, ...}, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:getBoundsOfDistance|computeDestinationPoint|geohashQueryBounds|circle))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:geolib|geofire|L|leaflet))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:getBoundsOfDistance|computeDestinationPoint|geohashQueryBounds|circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_5($_, {..., radius: $LIMIT, ...}, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*leaflet(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_5($_, {..., radius: $LIMIT, ...}, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Circle)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:react.*leaflet)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:Circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_5({..., radius: $LIMIT, ...}, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*maps(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_5({..., radius: $LIMIT, ...}, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Circle)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:google.*maps)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:Circle)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_5.$METHOD_5({..., radius: $LIMIT, ...}, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:L\\.circle\\(|maps\\.Circle)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:setRadius)$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_5.$METHOD_5($_, {..., radius: $LIMIT, ...}, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:computeOffset)$"}}]}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_6($_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*buffer|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*circle|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*along|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*destination|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lineSliceAlong|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*lineChunk|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*transformTranslate|turf(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*clustersDbscan)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_6($_, $LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:buffer|circle|along|destination|lineSliceAlong|lineChunk|transformTranslate|clustersDbscan))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:turf)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:buffer|circle|along|destination|lineSliceAlong|lineChunk|transformTranslate|clustersDbscan)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.mixed-lengths.mixed-length-units-python",
   "message": "GE-1: The library counts in another unit than `$LIMIT`, so the result is off by a constant factor. Fix: Convert one side, so that both are in the same unit.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:units?\\b|earth_?radius|[\"'](?:km|mi|m)[\"'])|, :(?:km|mi)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"pattern": "func. ... .ST_DistanceSphere(...) < $LIMIT"},
          {"pattern": "func. ... .ST_DistanceSphere(...) <= $LIMIT"},
          {"pattern": "func. ... .ST_DistanceSphere(...) > $LIMIT"},
          {"pattern": "func. ... .ST_DistanceSphere(...) >= $LIMIT"},
          {"pattern": "$LIMIT = func. ... .ST_DistanceSphere(...)"},
          {"pattern": "sqlalchemy. ... .func. ... .ST_DistanceSphere(...) < $LIMIT"},
          {"pattern": "sqlalchemy. ... .func. ... .ST_DistanceSphere(...) <= $LIMIT"},
          {"pattern": "sqlalchemy. ... .func. ... .ST_DistanceSphere(...) > $LIMIT"},
          {"pattern": "sqlalchemy. ... .func. ... .ST_DistanceSphere(...) >= $LIMIT"},
          {"pattern": "$LIMIT = sqlalchemy. ... .func. ... .ST_DistanceSphere(...)"},
          {"pattern": "func. ... .ST_Distance_Sphere(...) < $LIMIT"},
          {"pattern": "func. ... .ST_Distance_Sphere(...) <= $LIMIT"},
          {"pattern": "func. ... .ST_Distance_Sphere(...) > $LIMIT"},
          {"pattern": "func. ... .ST_Distance_Sphere(...) >= $LIMIT"},
          {"pattern": "$LIMIT = func. ... .ST_Distance_Sphere(...)"},
          {"pattern": "osmnx. ... .great_circle(...) < $LIMIT"},
          {"pattern": "osmnx. ... .great_circle(...) <= $LIMIT"},
          {"pattern": "osmnx. ... .great_circle(...) > $LIMIT"},
          {"pattern": "osmnx. ... .great_circle(...) >= $LIMIT"},
          {"pattern": "$LIMIT = osmnx. ... .great_circle(...)"},
          {"pattern": "osmnx. ... .great_circle_vec(...) < $LIMIT"},
          {"pattern": "osmnx. ... .great_circle_vec(...) <= $LIMIT"},
          {"pattern": "osmnx. ... .great_circle_vec(...) > $LIMIT"},
          {"pattern": "osmnx. ... .great_circle_vec(...) >= $LIMIT"},
          {"pattern": "$LIMIT = osmnx. ... .great_circle_vec(...)"},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:Geod)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:inv|geometry_length|line_length)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:geodist)$"}}]}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"pattern": "haversine. ... .haversine(...) < $LIMIT"},
          {"pattern": "haversine. ... .haversine(...) <= $LIMIT"},
          {"pattern": "haversine. ... .haversine(...) > $LIMIT"},
          {"pattern": "haversine. ... .haversine(...) >= $LIMIT"},
          {"pattern": "$LIMIT = haversine. ... .haversine(...)"},
          {"pattern": "haversine. ... .haversine_vector(...) < $LIMIT"},
          {"pattern": "haversine. ... .haversine_vector(...) <= $LIMIT"},
          {"pattern": "haversine. ... .haversine_vector(...) > $LIMIT"},
          {"pattern": "haversine. ... .haversine_vector(...) >= $LIMIT"},
          {"pattern": "$LIMIT = haversine. ... .haversine_vector(...)"}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:geopy|contrib\\.gis)[\\s\\S]*"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$_(...).$UNIT < $LIMIT"},
              {"pattern": "$_(...).$UNIT <= $LIMIT"},
              {"pattern": "$_(...).$UNIT > $LIMIT"},
              {"pattern": "$_(...).$UNIT >= $LIMIT"},
              {"pattern": "$LIMIT = $_(...).$UNIT"}]},
            {"metavariable-regex": {"metavariable": "$UNIT", "regex": "(?:km|kilometers)$"}},
            {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$_(...).$UNIT < $LIMIT"},
              {"pattern": "$_(...).$UNIT <= $LIMIT"},
              {"pattern": "$_(...).$UNIT > $LIMIT"},
              {"pattern": "$_(...).$UNIT >= $LIMIT"},
              {"pattern": "$LIMIT = $_(...).$UNIT"}]},
            {"metavariable-regex": {"metavariable": "$UNIT", "regex": "(?:m|meters)$"}},
            {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$_(...).$UNIT < $LIMIT"},
              {"pattern": "$_(...).$UNIT <= $LIMIT"},
              {"pattern": "$_(...).$UNIT > $LIMIT"},
              {"pattern": "$_(...).$UNIT >= $LIMIT"},
              {"pattern": "$LIMIT = $_(...).$UNIT"}]},
            {"metavariable-regex": {"metavariable": "$UNIT", "regex": "(?:mi|miles)$"}},
            {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km))(?:\\(\\))?$)"}}]}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_2.$METHOD_2($_, $_, $_, $LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:Geod)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:fwd)$"}}]},
          {"pattern": "folium. ... .Circle($_, $LIMIT, ...)"}]}]}]}]},
  {"id": "algoscan.ge-1.mixed-lengths.mixed-length-units-go",
   "message": "GE-1: The library counts in another unit than `$LIMIT`, so the result is off by a constant factor. Fix: Convert one side, so that both are in the same unit.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:units?\\b|earth_?radius|[\"'](?:km|mi|m)[\"'])|, :(?:km|mi)))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"patterns": [
          {"pattern-either": [
            {"pattern": "$CALLEE_1(...) < $LIMIT"},
            {"pattern": "$CALLEE_1(...) <= $LIMIT"},
            {"pattern": "$CALLEE_1(...) > $LIMIT"},
            {"pattern": "$CALLEE_1(...) >= $LIMIT"},
            {"pattern": "$LIMIT = $CALLEE_1(...)"},
            {"pattern": "$CALLEE_1{...} < $LIMIT"},
            {"pattern": "$CALLEE_1{...} <= $LIMIT"},
            {"pattern": "$CALLEE_1{...} > $LIMIT"},
            {"pattern": "$CALLEE_1{...} >= $LIMIT"},
            {"pattern": "$LIMIT = $CALLEE_1{...}"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?geo(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Distance|\\w?geo(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*DistanceHaversine|\\w?geo(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Length|\\w?geo(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*LengthHaversine)(?:<.*>)?$"}}]}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [
            {"pattern": "$RECEIVER_2.$METHOD_2(...) < $LIMIT"},
            {"pattern": "$RECEIVER_2.$METHOD_2(...) <= $LIMIT"},
            {"pattern": "$RECEIVER_2.$METHOD_2(...) > $LIMIT"},
            {"pattern": "$RECEIVER_2.$METHOD_2(...) >= $LIMIT"},
            {"pattern": "$LIMIT = $RECEIVER_2.$METHOD_2(...)"}]},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:GreatCircleDistance)$"}}]},
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_3($_, $LIMIT, ...)"}, {"pattern": "$CALLEE_3{$_, $LIMIT, ...}"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:\\w?geo(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*NewBoundAroundPoint|\\w?geo(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*BoundPad)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_3($_, $_, $LIMIT, ...)"}, {"pattern": "$CALLEE_3{$_, $_, $LIMIT, ...}"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:\\w?geo(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*PointAtBearingAndDistance)(?:<.*>)?$"}}]}]},
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}}]}]}]},
  {"id": "algoscan.ge-1.mixed-lengths.mixed-length-units-java",
   "message": "GE-1: The library counts in another unit than `$LIMIT`, so the result is off by a constant factor. Fix: Convert one side, so that both are in the same unit.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:units?\\b|earth_?radius|[\"'](?:km|mi|m)[\"'])|, :(?:km|mi)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:android\\.location)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:distanceTo)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:getOrthodromicDistance)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_1(...) < $LIMIT"},
              {"pattern": "$CALLEE_1(...) <= $LIMIT"},
              {"pattern": "$CALLEE_1(...) > $LIMIT"},
              {"pattern": "$CALLEE_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $CALLEE_1(...)"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:SphericalUtil(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*computeDistanceBetween|SloppyMath(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*haversinMeters|JTS(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*orthodromicDistance|SphericalUtil(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*computeLength)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_1(...) < $LIMIT"},
              {"pattern": "$CALLEE_1(...) <= $LIMIT"},
              {"pattern": "$CALLEE_1(...) > $LIMIT"},
              {"pattern": "$CALLEE_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $CALLEE_1(...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:SphericalUtil|SloppyMath|JTS)).*\\.(?:(?:(?:computeDistanceBetween|haversinMeters|orthodromicDistance|computeLength))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:computeDistanceBetween|haversinMeters|orthodromicDistance|computeLength)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"patterns": [
          {"pattern-either": [
            {"pattern": "$RECEIVER_2.$METHOD_2(...) < $LIMIT"},
            {"pattern": "$RECEIVER_2.$METHOD_2(...) <= $LIMIT"},
            {"pattern": "$RECEIVER_2.$METHOD_2(...) > $LIMIT"},
            {"pattern": "$RECEIVER_2.$METHOD_2(...) >= $LIMIT"},
            {"pattern": "$LIMIT = $RECEIVER_2.$METHOD_2(...)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:spatial4j)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:calcDistance)$"}}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_3.$METHOD_3($_, $_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:setCircularRegion)$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:SphericalUtil(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*computeOffset)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($_, $LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:SphericalUtil).*\\.(?:(?:computeOffset)\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:computeOffset)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($_, $_, $_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:LatLonPoint(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*newDistanceQuery)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($_, $_, $_, $LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:LatLonPoint).*\\.(?:(?:newDistanceQuery)\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:newDistanceQuery)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.mixed-lengths.mixed-length-units-kotlin",
   "message": "GE-1: The library counts in another unit than `$LIMIT`, so the result is off by a constant factor. Fix: Convert one side, so that both are in the same unit.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:units?\\b|earth_?radius|[\"'](?:km|mi|m)[\"'])|, :(?:km|mi)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:android\\.location)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:distanceTo)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
              {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:getOrthodromicDistance)$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_1(...) < $LIMIT"},
              {"pattern": "$CALLEE_1(...) <= $LIMIT"},
              {"pattern": "$CALLEE_1(...) > $LIMIT"},
              {"pattern": "$CALLEE_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $CALLEE_1(...)"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:SphericalUtil(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*computeDistanceBetween|SloppyMath(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*haversinMeters|JTS(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*orthodromicDistance|SphericalUtil(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*computeLength)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$CALLEE_1(...) < $LIMIT"},
              {"pattern": "$CALLEE_1(...) <= $LIMIT"},
              {"pattern": "$CALLEE_1(...) > $LIMIT"},
              {"pattern": "$CALLEE_1(...) >= $LIMIT"},
              {"pattern": "$LIMIT = $CALLEE_1(...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:SphericalUtil|SloppyMath|JTS)).*\\.(?:(?:(?:computeDistanceBetween|haversinMeters|orthodromicDistance|computeLength))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:computeDistanceBetween|haversinMeters|orthodromicDistance|computeLength)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"patterns": [
          {"pattern-either": [
            {"pattern": "$RECEIVER_2.$METHOD_2(...) < $LIMIT"},
            {"pattern": "$RECEIVER_2.$METHOD_2(...) <= $LIMIT"},
            {"pattern": "$RECEIVER_2.$METHOD_2(...) > $LIMIT"},
            {"pattern": "$RECEIVER_2.$METHOD_2(...) >= $LIMIT"},
            {"pattern": "$LIMIT = $RECEIVER_2.$METHOD_2(...)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:spatial4j)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:calcDistance)$"}}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$RECEIVER_3.$METHOD_3($_, $_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:setCircularRegion)$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:SphericalUtil(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*computeOffset)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($_, $LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:SphericalUtil).*\\.(?:(?:computeOffset)\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:computeOffset)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($_, $_, $_, $LIMIT, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:LatLonPoint(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*newDistanceQuery)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_3($_, $_, $_, $LIMIT, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:LatLonPoint).*\\.(?:(?:newDistanceQuery)\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:newDistanceQuery)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.ge-1.mixed-lengths.mixed-length-units-csharp",
   "message": "GE-1: The library counts in another unit than `$LIMIT`, so the result is off by a constant factor. Fix: Convert one side, so that both are in the same unit.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"patterns": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
          {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
          {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
          {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
          {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:GetDistanceTo)$"}}]},
      {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}}]},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:units?\\b|earth_?radius|[\"'](?:km|mi|m)[\"'])|, :(?:km|mi)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}]},
  {"id": "algoscan.ge-1.mixed-lengths.mixed-length-units-php",
   "message": "GE-1: The library counts in another unit than `$LIMIT`, so the result is off by a constant factor. Fix: Convert one side, so that both are in the same unit.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:units?\\b|earth_?radius|[\"'](?:km|mi|m)[\"'])|, :(?:km|mi)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"patterns": [
          {"pattern-either": [
            {"pattern": "$RECEIVER_1->$METHOD_1(...) < $LIMIT"},
            {"pattern": "$RECEIVER_1->$METHOD_1(...) <= $LIMIT"},
            {"pattern": "$RECEIVER_1->$METHOD_1(...) > $LIMIT"},
            {"pattern": "$RECEIVER_1->$METHOD_1(...) >= $LIMIT"},
            {"pattern": "$LIMIT = $RECEIVER_1->$METHOD_1(...)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:Location\\\\Distance)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:getDistance)$"}}]}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$RECEIVER_2->$METHOD_2($_, $_, $_, $LIMIT, ...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:whereDistanceSphere)$"}}]},
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}}]}]}]},
  {"id": "algoscan.ge-1.mixed-lengths.mixed-length-units-rust",
   "message": "GE-1: The library counts in another unit than `$LIMIT`, so the result is off by a constant factor. Fix: Convert one side, so that both are in the same unit.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:units?\\b|earth_?radius|[\"'](?:km|mi|m)[\"'])|, :(?:km|mi)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"patterns": [
      {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern-either": [
            {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
            {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
            {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
            {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
            {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:haversine_distance|geodesic_distance|haversine_length|geodesic_length|vincenty_distance|rhumb_distance)$"}}]},
        {"patterns": [
          {"pattern-either": [
            {"pattern": "$CALLEE_1(...) < $LIMIT"},
            {"pattern": "$CALLEE_1(...) <= $LIMIT"},
            {"pattern": "$CALLEE_1(...) > $LIMIT"},
            {"pattern": "$CALLEE_1(...) >= $LIMIT"},
            {"pattern": "$LIMIT = $CALLEE_1(...)"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Haversine(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance|Geodesic(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*distance)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [
            {"pattern": "$CALLEE_1(...) < $LIMIT"},
            {"pattern": "$CALLEE_1(...) <= $LIMIT"},
            {"pattern": "$CALLEE_1(...) > $LIMIT"},
            {"pattern": "$CALLEE_1(...) >= $LIMIT"},
            {"pattern": "$LIMIT = $CALLEE_1(...)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:(?:Haversine|Geodesic))[^;]*\\b(?:distance)\\b))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:distance)(?:<.*>)?$"}}]}]}]}]},
  {"id": "algoscan.ge-1.mixed-lengths.mixed-length-units-cpp",
   "message": "GE-1: The library counts in another unit than `$LIMIT`, so the result is off by a constant factor. Fix: Convert one side, so that both are in the same unit.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:units?\\b|earth_?radius|[\"'](?:km|mi|m)[\"'])|, :(?:km|mi)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}},
        {"patterns": [
          {"pattern-either": [
            {"pattern": "$RECEIVER_1.$METHOD_1(...) < $LIMIT"},
            {"pattern": "$RECEIVER_1.$METHOD_1(...) <= $LIMIT"},
            {"pattern": "$RECEIVER_1.$METHOD_1(...) > $LIMIT"},
            {"pattern": "$RECEIVER_1.$METHOD_1(...) >= $LIMIT"},
            {"pattern": "$LIMIT = $RECEIVER_1.$METHOD_1(...)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:QGeoCoordinate)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:distanceTo)$"}}]}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$RECEIVER_2.$METHOD_2($LIMIT, ...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:atDistanceAndAzimuth)$"}}]},
        {"metavariable-regex": {"metavariable": "$LIMIT", "regex": "(?:(?!.*(?:[pP]er[A-Z_]|PER_))[\\w$@.:>-]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))(?:\\(\\))?$)"}}]}]}]},
  {"id": "algoscan.ge-1.degrees-in-sql.wrong-unit-in-query-text",
   "message": "GE-1: `$CALL` works in another unit than the length that it meets here, so the wrong rows match. Fix: Measure on a `geography`, in metres. For MongoDB's `centerSphere`, divide by the earth's radius.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "sql", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc", "*.sql"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:st_dwithin|st_distance|st_length|st_area|st_buffer)|centerSphere|maxDistance)[\\s\\S]*"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-either": [
      {"pattern-regex": "(?P<CALL>\\$centerSphere)[\"']?\\s*(?::|=>)\\s*\\[\\s*(?:\\[[^\\]]*\\]|[\\w$.]+),\\s*[\\w$.]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b))\\s*\\]"},
      {"pattern-regex": "(?P<CALL>\\$maxDistance)[\"']?\\s*(?::|=>)\\s*[\\w$.]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))\\s*[,}\\]\\n]"},
      {"pattern-regex": "(?P<CALL>(?i:\\bST_DWithin))\\((?:(?:[^()]|\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))*),\\s*[\\w$#{:@.]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))\\}?\\s*\\)"},
      {"pattern-regex": "(?P<CALL>(?i:\\bST_(?:Distance|Length|Area)))\\(\\s*(?i:ST_Transform)\\([^()]*,\\s*3857\\)"},
      {"pattern-regex": "(?P<CALL>(?i:\\bST_Distance(?:_?Sphere)?))\\((?:(?:[^()]|\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))*)\\)(?: <=? | (?i:AS) )[\\w$#{:@.]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))\\b(?!\\}? ?\\*)"},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:geography|degree)|111))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-regex": "(?P<CALL>(?i:\\bST_Buffer))\\(\\s*(?i:ST_SetSRID)\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*),\\s*4326\\),\\s*(?:(?:\\?|%s|\\$\\d)|:\\w+)\\s*\\)"}]},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b1_?000\\b(?!_)|\\b1e3|0\\.001\\b|1\\.6[01]|\\b1_?609|0\\.62|5280|1\\.85|(?i:convert|to_?(?:km|kilo|mile|met)))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-regex": "(?P<CALL>(?i:\\bST_(?:DWithin|Distance(?:_?Sphere)?)))\\((?:(?:[^()]|\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))*)(?:,\\s*(?:\\?|%s|\\$\\d)\\s*\\)|\\) <=? (?:\\?|%s|\\$\\d))(?=(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,4}?(?!.*algoscan\\.).*?)[(\\[ ][\\w$.]*(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))[,)\\]])"}]},
      {"patterns": [
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:(?i:geography|ST_Transform))[\\s\\S]*"},
        {"pattern-regex": "(?P<CALL>(?i:\\bST_(?:DWithin|Buffer)))\\((?=.*(?i:geom\\b|::geometry|ST_SetSRID)).*4326\\),\\s*(?:[1-9]\\d{2,}|[\\w$#{:@.]*(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)\\}?)\\s*\\)"}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?i:hectare|sq_?m)|\\)[,< =]+[1-9]\\d{2,}\\b(?<!4326)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?i:degree))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:(?i:geography|ST_Transform|111))[\\s\\S]*"},
        {"pattern-either": [
          {"patterns": [
            {"pattern-regex": ".*(?i:\\b(?:the_)?geom\\b|::geometry).*4326.*"},
            {"pattern-regex": "(?P<CALL>(?i:\\bST_(?:DWithin|Buffer|Distance|Area|Length)))(?<!BY ST_Distance)\\("}]},
          {"patterns": [
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:geometry) ?\\(\\w+, ?4326\\))[\\s\\S]*"}},
            {"pattern-regex": "(?P<CALL>(?i:\\bST_(?:DWithin|Buffer|Distance|Area|Length)))(?<!BY ST_Distance)\\("}]}]}]}]}]},
  {"id": "algoscan.ge-1.longitude-scale.unscaled-longitude-text",
   "message": "GE-1: `$SCALED` takes a degree of longitude for 111 km, which holds only at the equator: at 60° it is half of that. Fix: Multiply degrees of longitude by cos(latitude) to get a length, and divide a length by it to get degrees.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "sql", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc", "*.sql"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:(?:(?<![a-ce-z])l|(?<![A-Z])L)(?i:at|on|ng)(?i:g?itude)?s?(?![a-z]))|\\b11[01]|[pP](?:er|ER)_?[dD]))[\\s\\S]*"}},
    {"pattern-not-regex": "^[ \\t]*(?://|#|--|\\*).*(?:(?:/ ?(?:\\w+(?:\\.|::))?(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*)))|\\* ?(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*)))"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:cos(?!t)|per_?\\w*(?:lon|lng)|(?:lon|lng)\\w*(?:_per|scale|factor|ratio)|scale|equator))|(?:(?i:hypot|sqrt|\\bpow(?:er|i|f)?|\\bsq(?:uare)?|\\bnorm)\\(|\\*\\* ?2|\\) ?\\^ ?2|\\) \\* \\([^()]*\\) \\+ \\(|\\w ?\\* ?\\$?\\w+ ?\\+ ?\\$?\\w+ ?\\* ?\\$?\\w)|(?i:approx|rough)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
    {"pattern-either": [
      {"pattern-regex": "(?P<SCALED>\\w*(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*) ?[-+]=? ?\\(?(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+) ?(?:/ ?(?:\\w+(?:\\.|::))?(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))"},
      {"pattern-regex": "(?P<SCALED>\\w*(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))|dlon|dlng)(?:_\\w+|[A-Z]\\w*)?(?:(?:: ?[\\w<>\\[\\]]+)? :?= )\\(?(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+) ?(?:/ ?(?:\\w+(?:\\.|::))?(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))"},
      {"pattern-regex": "(?P<SCALED>\\w*(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\))(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+)\\) ?\\* ?(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*)))"},
      {"pattern-regex": "(?P<SCALED>\\w*(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))|dlon|dlng)\\w*(?:(?:(?:: ?[\\w<>\\[\\]]+)? :?= )| \\+ )[\\w.]*(?i:degrees|rad2deg)\\((?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+) / [\\w.]*(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth))\\w*\\))"},
      {"pattern-regex": "(?P<SCALED>\\$?\\b(?P<REACH>\\w+)(?:(?:: ?[\\w<>\\[\\]]+)? :?= )\\(?(?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+) ?(?:/ ?(?:\\w+(?:\\.|::))?(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?=(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,8}?(?!.*algoscan\\.).*?)(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*) ?[-+] ?\\$?(?P=REACH)\\b)(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,8}?(?!.*algoscan\\.).*?)(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*) ?[-+]"}]}]},
  {"id": "algoscan.ge-1.angle-unit.unconverted-angle-text",
   "message": "GE-1: `$ANGLE` is not in radians here, so the result has nothing to do with the angle. Fix: Multiply each angle by π / 180 exactly once.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "sql", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc", "*.sql"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:sin\\(|cos\\(|tan\\(|radians\\(|torad|to_rad|deg2rad|haversine))[\\s\\S]*"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))[^(\\n]*\\w(?:RAD|Rad|_rad)(?:ians)?\\())(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?P<KEPT>\\w*(?:Deg|_deg|_DEG)\\w*) (?:\\*=|= (?=.*(?P=KEPT))).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-regex": "\\b(?i:sin|cos|tan)\\((?P<ANGLE>[\\w$.]*(?:[a-z]Deg|_deg|_DEG)(?:rees)?(?:\\([\\w$.]+\\))?|[\\w.]*(?:\\bdegrees|toDegrees|rad2deg)\\([\\w$.]+\\))\\)"}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?: - |-(?=\\w+\\.)|\\.diff\\(\\)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))\\(?[^,;()\\n]*(?i:lon|lng)|(?i:lon|lng)[^,;(\\n]*(?:[*.]|\\*=) ?\\(?[\\w.:]*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))|(?i:lon|lng)\\w*(?:(?:: ?[\\w<>\\[\\]]+)? :?= ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))|(?i:map\\(\\s*.*rad)|(?i:rad\\w*)\\(\\[))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-regex": "\\b(?i:sin|cos)\\(\\(?(?P<ANGLE>(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)) ?- ?(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))|\\$?(?:d|delta|diff)_?(?i:lon|lng)\\w*)\\)?(?: ?/ ?2[.0]*)?\\)"}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))|(?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*(?:(?i:bearing|azimuth|heading|wind[_.]?(?:dir(?:ection)?|from|deg)|\\bbrng|\\bhdg)|(?:\\b|_)course|Course)|(?:(?i:bearing|azimuth|heading|wind[_.]?(?:dir(?:ection)?|from|deg)|\\bbrng|\\bhdg)|(?:\\b|_)course|Course).*(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))|atan2)|(?i:map\\(\\s*.*rad))[\\s\\S]*"},
        {"pattern-regex": "\\b(?i:sin|cos)\\((?P<ANGLE>\\$?\\w+(?:\\.|->|\\[)(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:bearing|azimuth|heading|wind[_.]?(?:dir(?:ection)?|from|deg)|\\bbrng|\\bhdg)|(?:\\b|_)course|Course))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)))\\)"}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|(?i:coord|position))[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:6_?3(?:7[0-8]|67)|12_?742)(?:\\.\\d+)?[fd]?\\b)|(?:\\b6_?37[18]_?\\d{3}|6371e3|6\\.371e6)|(?:\\b39(?:5[5-9]|6[0-3])\\b)|EARTH_|\\b111[._\\d]\\d))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?i:cos)\\((?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))\\)|\\b(?:SELECT|select)\\b))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))|(?i:phi|theta))[\\s\\S]*"},
        {"pattern-regex": "\\b(?i:cos)\\((?!(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))\\))(?P<ANGLE>(?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*))\\)"}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:SELECT|select|WHERE|ORDER BY)\\b))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-regex": "(?i:acos|asin)\\(.*?\\b(?i:sin|cos)\\((?P<ANGLE>[:@]?(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)))\\)"}]},
      {"pattern-regex": "\\b(?P<ANGLE>\\w*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)|phi)\\w?)(?:(?:: ?[\\w<>\\[\\]]+)? :?= )[\\w.:]*(?i:rad\\w*|deg2rad)\\((?:(?:[\\w$@.\\[\\]\"':]|->|\\(\\))+)\\)(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,4}?(?!.*algoscan\\.).*?)\\K(?i:radians|to_?rad|deg2rad)\\(\\$?(?:\\w+ - \\$?)?(?P=ANGLE)(?: - \\$?\\w+)?\\)"},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?i:cos)\\()(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:sin|cos)\\([\\w.:]*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))|(?i:sin|cos)\\([^()\\n]*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius)))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?!(?:\\$?lat(?:itude)?_?\\w\\b))(?P<ANGLE>(?P<STEM>\\$?\\b[a-z]+)(?:\\d|_?[aAbB])\\w*)(?:(?:: ?[\\w<>\\[\\]]+)? :?= )\\(?(?!.*(?i:rad|phi))(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))\\)?;?\\n(?=\\s*(?:\\w+ )*(?P=STEM)\\w+(?:(?:: ?[\\w<>\\[\\]]+)? :?= ).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))"},
          {"pattern-regex": "(?P<STEM>\\$?\\b[a-z]+)(?:\\d|_?[aAbB])\\w*(?:(?:: ?[\\w<>\\[\\]]+)? :?= )(?=.*(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)).*(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))).*\\n(?:.*\\n)??\\s*(?:\\w+ )*\\K(?!(?:\\$?lat(?:itude)?_?\\w\\b))(?P<ANGLE>(?P=STEM)\\w+)(?:(?:: ?[\\w<>\\[\\]]+)? :?= )\\(?(?!.*(?i:rad|phi))(?:(?:[\\w$@.\\[\\]'\"]|->|\\(\\))*?(?:(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*))\\)?;?$"}]}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rad(?:ians?)?\\b|2rad|to_?rad|(?<![tg])rad(?!ius)\\w*\\(|\\bpi\\b|_pi\\b|pi_?over|3\\.1415|0\\.01745|57\\.29|d2r|dtor|_rad(?!ius))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-regex": "(?P<ANGLE>BallTree|DBSCAN|NearestNeighbors)\\(.*metric ?= ?[\"']haversine"}]}]}]},
  {"id": "algoscan.ge-1.planar-measure.nearest-by-degrees-python",
   "message": "GE-1: `$CALL` works on a plane, in the degrees of its coordinates, so its lengths are not those on the ground. Fix: Project the positions first, with `to_crs` to a metric system, or use the haversine metric on radians.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"],
    "include": ["*.py"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:(?<![a-ce-z])l|(?<![A-Z])L)(?i:at|on|ng)(?i:g?itude)?s?(?![a-z]))|4326)[\\s\\S]*"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:cos(?!t)|to_crs|utm|3857|transform|proj|haversine|geodesic|metric ?=|toleran|scale)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
    {"pattern-either": [
      {"pattern-regex": "(?P<CALL>KDTree|\\bcdist|\\bpdist|linalg\\.norm|math\\.dist)\\((?=.*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)).*(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)"},
      {"pattern-regex": "\\b(?P<POINTS>\\w+) = (?=.*(?:(?:(?i:latitude)|(?:\\b|_)(?:lat|LAT)|Lat)(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)).*(?:(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng))(?:_?[A-Z\\d]|_[a-z]|_?[dD]eg(?:rees)?)?\\b(?:\\(\\))?[\\]'\"]*)(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,3}?(?!.*algoscan\\.).*?)\\K(?P<CALL>KDTree|\\bcdist|\\bpdist)\\((?P=POINTS)\\b"},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:4326|(?:Point|LineString|points_from_xy)\\(.*(?:(?i:longitude)|(?:\\b|_)(?:lon|lng|LON|LNG)|L(?:on|ng)))[\\s\\S]*"}},
        {"pattern-not-regex": "Point\\(x.*"},
        {"pattern-either": [
          {"pattern-regex": "(?P<CALL>\\.buffer)\\((?:[1-9]\\d|1\\d\\d|[\\w.]+ \\* 1000)(?:\\.0)?[,)]"},
          {"pattern-regex": "(?P<CALL>\\.length) (?:\\* (?:\\b(?:11[01](?:\\.\\d+|_?\\d{3}(?:\\.\\d+)?)?|69(?:\\.\\d+)?)[fd]?\\b|(?i:\\w*per_?deg\\w*))|/ 1_?000\\b)"},
          {"pattern-regex": "(?P<CALL>\\.area) (?:/ (?:10*_?000|1e[46]|4046)|[<>]=? [1-9][\\d_]{2})"}]}]}]}]},
  {"id": "algoscan.ge-1.mixed-lengths.lengths-in-two-units-text",
   "message": "GE-1: `$ONE` and `$OTHER` are in different units, so the result is off by a constant factor. Fix: Convert one side, so that both are in the same unit.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "HIGH",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "sql", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc", "*.sql"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:[kK][mM]\\b|[kK]ilomet|[mM]iles|MILES|_mi\\b|6_?37|111)[\\s\\S]*"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?://|#|\\*) .*(?i:on purpose|deliberate|intentional|mismatch)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
    {"pattern-either": [
      {"pattern-regex": "(?:(?<![*/] )(?P<ONE>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b))\\b))(?:\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))?(?: [<>]=? | ?:?= ?|: )(?P<OTHER>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))\\b))(?:\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))?(?:(?=\\s*(?:[;,}:{?]|\\)(?! ?[*/])|&&|\\|\\||and\\b|or\\b)|\\n(?!\\s*[*/.]))))"},
      {"pattern-regex": "(?:(?<![*/] )(?P<ONE>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km))\\b))(?:\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))?(?: [<>]=? | ?:?= ?|: )(?P<OTHER>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b)))\\b))(?:\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))?(?:(?=\\s*(?:[;,}:{?]|\\)(?! ?[*/])|&&|\\|\\||and\\b|or\\b)|\\n(?!\\s*[*/.]))))"},
      {"pattern-regex": "(?:(?<![*/] )(?P<ONE>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?i:miles)|_(?:mi|MI)\\b))\\b))(?:\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))?(?: [<>]=? | ?:?= ?|: )(?P<OTHER>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)))\\b))(?:\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))?(?:(?=\\s*(?:[;,}:{?]|\\)(?! ?[*/])|&&|\\|\\||and\\b|or\\b)|\\n(?!\\s*[*/.]))))"},
      {"pattern-regex": "Location\\.distanceBetween\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*), (?P<ONE>\\w+)\\)(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,2}?(?!.*algoscan\\.).*?)\\K\\b(?P=ONE)\\[0\\] [<>]=? (?P<OTHER>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b))\\b))(?:(?=\\s*(?:[;,}:{?]|\\)(?! ?[*/])|&&|\\|\\||and\\b|or\\b)|\\n(?!\\s*[*/.])))"},
      {"pattern-regex": "(?P<ONE>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)\\b))(?:(?:: ?[\\w<>\\[\\]]+)? :?= )(?P<OTHER>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)\\b) ?/ ?1_?000)\\b"},
      {"pattern-regex": "(?P<ONE>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)\\b))(?:(?:: ?[\\w<>\\[\\]]+)? :?= )(?P<OTHER>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)\\b) ?\\* ?1_?000)\\b"},
      {"patterns": [
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:\\b1_?000\\b(?!_)|\\b1e3|0\\.001\\b|1\\.6[01]|\\b1_?609|0\\.62|5280|1\\.85|(?i:convert|to_?(?:km|kilo|mile|met))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
        {"pattern-either": [
          {"pattern-regex": "(?P<ONE>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b))\\b)) ?/ ?\\(?(?P<OTHER>(?:\\b(?:6_?3(?:7[0-8]|67)|12_?742)(?:\\.\\d+)?[fd]?\\b)|111(?:\\.\\d+)?\\b)(?!\\.)"},
          {"pattern-regex": "(?P<ONE>(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)\\b)) ?/ ?\\(?(?P<OTHER>(?:\\b6_?37[18]_?\\d{3}|6371e3|6\\.371e6)|(?:\\b39(?:5[5-9]|6[0-3])\\b)|(?:111_?\\d{3}|69)\\b)"}]}]}]}]},
  {"id": "algoscan.ge-1.mixed-lengths.radius-in-another-unit-text",
   "message": "GE-1: The distance takes its unit from the earth's radius in this file, and `$LIMIT` is named for another, so the result is off by a constant factor. Fix: Convert the distance, or give the radius in the unit of `$LIMIT`.",
   "severity": "ERROR",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-682: Incorrect Calculation"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/682.html"],
    "class": "GE-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-682"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:6_?37[18]|39[56]\\d|12_?742)|(?i:earth)))[\\s\\S]*"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:(?:\\b1_?000\\b(?!_)|\\b1e3|0\\.001\\b|1\\.6[01]|\\b1_?609|0\\.62|5280|1\\.85|(?i:convert|to_?(?:km|kilo|mile|met))))[\\s\\S]*"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:6_?3(?:7[0-8]|67)|12_?742)(?:\\.\\d+)?[fd]?\\b))[\\s\\S]*"}},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:(?:\\b6_?37[18]_?\\d{3}|6371e3|6\\.371e6)|(?:\\b39(?:5[5-9]|6[0-3])\\b))[\\s\\S]*"},
        {"pattern-regex": "(?:(?:(?<![\\w.>])(?:this\\.|self\\.|\\$this->)?\\w*?(?:(?i:dist(?:ance)?|haversine|great_?circle|between|separation|away|gap|total)|\\bd)(?:\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))?|sqrt\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)+) [<>]=? (?=(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b)))\\b)(?:(?=\\s*(?:[;,}:{?]|\\)(?! ?[*/])|&&|\\|\\||and\\b|or\\b)|\\n(?!\\s*[*/.]))))|(?=(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)|(?:(?i:miles)|_(?:mi|MI)\\b)))\\b)(?:(?:: ?[\\w<>\\[\\]]+)? :?= )(?:this\\.|self\\.)?\\w*(?:(?i:dist(?:ance)?|haversine|great_?circle|between|separation|away|gap|total)|\\bd)\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)(?:(?=\\s*(?:[;,}:{?]|\\)(?! ?[*/])|&&|\\|\\||and\\b|or\\b)|\\n(?!\\s*[*/.])))))(?P<LIMIT>[\\w$@.>]+)"}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b6_?37[18]_?\\d{3}|6371e3|6\\.371e6))[\\s\\S]*"}},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:(?:\\b(?:6_?3(?:7[0-8]|67)|12_?742)(?:\\.\\d+)?[fd]?\\b)|(?:\\b39(?:5[5-9]|6[0-3])\\b))[\\s\\S]*"},
        {"pattern-regex": "(?:(?:(?<![\\w.>])(?:this\\.|self\\.|\\$this->)?\\w*?(?:(?i:dist(?:ance)?|haversine|great_?circle|between|separation|away|gap|total)|\\bd)(?:\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))?|sqrt\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)+) [<>]=? (?=(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))\\b)(?:(?=\\s*(?:[;,}:{?]|\\)(?! ?[*/])|&&|\\|\\||and\\b|or\\b)|\\n(?!\\s*[*/.]))))|(?=(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?i:miles)|_(?:mi|MI)\\b)))\\b)(?:(?:: ?[\\w<>\\[\\]]+)? :?= )(?:this\\.|self\\.)?\\w*(?:(?i:dist(?:ance)?|haversine|great_?circle|between|separation|away|gap|total)|\\bd)\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)(?:(?=\\s*(?:[;,}:{?]|\\)(?! ?[*/])|&&|\\|\\||and\\b|or\\b)|\\n(?!\\s*[*/.])))))(?P<LIMIT>[\\w$@.>]+)"}]},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b39(?:5[5-9]|6[0-3])\\b))[\\s\\S]*"}},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:(?:\\b(?:6_?3(?:7[0-8]|67)|12_?742)(?:\\.\\d+)?[fd]?\\b)|(?:\\b6_?37[18]_?\\d{3}|6371e3|6\\.371e6))[\\s\\S]*"},
        {"pattern-regex": "(?:(?:(?<![\\w.>])(?:this\\.|self\\.|\\$this->)?\\w*?(?:(?i:dist(?:ance)?|haversine|great_?circle|between|separation|away|gap|total)|\\bd)(?:\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\))?|sqrt\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)+) [<>]=? (?=(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)))\\b)(?:(?=\\s*(?:[;,}:{?]|\\)(?! ?[*/])|&&|\\|\\||and\\b|or\\b)|\\n(?!\\s*[*/.]))))|(?=(?:(?<![\\w$.>])(?![a-z]+\\()(?![\\w$.]*(?:[pP]er[A-Z_]|(?i:_per_|_to_|_in_|\\.from|\\.of)|PER_))[\\w$@.>]*?(?:(?:(?:(?i:kilomet\\w+|(?:\\b|_)km)|Km)|(?:(?:\\b|_)(?i:met(?:er|re)s)|Met(?:er|re)s|_[mM]\\b|[a-z]M\\b)))\\b)(?:(?:: ?[\\w<>\\[\\]]+)? :?= )(?:this\\.|self\\.)?\\w*(?:(?i:dist(?:ance)?|haversine|great_?circle|between|separation|away|gap|total)|\\bd)\\((?:(?:[^()]|\\((?:[^()]|\\([^()]*\\))*\\))*)\\)(?:(?=\\s*(?:[;,}:{?]|\\)(?! ?[*/])|&&|\\|\\||and\\b|or\\b)|\\n(?!\\s*[*/.])))))(?P<LIMIT>[\\w$@.>]+)"}]}]}]}]}
