{"rules": [
  {"id": "algoscan.rd-1.random-order.random-comparator-javascript",
   "metadata": {"notice": "Written by `algoscan generate` from the definitions in rules/. Do not edit.",
    "category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use lodash's `shuffle`, or swap each position i with `crypto.randomInt(i + 1)`.",
   "severity": "WARNING",
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-not-regex": "(?:(?:\\.sort|\\.toSorted)\\((?:\\([\\w, ]*\\) => (?:Math\\.random\\(\\) - 0?\\.5|0?\\.5 - Math\\.random\\(\\)))\\))"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:computeIfAbsent|getOrPut)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(..., $COMPARE)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort|toSorted)$"}}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:sort|toSorted)\\b)(?:.*\\n){0,3}.*(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)|- ?0?\\.5)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$COMPARE", "regex": "(?s)(?!(?:Comparator\\.)?compar(?:ing|eBy)).*(?:=>|->|func|lambda|\\||\\[|\\{|rand)"}},
        {"metavariable-pattern": {"metavariable": "$COMPARE",
          "pattern-either": [
           {"patterns": [
             {"pattern": "$CALLEE_2(...)"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|rng|prng|random|rand|crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sample|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sampleSize|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$CALLEE_2(...)"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randomInt|sample|sampleSize|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:Math|crypto|underscore|lodash|MathUtils))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random|randomInt|sample|sampleSize|randInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:rng|prng)$"}}]},
           {"patterns": [
             {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:rng|Rng|RNG)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:random|next|float)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "new $CALLEE_2(...)"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "new $CALLEE_2(...)"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Between)(?:<.*>)?$"}}]},
           {"pattern": "$_() - 0.5"}]}}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$RECEIVER_3.$METHOD_3(..., $COMPARE)"},
          {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:sort|toSorted)$"}}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:Math\\.random)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "const $COMPARE = (...) => <... Math.random() ...>;\n...\n"},
           {"pattern": "function $COMPARE(...) { return <... Math.random() ...>; }\n...\n"}]}}]}]}]},
  {"id": "algoscan.rd-1.random-order.random-comparator-python",
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use `random.shuffle(items)`, or `random.sample(items, len(items))` for a copy.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-not-regex": "(?:[^\\s\\S])"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:computeIfAbsent|getOrPut)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"patterns": [
      {"pattern": "functools. ... .cmp_to_key(..., $COMPARE)"},
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:cmp_to_key)\\b)(?:.*\\n){0,3}.*(?:(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)|- ?0?\\.5)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$COMPARE", "regex": "(?s)(?!(?:Comparator\\.)?compar(?:ing|eBy)).*(?:=>|->|func|lambda|\\||\\[|\\{|rand)"}},
      {"metavariable-pattern": {"metavariable": "$COMPARE",
        "pattern-either": [
         {"pattern": "random. ... .random(...)"},
         {"pattern": "random. ... .uniform(...)"},
         {"pattern": "random. ... .randint(...)"},
         {"pattern": "random. ... .randrange(...)"},
         {"pattern": "random. ... .getrandbits(...)"},
         {"pattern": "random. ... .choice(...)"},
         {"pattern": "random. ... .choices(...)"},
         {"pattern": "random. ... .sample(...)"},
         {"pattern": "numpy. ... .random. ... .choice(...)"},
         {"pattern": "numpy. ... .random. ... .random(...)"},
         {"pattern": "numpy. ... .random. ... .rand(...)"},
         {"pattern": "numpy. ... .random. ... .random_sample(...)"},
         {"pattern": "numpy. ... .random. ... .uniform(...)"},
         {"pattern": "numpy. ... .random. ... .randint(...)"},
         {"pattern": "torch. ... .randint(...)"},
         {"pattern": "secrets. ... .randbelow(...)"},
         {"pattern": "secrets. ... .randbits(...)"},
         {"pattern": "secrets. ... .choice(...)"},
         {"pattern": "$_() - 0.5"},
         {"patterns": [
           {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:random|random_sample|rand|uniform|integers)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
           {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
           {"metavariable-type": {"metavariable": "$RECEIVER_1", "types": ["Random", "SystemRandom"]}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
           {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
           {"metavariable-type": {"metavariable": "$RECEIVER_1", "types": ["RandomState"]}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:numpy|sklearn|torch)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
           {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randrange|getrandbits)$"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_1.$METHOD_1(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:choice|choices|sample)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]}]}}]}]},
  {"id": "algoscan.rd-1.random-order.random-comparator-go",
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use `rand.Shuffle(len(items), swap)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-not-regex": "(?:[^\\s\\S])"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:computeIfAbsent|getOrPut)))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"patterns": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$CALLEE_1(..., $COMPARE)"}, {"pattern": "$CALLEE_1{..., $COMPARE}"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Slice|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SliceStable|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Sort|\\w?sort(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Stable|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortFunc|\\w?slices(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SortStableFunc)(?:<.*>)?$"}}]},
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:Slice|SliceStable|Sort|Stable|SortFunc|SortStableFunc)\\b)(?:.*\\n){0,3}.*(?:(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)|- ?0?\\.5)))(?:.*+\\n(?!(?:func )))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$COMPARE", "regex": "(?s)(?!(?:Comparator\\.)?compar(?:ing|eBy)).*(?:=>|->|func|lambda|\\||\\[|\\{|rand)"}},
      {"metavariable-pattern": {"metavariable": "$COMPARE",
        "pattern-either": [
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n)$"}}]},
         {"patterns": [
           {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "$CALLEE_2{...}"}]},
           {"pattern-inside": {"pattern-regex": "^.*?(?:math/rand)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*N)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Float64|Float32)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:math/rand)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Int|Int63|Int64|Int31|Int32|Uint32|Uint64)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "$CALLEE_2{...}"}]},
           {"pattern-inside": {"pattern-regex": "^.*?(?:crypto/rand)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Int)(?:<.*>)?$"}}]},
         {"pattern": "$_() - 0.5"}]}}]}]},
  {"id": "algoscan.rd-1.random-order.random-comparator-java",
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use `Collections.shuffle(items, random)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-not-regex": "(?:[^\\s\\S])"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:computeIfAbsent|getOrPut)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:sort|sorted|parallelSort|TreeSet|PriorityQueue|comparing|comparingInt|comparingLong|comparingDouble|thenComparing|thenComparingInt|thenComparingDouble)\\b)(?:.*\\n){0,3}.*(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)|- ?0?\\.5)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$COMPARE", "regex": "(?s)(?!(?:Comparator\\.)?compar(?:ing|eBy)).*(?:=>|->|func|lambda|\\||\\[|\\{|rand)"}},
      {"metavariable-pattern": {"metavariable": "$COMPARE",
        "pattern-either": [
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|StrictMath(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:Math|StrictMath|RandomUtils)).*\\.(?:(?:(?:random|nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random|nextInt|nextLong)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong|nextDouble|nextFloat|nextBoolean)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:lang3\\.RandomUtils)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextDouble|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextFloat)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:lang3\\.RandomUtils)[\\s\\S]*"}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextDouble|nextFloat))\\b|\\*)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextDouble|nextFloat)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]},
         {"pattern": "$_() - 0.5"}]}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(..., $COMPARE)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort|sorted|parallelSort|comparing|comparingInt|comparingLong|comparingDouble|thenComparing|thenComparingInt|thenComparingDouble)$"}}]},
        {"patterns": [
          {"pattern": "new $CALLEE_1(..., $COMPARE)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:TreeSet|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*TreeSet|PriorityQueue|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*PriorityQueue)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "new $CALLEE_1(..., $COMPARE)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:java.*util).*\\.(?:(?:(?:TreeSet|PriorityQueue))\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:TreeSet|PriorityQueue)(?:<.*>)?$"}}]}]}]}]},
  {"id": "algoscan.rd-1.random-order.random-comparator-kotlin",
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use `items.shuffled()`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-not-regex": "(?:[^\\s\\S])"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:computeIfAbsent|getOrPut)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:sort|sorted|parallelSort|TreeSet|PriorityQueue|comparing|comparingInt|comparingLong|comparingDouble|thenComparing|thenComparingInt|thenComparingDouble|sortWith|sortedWith|sortBy|sortedBy|sortByDescending|sortedByDescending|compareBy|compareByDescending|thenBy)\\b)(?:.*\\n){0,3}.*(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)|- ?0?\\.5)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$COMPARE", "regex": "(?s)(?!(?:Comparator\\.)?compar(?:ing|eBy)).*(?:=>|->|func|lambda|\\||\\[|\\{|rand)"}},
      {"metavariable-pattern": {"metavariable": "$COMPARE",
        "pattern-either": [
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|StrictMath(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:Math|StrictMath|RandomUtils)).*\\.(?:(?:(?:random|nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random|nextInt|nextLong)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong|nextDouble|nextFloat|nextBoolean)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:lang3\\.RandomUtils)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextDouble|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextFloat)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:lang3\\.RandomUtils)[\\s\\S]*"}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextDouble|nextFloat))\\b|\\*)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextDouble|nextFloat)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:random|randomOrNull)$"}}]},
         {"pattern": "$_() - 0.5"}]}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(..., $COMPARE)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort|sorted|parallelSort|comparing|comparingInt|comparingLong|comparingDouble|thenComparing|thenComparingInt|thenComparingDouble|sortWith|sortedWith|sortBy|sortedBy|sortByDescending|sortedByDescending|thenBy)$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(..., $COMPARE)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:TreeSet|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*TreeSet|PriorityQueue|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*PriorityQueue|compareBy|compareByDescending)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(..., $COMPARE)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:java.*util).*\\.(?:(?:(?:TreeSet|PriorityQueue))\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:TreeSet|PriorityQueue)(?:<.*>)?$"}}]}]}]}]},
  {"id": "algoscan.rd-1.random-order.random-comparator-csharp",
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use `Random.Shared.Shuffle(items)`, or swap each position i with `Next(i + 1)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-not-regex": "(?:[^\\s\\S])"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:computeIfAbsent|getOrPut)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"patterns": [
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1(..., $COMPARE)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Sort)$"}}]},
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:Sort)\\b)(?:.*\\n){0,3}.*(?:(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)|- ?0?\\.5)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$COMPARE", "regex": "(?s)(?!(?:Comparator\\.)?compar(?:ing|eBy)).*(?:=>|->|func|lambda|\\||\\[|\\{|rand)"}},
      {"metavariable-pattern": {"metavariable": "$COMPARE",
        "pattern-either": [
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Next)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextInt64)$"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextDouble|NextSingle)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:Random)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:GetItems)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "new $CALLEE_2(...)"}]},
           {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "new $CALLEE_2(...)"}]},
           {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*value)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Range|value)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "new $CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "new $CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Range)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "new $CALLEE_2(...)"}]},
           {"pattern-inside": {"pattern-regex": "^.*?(?:OrderBy)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Guid(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*NewGuid)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "new $CALLEE_2(...)"}]},
           {"pattern-inside": {"pattern-regex": "^.*?(?:OrderBy)[\\s\\S]*"}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Guid)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:NewGuid)(?:<.*>)?$"}}]},
         {"pattern": "$_() - 0.5"}]}}]}]},
  {"id": "algoscan.rd-1.random-order.random-comparator-ruby",
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use `items.shuffle`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-not-regex": "(?:[^\\s\\S])"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:computeIfAbsent|getOrPut)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"patterns": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$RECEIVER_1.$METHOD_1(..., $COMPARE)"},
          {"pattern": "$RECEIVER_1.$METHOD_1 { |...| $COMPARE }"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort|sort!)$"}}]},
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:sort|sort!)\\b)(?:.*\\n){0,3}.*(?:(?:\\b(?:rand|random_number|sample)\\b)|- ?0?\\.5)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$COMPARE", "regex": "(?s)(?!(?:Comparator\\.)?compar(?:ing|eBy)).*(?:=>|->|func|lambda|\\||\\[|\\{|rand)"}},
      {"metavariable-pattern": {"metavariable": "$COMPARE",
        "pattern-either": [
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random_number|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern-either": [{"pattern": "$RECEIVER_2.$METHOD_2(...)"}, {"pattern": "$RECEIVER_2.$METHOD_2"}]},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:rand|sample)$"}}]},
         {"pattern": "$_() - 0.5"}]}}]}]},
  {"id": "algoscan.rd-1.random-order.random-comparator-php",
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use `shuffle($items)` or `Random\\Randomizer::shuffleArray`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "patterns": [
    {"pattern-not-regex": "(?:[^\\s\\S])"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:computeIfAbsent|getOrPut)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
    {"patterns": [
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$CALLEE_1(..., $COMPARE)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:usort|uasort|uksort)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$RECEIVER_1->$METHOD_1(..., $COMPARE)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort)$"}}]}]},
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:usort|uasort|uksort|sort)\\b)(?:.*\\n){0,3}.*(?:(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)|- ?0?\\.5)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$COMPARE", "regex": "(?s)(?!(?:Comparator\\.)?compar(?:ing|eBy)).*(?:=>|->|func|lambda|\\||\\[|\\{|rand)"}},
      {"metavariable-pattern": {"metavariable": "$COMPARE",
        "pattern-either": [
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand|mt_rand|random_int|wp_rand|lcg_value|array_rand|Arr(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2->$METHOD_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:Randomizer)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:getInt)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:Arr)[^;]*\\b(?:random)\\b))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]},
         {"pattern": "$_() - 0.5"}]}}]}]},
  {"id": "algoscan.rd-1.random-order.random-comparator-rust",
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use `items.shuffle(&mut rng)` from the rand crate.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-not-regex": "(?:[^\\s\\S])"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:computeIfAbsent|getOrPut)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"patterns": [
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1(..., $COMPARE)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_by|sort_unstable_by|sorted_by|sort_by_key|sort_unstable_by_key|sorted_by_key)$"}}]},
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:sort_by|sort_unstable_by|sorted_by|sort_by_key|sort_unstable_by_key|sorted_by_key)\\b)(?:.*\\n){0,3}.*(?:(?:\\b(?:gen_range|random_range|random|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted)\\b)|- ?0?\\.5)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$COMPARE", "regex": "(?s)(?!(?:Comparator\\.)?compar(?:ing|eBy)).*(?:=>|->|func|lambda|\\||\\[|\\{|rand)"}},
      {"metavariable-pattern": {"metavariable": "$COMPARE",
        "pattern-either": [
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:gen_range|random_range|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64)$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:rand)[^;]*\\b(?:random)\\b))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:gen|r\\#gen|random)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:fastrand)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*usize|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u8|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u32|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u64|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*i32|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*f64|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*f32)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:fastrand)[\\s\\S]*"}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:fastrand)[^;]*\\b(?:(?:usize|u8|u32|u64|i32|f64|f32))\\b))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:usize|u8|u32|u64|i32|f64|f32)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:choose|choose_multiple|choose_weighted)$"}}]},
         {"pattern": "$_() - 0.5"}]}}]}]},
  {"id": "algoscan.rd-1.random-order.random-comparator-cpp",
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use `std::shuffle(items.begin(), items.end(), engine)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-not-regex": "(?:[^\\s\\S])"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:computeIfAbsent|getOrPut)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:sort|stable_sort|qsort)\\b)(?:.*\\n){0,3}.*(?:(?:\\b(?:rand|qrand|random|lrand48|mrand48|drand48|arc4random|arc4random_uniform|bounded)\\b)|- ?0?\\.5)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$COMPARE", "regex": "(?s)(?!(?:Comparator\\.)?compar(?:ing|eBy)).*(?:=>|->|func|lambda|\\||\\[|\\{|rand)"}},
      {"metavariable-pattern": {"metavariable": "$COMPARE",
        "pattern-either": [
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|qrand|random|lrand48|mrand48|drand48|arc4random|arc4random_uniform)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$CALLEE_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:bounded)$"}}]},
         {"pattern": "$_() - 0.5"}]}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$CALLEE_1(..., $COMPARE)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*stable_sort|sort|stable_sort|qsort|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*qsort)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(..., $COMPARE)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sort|stable_sort|qsort)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(..., $COMPARE)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort)$"}}]}]}]}]},
  {"id": "algoscan.rd-1.random-order.coin-comparator-javascript",
   "message": "RD-1: `$COMPARE` gives a new random answer for every comparison, so the sort leaves elements near where they began and some orders come up far more often than others. Fix: Use lodash's `shuffle`, or swap each position i with `crypto.randomInt(i + 1)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"],
    "include": ["*.[jt]s", "*.[jt]sx", "*.vue", "*.[cm][jt]s"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
    {"pattern-regex": "(?:\\.sort|\\.toSorted)\\((?P<COMPARE>(?:\\([\\w, ]*\\) => (?:Math\\.random\\(\\) - 0?\\.5|0?\\.5 - Math\\.random\\(\\))))\\)"}]},
  {"id": "algoscan.rd-1.random-order.coarse-random-key-javascript",
   "message": "RD-1: The key `$KEY` has only a few values, so many elements tie and keep the order in which they came. Fix: Use lodash's `shuffle`, or swap each position i with `crypto.randomInt(i + 1)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)(?:::<\\w+>)?\\())(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$KEY", "regex": ".*(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)(?:::<\\w+>)?\\()(?:-?\\d, ?|\\d\\.\\.\\.?)?(?:\\d|10)\\)\\W*$|.*(?:(?:\\brandom|\\bnextDouble|\\bNextDouble|\\bnextFloat|\\bFloat64)\\(\\)) [<>] 0?\\.\\d+\\W*$"}},
    {"metavariable-pattern": {"metavariable": "$KEY",
      "pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|rng|prng|random|rand|crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sample|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sampleSize|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randomInt|sample|sampleSize|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:Math|crypto|underscore|lodash|MathUtils))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random|randomInt|sample|sampleSize|randInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:rng|prng)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:rng|Rng|RNG)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:random|next|float)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "new $CALLEE_2(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "new $CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Between)(?:<.*>)?$"}}]}]}},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$CALLEE_1(..., $KEY)"},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*sortBy|(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*orderBy)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1(..., $KEY)"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:sortBy|orderBy))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:lodash|underscore))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:sortBy|orderBy)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1(..., $KEY)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sortBy)$"}}]}]}]},
  {"id": "algoscan.rd-1.random-order.coarse-random-key-python",
   "message": "RD-1: The key `$KEY` has only a few values, so many elements tie and keep the order in which they came. Fix: Use `random.shuffle(items)`, or `random.sample(items, len(items))` for a copy.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-either": [
      {"pattern": "sorted(..., key=$KEY, ...)"},
      {"pattern": "min(..., key=$KEY, ...)"},
      {"pattern": "max(..., key=$KEY, ...)"},
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1(..., key=$KEY, ...)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort)$"}}]}]},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)(?:::<\\w+>)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$KEY", "regex": ".*(?:(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)(?:::<\\w+>)?\\()(?:-?\\d, ?|\\d\\.\\.\\.?)?(?:\\d|10)\\)\\W*$|.*(?:(?:\\brandom|\\bnextDouble|\\bNextDouble|\\bnextFloat|\\bFloat64)\\(\\)) [<>] 0?\\.\\d+\\W*$"}},
    {"metavariable-pattern": {"metavariable": "$KEY",
      "pattern-either": [
       {"pattern": "random. ... .random(...)"},
       {"pattern": "random. ... .uniform(...)"},
       {"pattern": "random. ... .randint(...)"},
       {"pattern": "random. ... .randrange(...)"},
       {"pattern": "random. ... .getrandbits(...)"},
       {"pattern": "random. ... .choice(...)"},
       {"pattern": "random. ... .choices(...)"},
       {"pattern": "random. ... .sample(...)"},
       {"pattern": "numpy. ... .random. ... .choice(...)"},
       {"pattern": "numpy. ... .random. ... .random(...)"},
       {"pattern": "numpy. ... .random. ... .rand(...)"},
       {"pattern": "numpy. ... .random. ... .random_sample(...)"},
       {"pattern": "numpy. ... .random. ... .uniform(...)"},
       {"pattern": "numpy. ... .random. ... .randint(...)"},
       {"pattern": "torch. ... .randint(...)"},
       {"pattern": "secrets. ... .randbelow(...)"},
       {"pattern": "secrets. ... .randbits(...)"},
       {"pattern": "secrets. ... .choice(...)"},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:random|random_sample|rand|uniform|integers)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randint)$"}},
         {"metavariable-type": {"metavariable": "$RECEIVER_2", "types": ["Random", "SystemRandom"]}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randint)$"}},
         {"metavariable-type": {"metavariable": "$RECEIVER_2", "types": ["RandomState"]}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:numpy|sklearn|torch)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randint)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randint)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randrange|getrandbits)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:choice|choices|sample)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]}]}}]},
  {"id": "algoscan.rd-1.random-order.coarse-random-key-csharp",
   "message": "RD-1: The key `$KEY` has only a few values, so many elements tie and keep the order in which they came. Fix: Use `Random.Shared.Shuffle(items)`, or swap each position i with `Next(i + 1)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"patterns": [
      {"pattern": "$RECEIVER_1.$METHOD_1(..., $KEY)"},
      {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:OrderBy|OrderByDescending|ThenBy|ThenByDescending)$"}}]},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)(?:::<\\w+>)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$KEY", "regex": ".*(?:(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)(?:::<\\w+>)?\\()(?:-?\\d, ?|\\d\\.\\.\\.?)?(?:\\d|10)\\)\\W*$|.*(?:(?:\\brandom|\\bnextDouble|\\bNextDouble|\\bnextFloat|\\bFloat64)\\(\\)) [<>] 0?\\.\\d+\\W*$"}},
    {"metavariable-pattern": {"metavariable": "$KEY",
      "pattern-either": [
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Next)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextInt64)$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextDouble|NextSingle)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:Random)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:GetItems)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "new $CALLEE_2(...)"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "new $CALLEE_2(...)"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*value)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Range|value)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "new $CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "new $CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Range)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "new $CALLEE_2(...)"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:OrderBy)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Guid(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*NewGuid)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$CALLEE_2(...)"}, {"pattern": "new $CALLEE_2(...)"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:OrderBy)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Guid)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:NewGuid)(?:<.*>)?$"}}]}]}}]},
  {"id": "algoscan.rd-1.random-order.coarse-random-key-ruby",
   "message": "RD-1: The key `$KEY` has only a few values, so many elements tie and keep the order in which they came. Fix: Use `items.shuffle`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"patterns": [
      {"pattern-either": [
        {"pattern": "$RECEIVER_1.$METHOD_1(..., $KEY)"},
        {"pattern": "$RECEIVER_1.$METHOD_1 { |...| $KEY }"}]},
      {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_by|sort_by!|min_by|max_by)$"}}]},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:rand|random_number|sample)\\b)(?:::<\\w+>)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$KEY", "regex": ".*(?:(?:\\b(?:rand|random_number|sample)\\b)(?:::<\\w+>)?\\()(?:-?\\d, ?|\\d\\.\\.\\.?)?(?:\\d|10)\\)\\W*$|.*(?:(?:\\brandom|\\bnextDouble|\\bNextDouble|\\bnextFloat|\\bFloat64)\\(\\)) [<>] 0?\\.\\d+\\W*$"}},
    {"metavariable-pattern": {"metavariable": "$KEY",
      "pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random_number|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$RECEIVER_2.$METHOD_2(...)"}, {"pattern": "$RECEIVER_2.$METHOD_2"}]},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:rand|sample)$"}}]}]}}]},
  {"id": "algoscan.rd-1.random-order.coarse-random-key-php",
   "message": "RD-1: The key `$KEY` has only a few values, so many elements tie and keep the order in which they came. Fix: Use `shuffle($items)` or `Random\\Randomizer::shuffleArray`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "patterns": [
    {"patterns": [
      {"pattern": "$RECEIVER_1->$METHOD_1(..., $KEY)"},
      {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sortBy|sortByDesc)$"}}]},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)(?:::<\\w+>)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$KEY", "regex": ".*(?:(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)(?:::<\\w+>)?\\()(?:-?\\d, ?|\\d\\.\\.\\.?)?(?:\\d|10)\\)\\W*$|.*(?:(?:\\brandom|\\bnextDouble|\\bNextDouble|\\bnextFloat|\\bFloat64)\\(\\)) [<>] 0?\\.\\d+\\W*$"}},
    {"metavariable-pattern": {"metavariable": "$KEY",
      "pattern-either": [
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand|mt_rand|random_int|wp_rand|lcg_value|array_rand|Arr(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2->$METHOD_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:Randomizer)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:getInt)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:Arr)[^;]*\\b(?:random)\\b))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]}]}}]},
  {"id": "algoscan.rd-1.random-order.coarse-random-key-rust",
   "message": "RD-1: The key `$KEY` has only a few values, so many elements tie and keep the order in which they came. Fix: Use `items.shuffle(&mut rng)` from the rand crate.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"patterns": [
      {"pattern": "$RECEIVER_1.$METHOD_1(..., $KEY)"},
      {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:sort_by_cached_key)$"}}]},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:gen_range|random_range|random|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted)\\b)(?:::<\\w+>)?\\())(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$KEY", "regex": ".*(?:(?:\\b(?:gen_range|random_range|random|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted)\\b)(?:::<\\w+>)?\\()(?:-?\\d, ?|\\d\\.\\.\\.?)?(?:\\d|10)\\)\\W*$|.*(?:(?:\\brandom|\\bnextDouble|\\bNextDouble|\\bnextFloat|\\bFloat64)\\(\\)) [<>] 0?\\.\\d+\\W*$"}},
    {"metavariable-pattern": {"metavariable": "$KEY",
      "pattern-either": [
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:gen_range|random_range|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64)$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:rand)[^;]*\\b(?:random)\\b))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:gen|r\\#gen|random)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:fastrand)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*usize|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u8|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u32|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u64|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*i32|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*f64|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*f32)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$CALLEE_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:fastrand)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:fastrand)[^;]*\\b(?:(?:usize|u8|u32|u64|i32|f64|f32))\\b))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:usize|u8|u32|u64|i32|f64|f32)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$RECEIVER_2.$METHOD_2(...)"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:choose|choose_multiple|choose_weighted)$"}}]}]}}]},
  {"id": "algoscan.rd-1.swap-loop.swap-with-any-javascript",
   "message": "RD-1: Each position of `$XS` is exchanged with a partner drawn from all of `$XS`, which gives n^n equally likely runs for n! orders, so some orders are favoured. Fix: Use lodash's `shuffle`, or swap each position i with `crypto.randomInt(i + 1)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b).*\\n?.*(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)(?:::<\\w+>)?\\().*\\n?.*(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)(?:::<\\w+>)?\\()|= \\w+\\[[^\\]\\n]*(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)(?:::<\\w+>)?\\().*\\n(?:.*\\n){1,2}.*\\] = \\w+\\[)|(?:(?i:\\b(?:pop\\w*|splice|remove\\w*|truncate|erase|unset)\\b)|\\bwhile\\b|\\bfor \\w+ [>!]| = \\w+\\[:)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "[$XS[$I], $XS[$J]] = [$XS[$J], $XS[$I]]"},
          {"pattern": "[$XS[$J], $XS[$I]] = [$XS[$I], $XS[$J]]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($XS.length);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($XS.length);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_3(0, $XS.length);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_3(0, $XS.length);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = Math.floor($UNIT_2 * ($XS.length));\n...\n"},
               {"pattern": "$J = ~~($UNIT_2 * ($XS.length));\n...\n"},
               {"pattern": "$J = ($UNIT_2 * ($XS.length)) | 0;\n...\n"},
               {"pattern": "$J = Math.floor(($XS.length) * $UNIT_2);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($SIZE_1);\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.length;\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($SIZE_1);\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.length;\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_3(0, $SIZE_1);\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.length;\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_3(0, $SIZE_1);\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.length;\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = Math.floor($UNIT_2 * ($SIZE_1));\n...\n"},
               {"pattern": "$J = ~~($UNIT_2 * ($SIZE_1));\n...\n"},
               {"pattern": "$J = ($UNIT_2 * ($SIZE_1)) | 0;\n...\n"},
               {"pattern": "$J = Math.floor(($SIZE_1) * $UNIT_2);\n...\n"}]},
             {"pattern-inside": "$SIZE_1 = $XS.length;\n...\n"},
             {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($XS.length - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($XS.length - 1);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $XS.length - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $XS.length - 1);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash|MathUtils))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random|randInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = new $CALLEE_6(0, $XS.length - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = new $CALLEE_6(0, $XS.length - 1);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:Between)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_5(0, $XS.length - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($SIZE_4 - 1);\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.length;\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($SIZE_4 - 1);\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.length;\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $SIZE_4 - 1);\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.length;\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $SIZE_4 - 1);\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.length;\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash|MathUtils))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random|randInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = new $CALLEE_6(0, $SIZE_4 - 1);\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.length;\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = new $CALLEE_6(0, $SIZE_4 - 1);\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.length;\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:Between)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_5(0, $SIZE_4 - 1);\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.length;\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($LAST_4);\n...\n"},
             {"pattern-inside": "$LAST_4 = $XS.length - 1;\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($LAST_4);\n...\n"},
             {"pattern-inside": "$LAST_4 = $XS.length - 1;\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $LAST_4);\n...\n"},
             {"pattern-inside": "$LAST_4 = $XS.length - 1;\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $LAST_4);\n...\n"},
             {"pattern-inside": "$LAST_4 = $XS.length - 1;\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash|MathUtils))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random|randInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = new $CALLEE_6(0, $LAST_4);\n...\n"},
             {"pattern-inside": "$LAST_4 = $XS.length - 1;\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = new $CALLEE_6(0, $LAST_4);\n...\n"},
             {"pattern-inside": "$LAST_4 = $XS.length - 1;\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:Between)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_5(0, $LAST_4);\n...\n"},
             {"pattern-inside": "$LAST_4 = $XS.length - 1;\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_8($XS.length))"},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_8($XS.length))"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_9(0, $XS.length))"},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_9(0, $XS.length))"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, Math.floor($UNIT_8 * ($XS.length)))"},
          {"pattern": "swap($XS, $I, ~~($UNIT_8 * ($XS.length)))"},
          {"pattern": "swap($XS, $I, ($UNIT_8 * ($XS.length)) | 0)"},
          {"pattern": "swap($XS, $I, Math.floor(($XS.length) * $UNIT_8))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_8", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_8($SIZE_7))"},
        {"pattern-inside": "$SIZE_7 = $XS.length;\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_8($SIZE_7))"},
        {"pattern-inside": "$SIZE_7 = $XS.length;\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_9(0, $SIZE_7))"},
        {"pattern-inside": "$SIZE_7 = $XS.length;\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_9(0, $SIZE_7))"},
        {"pattern-inside": "$SIZE_7 = $XS.length;\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, Math.floor($UNIT_8 * ($SIZE_7)))"},
          {"pattern": "swap($XS, $I, ~~($UNIT_8 * ($SIZE_7)))"},
          {"pattern": "swap($XS, $I, ($UNIT_8 * ($SIZE_7)) | 0)"},
          {"pattern": "swap($XS, $I, Math.floor(($SIZE_7) * $UNIT_8))"}]},
        {"pattern-inside": "$SIZE_7 = $XS.length;\n...\n"},
        {"metavariable-regex": {"metavariable": "$UNIT_8", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_11($XS.length - 1))"},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_11($XS.length - 1))"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_12(0, $XS.length - 1))"},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_12(0, $XS.length - 1))"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash|MathUtils))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:random|randInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, new $CALLEE_12(0, $XS.length - 1))"},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, new $CALLEE_12(0, $XS.length - 1))"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:Between)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $OWN_11(0, $XS.length - 1))"},
        {"metavariable-regex": {"metavariable": "$OWN_11", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_11($SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = $XS.length;\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_11($SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = $XS.length;\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_12(0, $SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = $XS.length;\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_12(0, $SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = $XS.length;\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash|MathUtils))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:random|randInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, new $CALLEE_12(0, $SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = $XS.length;\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, new $CALLEE_12(0, $SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = $XS.length;\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:Between)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $OWN_11(0, $SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = $XS.length;\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_11", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_11($LAST_10))"},
        {"pattern-inside": "$LAST_10 = $XS.length - 1;\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_11($LAST_10))"},
        {"pattern-inside": "$LAST_10 = $XS.length - 1;\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_12(0, $LAST_10))"},
        {"pattern-inside": "$LAST_10 = $XS.length - 1;\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_12(0, $LAST_10))"},
        {"pattern-inside": "$LAST_10 = $XS.length - 1;\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash|MathUtils))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:random|randInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, new $CALLEE_12(0, $LAST_10))"},
        {"pattern-inside": "$LAST_10 = $XS.length - 1;\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, new $CALLEE_12(0, $LAST_10))"},
        {"pattern-inside": "$LAST_10 = $XS.length - 1;\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:Between)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $OWN_11(0, $LAST_10))"},
        {"pattern-inside": "$LAST_10 = $XS.length - 1;\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_11", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-with-any-python",
   "message": "RD-1: Each position of `$XS` is exchanged with a partner drawn from all of `$XS`, which gives n^n equally likely runs for n! orders, so some orders are favoured. Fix: Use `random.shuffle(items)`, or `random.sample(items, len(items))` for a copy.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b).*\\n?.*(?:(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)(?:::<\\w+>)?\\().*\\n?.*(?:(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)(?:::<\\w+>)?\\()|= \\w+\\[[^\\]\\n]*(?:(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)(?:::<\\w+>)?\\().*\\n(?:.*\\n){1,2}.*\\] = \\w+\\[)|(?:(?i:\\b(?:pop\\w*|splice|remove\\w*|truncate|erase|unset)\\b)|\\bwhile\\b|\\bfor \\w+ [>!]| = \\w+\\[:)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
          {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2(len($XS))\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_2", "types": ["RandomState"]}}]},
           {"pattern": "$J = random. ... .randrange(len($XS))\n...\n"},
           {"pattern": "$J = numpy. ... .random. ... .randint(len($XS))\n...\n"},
           {"pattern": "$J = torch. ... .randint(len($XS), $_)\n...\n"},
           {"pattern": "$J = secrets. ... .randbelow(len($XS))\n...\n"},
           {"pattern": "$J = random. ... .randrange(0, len($XS))\n...\n"},
           {"pattern": "$J = numpy. ... .random. ... .randint(0, len($XS))\n...\n"},
           {"pattern": "$J = torch. ... .randint(0, len($XS), $_)\n...\n"},
           {"pattern": "$J = random. ... .randint(0, len($XS) - 1)\n...\n"},
           {"pattern": "$J = random.choice(range(len($XS)))\n...\n"},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2(len($XS))\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randrange)$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2(len($XS))\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:integers)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, len($XS))\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_3", "types": ["RandomState"]}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, len($XS))\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:randrange)$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, len($XS))\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:integers)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = int($UNIT_2 * (len($XS)))\n...\n"},
               {"pattern": "$J = math.floor($UNIT_2 * (len($XS)))\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_2", "types": ["RandomState"]}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = random. ... .randrange($SIZE_1)\n...\n"},
               {"pattern": "$J = numpy. ... .random. ... .randint($SIZE_1)\n...\n"},
               {"pattern": "$J = torch. ... .randint($SIZE_1, $_)\n...\n"},
               {"pattern": "$J = secrets. ... .randbelow($SIZE_1)\n...\n"},
               {"pattern": "$J = random. ... .randrange(0, $SIZE_1)\n...\n"},
               {"pattern": "$J = numpy. ... .random. ... .randint(0, $SIZE_1)\n...\n"},
               {"pattern": "$J = torch. ... .randint(0, $SIZE_1, $_)\n...\n"}]},
             {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randrange)$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:integers)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_3", "types": ["RandomState"]}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:randrange)$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:integers)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = int($UNIT_2 * ($SIZE_1))\n...\n"},
               {"pattern": "$J = math.floor($UNIT_2 * ($SIZE_1))\n...\n"}]},
             {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"},
             {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_5.$METHOD_5(0, len($XS) - 1)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_5", "types": ["Random", "SystemRandom"]}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_5.$METHOD_5(0, len($XS) - 1)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:randint)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_5", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_6(0, len($XS) - 1)\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_6", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern": "$J = random. ... .randint(0, $SIZE_4 - 1)\n...\n"},
             {"pattern-inside": "$SIZE_4 = len($XS)\n...\n"}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_5.$METHOD_5(0, $SIZE_4 - 1)\n...\n"},
             {"pattern-inside": "$SIZE_4 = len($XS)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_5", "types": ["Random", "SystemRandom"]}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_5.$METHOD_5(0, $SIZE_4 - 1)\n...\n"},
             {"pattern-inside": "$SIZE_4 = len($XS)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:randint)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_5", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_6(0, $SIZE_4 - 1)\n...\n"},
             {"pattern-inside": "$SIZE_4 = len($XS)\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_6", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern": "$J = random. ... .randint(0, $LAST_4)\n...\n"},
             {"pattern-inside": "$LAST_4 = len($XS) - 1\n...\n"}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_5.$METHOD_5(0, $LAST_4)\n...\n"},
             {"pattern-inside": "$LAST_4 = len($XS) - 1\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_5", "types": ["Random", "SystemRandom"]}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_5.$METHOD_5(0, $LAST_4)\n...\n"},
             {"pattern-inside": "$LAST_4 = len($XS) - 1\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:randint)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_5", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_6(0, $LAST_4)\n...\n"},
             {"pattern-inside": "$LAST_4 = len($XS) - 1\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_6", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8(len($XS)))"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_8", "types": ["RandomState"]}}]},
      {"pattern": "swap($XS, $I, random. ... .randrange(len($XS)))"},
      {"pattern": "swap($XS, $I, numpy. ... .random. ... .randint(len($XS)))"},
      {"pattern": "swap($XS, $I, torch. ... .randint(len($XS), $_))"},
      {"pattern": "swap($XS, $I, secrets. ... .randbelow(len($XS)))"},
      {"pattern": "swap($XS, $I, random. ... .randrange(0, len($XS)))"},
      {"pattern": "swap($XS, $I, numpy. ... .random. ... .randint(0, len($XS)))"},
      {"pattern": "swap($XS, $I, torch. ... .randint(0, len($XS), $_))"},
      {"pattern": "swap($XS, $I, random. ... .randint(0, len($XS) - 1))"},
      {"pattern": "swap($XS, $I, random.choice(range(len($XS))))"},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8(len($XS)))"},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:randrange)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8(len($XS)))"},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:integers)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_8", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, len($XS)))"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_9", "types": ["RandomState"]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, len($XS)))"},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:randrange)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, len($XS)))"},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:integers)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_9", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, int($UNIT_8 * (len($XS))))"},
          {"pattern": "swap($XS, $I, math.floor($UNIT_8 * (len($XS))))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_8", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8($SIZE_7))"},
        {"pattern-inside": "$SIZE_7 = len($XS)\n...\n"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_8", "types": ["RandomState"]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, random. ... .randrange($SIZE_7))"},
          {"pattern": "swap($XS, $I, numpy. ... .random. ... .randint($SIZE_7))"},
          {"pattern": "swap($XS, $I, torch. ... .randint($SIZE_7, $_))"},
          {"pattern": "swap($XS, $I, secrets. ... .randbelow($SIZE_7))"},
          {"pattern": "swap($XS, $I, random. ... .randrange(0, $SIZE_7))"},
          {"pattern": "swap($XS, $I, numpy. ... .random. ... .randint(0, $SIZE_7))"},
          {"pattern": "swap($XS, $I, torch. ... .randint(0, $SIZE_7, $_))"}]},
        {"pattern-inside": "$SIZE_7 = len($XS)\n...\n"}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8($SIZE_7))"},
        {"pattern-inside": "$SIZE_7 = len($XS)\n...\n"},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:randrange)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8($SIZE_7))"},
        {"pattern-inside": "$SIZE_7 = len($XS)\n...\n"},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:integers)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_8", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $SIZE_7))"},
        {"pattern-inside": "$SIZE_7 = len($XS)\n...\n"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_9", "types": ["RandomState"]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $SIZE_7))"},
        {"pattern-inside": "$SIZE_7 = len($XS)\n...\n"},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:randrange)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $SIZE_7))"},
        {"pattern-inside": "$SIZE_7 = len($XS)\n...\n"},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:integers)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_9", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, int($UNIT_8 * ($SIZE_7)))"},
          {"pattern": "swap($XS, $I, math.floor($UNIT_8 * ($SIZE_7)))"}]},
        {"pattern-inside": "$SIZE_7 = len($XS)\n...\n"},
        {"metavariable-regex": {"metavariable": "$UNIT_8", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_11.$METHOD_11(0, len($XS) - 1))"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_11", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_11", "types": ["Random", "SystemRandom"]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_11.$METHOD_11(0, len($XS) - 1))"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_11", "regex": "(?:randint)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_11", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $OWN_12(0, len($XS) - 1))"},
        {"metavariable-regex": {"metavariable": "$OWN_12", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, random. ... .randint(0, $SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = len($XS)\n...\n"}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_11.$METHOD_11(0, $SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = len($XS)\n...\n"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_11", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_11", "types": ["Random", "SystemRandom"]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_11.$METHOD_11(0, $SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = len($XS)\n...\n"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_11", "regex": "(?:randint)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_11", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $OWN_12(0, $SIZE_10 - 1))"},
        {"pattern-inside": "$SIZE_10 = len($XS)\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_12", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, random. ... .randint(0, $LAST_10))"},
        {"pattern-inside": "$LAST_10 = len($XS) - 1\n...\n"}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_11.$METHOD_11(0, $LAST_10))"},
        {"pattern-inside": "$LAST_10 = len($XS) - 1\n...\n"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_11", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_11", "types": ["Random", "SystemRandom"]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_11.$METHOD_11(0, $LAST_10))"},
        {"pattern-inside": "$LAST_10 = len($XS) - 1\n...\n"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_11", "regex": "(?:randint)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_11", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $OWN_12(0, $LAST_10))"},
        {"pattern-inside": "$LAST_10 = len($XS) - 1\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_12", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-with-any-go",
   "message": "RD-1: Each position of `$XS` is exchanged with a partner drawn from all of `$XS`, which gives n^n equally likely runs for n! orders, so some orders are favoured. Fix: Use `rand.Shuffle(len(items), swap)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b).*\\n?.*(?:(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)(?:::<\\w+>)?\\().*\\n?.*(?:(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)(?:::<\\w+>)?\\()|= \\w+\\[[^\\]\\n]*(?:(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)(?:::<\\w+>)?\\().*\\n(?:.*\\n){1,2}.*\\] = \\w+\\[)|(?:(?i:\\b(?:pop\\w*|splice|remove\\w*|truncate|erase|unset)\\b)|\\bwhile\\b|\\bfor \\w+ [>!]| = \\w+\\[:)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"patterns": [
      {"pattern-either": [
        {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
        {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
        {"pattern": "$XS[$I] = $XS[$J]"}]},
      {"pattern-inside": {"pattern-either": [
         {"patterns": [
           {"pattern": "$J = $RECEIVER_2.$METHOD_2(len($XS))\n...\n"},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n)$"}}]},
         {"patterns": [
           {"pattern-either": [{"pattern": "$J = $CALLEE_2(len($XS))\n...\n"}, {"pattern": "$J = $CALLEE_2{len($XS)}\n...\n"}]},
           {"pattern-inside": {"pattern-regex": "^.*?(?:math/rand)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*N)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern-either": [
             {"pattern": "$J = $CALLEE_2($_, len($XS))\n...\n"},
             {"pattern": "$J = $CALLEE_2{$_, len($XS)}\n...\n"}]},
           {"pattern-inside": {"pattern-regex": "^.*?(?:crypto/rand)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Int)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$J = $RECEIVER_2.$METHOD_2($SIZE_1)\n...\n"},
           {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n)$"}}]},
         {"patterns": [
           {"pattern-either": [{"pattern": "$J = $CALLEE_2($SIZE_1)\n...\n"}, {"pattern": "$J = $CALLEE_2{$SIZE_1}\n...\n"}]},
           {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:math/rand)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*N)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern-either": [
             {"pattern": "$J = $CALLEE_2($_, $SIZE_1)\n...\n"},
             {"pattern": "$J = $CALLEE_2{$_, $SIZE_1}\n...\n"}]},
           {"pattern-inside": "$SIZE_1 = len($XS)\n...\n"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:crypto/rand)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Int)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$J = $OWN_4(0, len($XS) - 1)\n...\n"},
           {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
         {"patterns": [
           {"pattern": "$J = $OWN_4(0, $SIZE_3 - 1)\n...\n"},
           {"pattern-inside": "$SIZE_3 = len($XS)\n...\n"},
           {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
         {"patterns": [
           {"pattern": "$J = $OWN_4(0, $LAST_3)\n...\n"},
           {"pattern-inside": "$LAST_3 = len($XS) - 1\n...\n"},
           {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-with-any-java",
   "message": "RD-1: Each position of `$XS` is exchanged with a partner drawn from all of `$XS`, which gives n^n equally likely runs for n! orders, so some orders are favoured. Fix: Use `Collections.shuffle(items, random)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b).*\\n?.*(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)(?:::<\\w+>)?\\().*\\n?.*(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)(?:::<\\w+>)?\\()|= \\w+\\[[^\\]\\n]*(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)(?:::<\\w+>)?\\().*\\n(?:.*\\n){1,2}.*\\] = \\w+\\[)|(?:(?i:\\b(?:pop\\w*|splice|remove\\w*|truncate|erase|unset)\\b)|\\bwhile\\b|\\bfor \\w+ [>!]| = \\w+\\[:)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $J)"},
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I] = $XS[$J]"},
          {"pattern": "$XS.set($I, $XS.get($J))"},
          {"pattern": "$XS.set($I, $XS.set($J, $_))"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.size());\n...\n"},
               {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.length);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_2($XS.size());\n...\n"},
               {"pattern": "$J = $CALLEE_2($XS.length);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_2($XS.size());\n...\n"},
               {"pattern": "$J = $CALLEE_2($XS.length);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $XS.size());\n...\n"},
               {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $XS.length);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_3(0, $XS.size());\n...\n"},
               {"pattern": "$J = $CALLEE_3(0, $XS.length);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_3(0, $XS.size());\n...\n"},
               {"pattern": "$J = $CALLEE_3(0, $XS.length);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = (int) ($UNIT_2 * ($XS.size()));\n...\n"},
               {"pattern": "$J = (int) ($UNIT_2 * ($XS.length));\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($SIZE_1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_1 = $XS.size();\n...\n"}, {"pattern": "$SIZE_1 = $XS.length;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($SIZE_1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_1 = $XS.size();\n...\n"}, {"pattern": "$SIZE_1 = $XS.length;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($SIZE_1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_1 = $XS.size();\n...\n"}, {"pattern": "$SIZE_1 = $XS.length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $SIZE_1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_1 = $XS.size();\n...\n"}, {"pattern": "$SIZE_1 = $XS.length;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_3(0, $SIZE_1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_1 = $XS.size();\n...\n"}, {"pattern": "$SIZE_1 = $XS.length;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_3(0, $SIZE_1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_1 = $XS.size();\n...\n"}, {"pattern": "$SIZE_1 = $XS.length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = (int) ($UNIT_2 * ($SIZE_1));\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_1 = $XS.size();\n...\n"}, {"pattern": "$SIZE_1 = $XS.length;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_5($XS.size() - 1);\n...\n"},
               {"pattern": "$J = $CALLEE_5($XS.length - 1);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_5($XS.size() - 1);\n...\n"},
               {"pattern": "$J = $CALLEE_5($XS.length - 1);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_6(0, $XS.size() - 1);\n...\n"},
               {"pattern": "$J = $CALLEE_6(0, $XS.length - 1);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_6(0, $XS.size() - 1);\n...\n"},
               {"pattern": "$J = $CALLEE_6(0, $XS.length - 1);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $OWN_5(0, $XS.size() - 1);\n...\n"},
               {"pattern": "$J = $OWN_5(0, $XS.length - 1);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($SIZE_4 - 1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_4 = $XS.size();\n...\n"}, {"pattern": "$SIZE_4 = $XS.length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($SIZE_4 - 1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_4 = $XS.size();\n...\n"}, {"pattern": "$SIZE_4 = $XS.length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $SIZE_4 - 1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_4 = $XS.size();\n...\n"}, {"pattern": "$SIZE_4 = $XS.length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $SIZE_4 - 1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_4 = $XS.size();\n...\n"}, {"pattern": "$SIZE_4 = $XS.length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_5(0, $SIZE_4 - 1);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_4 = $XS.size();\n...\n"}, {"pattern": "$SIZE_4 = $XS.length;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($LAST_4);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size() - 1;\n...\n"}, {"pattern": "$LAST_4 = $XS.length - 1;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($LAST_4);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size() - 1;\n...\n"}, {"pattern": "$LAST_4 = $XS.length - 1;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $LAST_4);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size() - 1;\n...\n"}, {"pattern": "$LAST_4 = $XS.length - 1;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $LAST_4);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size() - 1;\n...\n"}, {"pattern": "$LAST_4 = $XS.length - 1;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_5(0, $LAST_4);\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size() - 1;\n...\n"}, {"pattern": "$LAST_4 = $XS.length - 1;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_8.$METHOD_8($XS.size()))"},
          {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8($XS.size()))"},
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_8.$METHOD_8($XS.length))"},
          {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8($XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_8", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_8($XS.size()))"},
          {"pattern": "swap($XS, $I, $CALLEE_8($XS.size()))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_8($XS.length))"},
          {"pattern": "swap($XS, $I, $CALLEE_8($XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_8($XS.size()))"},
          {"pattern": "swap($XS, $I, $CALLEE_8($XS.size()))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_8($XS.length))"},
          {"pattern": "swap($XS, $I, $CALLEE_8($XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $XS.size()))"},
          {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $XS.size()))"},
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $XS.length))"},
          {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_9", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_9(0, $XS.size()))"},
          {"pattern": "swap($XS, $I, $CALLEE_9(0, $XS.size()))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_9(0, $XS.length))"},
          {"pattern": "swap($XS, $I, $CALLEE_9(0, $XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_9(0, $XS.size()))"},
          {"pattern": "swap($XS, $I, $CALLEE_9(0, $XS.size()))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_9(0, $XS.length))"},
          {"pattern": "swap($XS, $I, $CALLEE_9(0, $XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, (int) ($UNIT_8 * ($XS.size())))"},
          {"pattern": "swap($XS, $I, (int) ($UNIT_8 * ($XS.size())))"},
          {"pattern": "Collections.swap($XS, $I, (int) ($UNIT_8 * ($XS.length)))"},
          {"pattern": "swap($XS, $I, (int) ($UNIT_8 * ($XS.length)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_8", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_8.$METHOD_8($SIZE_7))"},
          {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8($SIZE_7))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_7 = $XS.size();\n...\n"}, {"pattern": "$SIZE_7 = $XS.length;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_8", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_8($SIZE_7))"},
          {"pattern": "swap($XS, $I, $CALLEE_8($SIZE_7))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_7 = $XS.size();\n...\n"}, {"pattern": "$SIZE_7 = $XS.length;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_8($SIZE_7))"},
          {"pattern": "swap($XS, $I, $CALLEE_8($SIZE_7))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_7 = $XS.size();\n...\n"}, {"pattern": "$SIZE_7 = $XS.length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $SIZE_7))"},
          {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $SIZE_7))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_7 = $XS.size();\n...\n"}, {"pattern": "$SIZE_7 = $XS.length;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_9", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_9(0, $SIZE_7))"},
          {"pattern": "swap($XS, $I, $CALLEE_9(0, $SIZE_7))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_7 = $XS.size();\n...\n"}, {"pattern": "$SIZE_7 = $XS.length;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_9(0, $SIZE_7))"},
          {"pattern": "swap($XS, $I, $CALLEE_9(0, $SIZE_7))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_7 = $XS.size();\n...\n"}, {"pattern": "$SIZE_7 = $XS.length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, (int) ($UNIT_8 * ($SIZE_7)))"},
          {"pattern": "swap($XS, $I, (int) ($UNIT_8 * ($SIZE_7)))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_7 = $XS.size();\n...\n"}, {"pattern": "$SIZE_7 = $XS.length;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$UNIT_8", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($XS.size() - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($XS.size() - 1))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($XS.length - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($XS.length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($XS.size() - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($XS.size() - 1))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($XS.length - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($XS.length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $XS.size() - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $XS.size() - 1))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $XS.length - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $XS.length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $XS.size() - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $XS.size() - 1))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $XS.length - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $XS.length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $OWN_11(0, $XS.size() - 1))"},
          {"pattern": "swap($XS, $I, $OWN_11(0, $XS.size() - 1))"},
          {"pattern": "Collections.swap($XS, $I, $OWN_11(0, $XS.length - 1))"},
          {"pattern": "swap($XS, $I, $OWN_11(0, $XS.length - 1))"}]},
        {"metavariable-regex": {"metavariable": "$OWN_11", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($SIZE_10 - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($SIZE_10 - 1))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_10 = $XS.size();\n...\n"}, {"pattern": "$SIZE_10 = $XS.length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($SIZE_10 - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($SIZE_10 - 1))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_10 = $XS.size();\n...\n"}, {"pattern": "$SIZE_10 = $XS.length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $SIZE_10 - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $SIZE_10 - 1))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_10 = $XS.size();\n...\n"}, {"pattern": "$SIZE_10 = $XS.length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $SIZE_10 - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $SIZE_10 - 1))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_10 = $XS.size();\n...\n"}, {"pattern": "$SIZE_10 = $XS.length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $OWN_11(0, $SIZE_10 - 1))"},
          {"pattern": "swap($XS, $I, $OWN_11(0, $SIZE_10 - 1))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_10 = $XS.size();\n...\n"}, {"pattern": "$SIZE_10 = $XS.length;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$OWN_11", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($LAST_10))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($LAST_10))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size() - 1;\n...\n"}, {"pattern": "$LAST_10 = $XS.length - 1;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($LAST_10))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($LAST_10))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size() - 1;\n...\n"}, {"pattern": "$LAST_10 = $XS.length - 1;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $LAST_10))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $LAST_10))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size() - 1;\n...\n"}, {"pattern": "$LAST_10 = $XS.length - 1;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $LAST_10))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $LAST_10))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size() - 1;\n...\n"}, {"pattern": "$LAST_10 = $XS.length - 1;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $OWN_11(0, $LAST_10))"},
          {"pattern": "swap($XS, $I, $OWN_11(0, $LAST_10))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size() - 1;\n...\n"}, {"pattern": "$LAST_10 = $XS.length - 1;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$OWN_11", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-with-any-kotlin",
   "message": "RD-1: Each position of `$XS` is exchanged with a partner drawn from all of `$XS`, which gives n^n equally likely runs for n! orders, so some orders are favoured. Fix: Use `items.shuffled()`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b).*\\n?.*(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)(?:::<\\w+>)?\\().*\\n?.*(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)(?:::<\\w+>)?\\()|= \\w+\\[[^\\]\\n]*(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)(?:::<\\w+>)?\\().*\\n(?:.*\\n){1,2}.*\\] = \\w+\\[)|(?:(?i:\\b(?:pop\\w*|splice|remove\\w*|truncate|erase|unset)\\b)|\\bwhile\\b|\\bfor \\w+ [>!]| = \\w+\\[:)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $J)"},
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I] = $XS[$J].also { $XS[$J] = $XS[$I] }"},
          {"pattern": "$XS[$J] = $XS[$I].also { $XS[$I] = $XS[$J] }"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.size)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($XS.size)\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($XS.size)\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $XS.size)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_3(0, $XS.size)\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_3(0, $XS.size)\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
           {"pattern": "$J = (0 until $XS.size).random()\n...\n"},
           {"pattern": "$J = (0..$XS.size - 1).random()\n...\n"},
           {"pattern": "$J = (0..$XS.lastIndex).random()\n...\n"},
           {"pattern": "$J = $XS.indices.random()\n...\n"},
           {"patterns": [
             {"pattern": "$J = ($UNIT_2 * ($XS.size)).toInt()\n...\n"},
             {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_3(0, $SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_3(0, $SIZE_1)\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = (0 until $SIZE_1).random()\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size\n...\n"}]},
           {"patterns": [
             {"pattern": "$J = ($UNIT_2 * ($SIZE_1)).toInt()\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size\n...\n"},
             {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_5($XS.size - 1)\n...\n"},
               {"pattern": "$J = $CALLEE_5($XS.lastIndex)\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_5($XS.size - 1)\n...\n"},
               {"pattern": "$J = $CALLEE_5($XS.lastIndex)\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_6(0, $XS.size - 1)\n...\n"},
               {"pattern": "$J = $CALLEE_6(0, $XS.lastIndex)\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_6(0, $XS.size - 1)\n...\n"},
               {"pattern": "$J = $CALLEE_6(0, $XS.lastIndex)\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $OWN_5(0, $XS.size - 1)\n...\n"},
               {"pattern": "$J = $OWN_5(0, $XS.lastIndex)\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($SIZE_4 - 1)\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.size\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($SIZE_4 - 1)\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.size\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $SIZE_4 - 1)\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.size\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $SIZE_4 - 1)\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.size\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = (0..$SIZE_4 - 1).random()\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.size\n...\n"}]},
           {"patterns": [
             {"pattern": "$J = $OWN_5(0, $SIZE_4 - 1)\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.size\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($LAST_4)\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_4 = $XS.lastIndex\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($LAST_4)\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_4 = $XS.lastIndex\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $LAST_4)\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_4 = $XS.lastIndex\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $LAST_4)\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_4 = $XS.lastIndex\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = (0..$LAST_4).random()\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_4 = $XS.lastIndex\n...\n"}]}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_5(0, $LAST_4)\n...\n"},
             {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_4 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_4 = $XS.lastIndex\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_8.$METHOD_8($XS.size))"},
          {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8($XS.size))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_8", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_8($XS.size))"},
          {"pattern": "swap($XS, $I, $CALLEE_8($XS.size))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_8($XS.size))"},
          {"pattern": "swap($XS, $I, $CALLEE_8($XS.size))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $XS.size))"},
          {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $XS.size))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_9", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_9(0, $XS.size))"},
          {"pattern": "swap($XS, $I, $CALLEE_9(0, $XS.size))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_9(0, $XS.size))"},
          {"pattern": "swap($XS, $I, $CALLEE_9(0, $XS.size))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
      {"pattern": "Collections.swap($XS, $I, (0 until $XS.size).random())"},
      {"pattern": "swap($XS, $I, (0 until $XS.size).random())"},
      {"pattern": "Collections.swap($XS, $I, (0..$XS.size - 1).random())"},
      {"pattern": "swap($XS, $I, (0..$XS.size - 1).random())"},
      {"pattern": "Collections.swap($XS, $I, (0..$XS.lastIndex).random())"},
      {"pattern": "swap($XS, $I, (0..$XS.lastIndex).random())"},
      {"pattern": "Collections.swap($XS, $I, $XS.indices.random())"},
      {"pattern": "swap($XS, $I, $XS.indices.random())"},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, ($UNIT_8 * ($XS.size)).toInt())"},
          {"pattern": "swap($XS, $I, ($UNIT_8 * ($XS.size)).toInt())"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_8", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_8.$METHOD_8($SIZE_7))"},
          {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8($SIZE_7))"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size\n...\n"},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_8", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_8($SIZE_7))"},
          {"pattern": "swap($XS, $I, $CALLEE_8($SIZE_7))"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_8($SIZE_7))"},
          {"pattern": "swap($XS, $I, $CALLEE_8($SIZE_7))"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $SIZE_7))"},
          {"pattern": "swap($XS, $I, $RECEIVER_9.$METHOD_9(0, $SIZE_7))"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size\n...\n"},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_9", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_9(0, $SIZE_7))"},
          {"pattern": "swap($XS, $I, $CALLEE_9(0, $SIZE_7))"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_9(0, $SIZE_7))"},
          {"pattern": "swap($XS, $I, $CALLEE_9(0, $SIZE_7))"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, (0 until $SIZE_7).random())"},
          {"pattern": "swap($XS, $I, (0 until $SIZE_7).random())"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size\n...\n"}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, ($UNIT_8 * ($SIZE_7)).toInt())"},
          {"pattern": "swap($XS, $I, ($UNIT_8 * ($SIZE_7)).toInt())"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size\n...\n"},
        {"metavariable-regex": {"metavariable": "$UNIT_8", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($XS.size - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($XS.size - 1))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($XS.lastIndex))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($XS.lastIndex))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($XS.size - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($XS.size - 1))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($XS.lastIndex))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($XS.lastIndex))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $XS.size - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $XS.size - 1))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $XS.lastIndex))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $XS.lastIndex))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $XS.size - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $XS.size - 1))"},
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $XS.lastIndex))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $XS.lastIndex))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $OWN_11(0, $XS.size - 1))"},
          {"pattern": "swap($XS, $I, $OWN_11(0, $XS.size - 1))"},
          {"pattern": "Collections.swap($XS, $I, $OWN_11(0, $XS.lastIndex))"},
          {"pattern": "swap($XS, $I, $OWN_11(0, $XS.lastIndex))"}]},
        {"metavariable-regex": {"metavariable": "$OWN_11", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($SIZE_10 - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($SIZE_10 - 1))"}]},
        {"pattern-inside": "$SIZE_10 = $XS.size\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($SIZE_10 - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($SIZE_10 - 1))"}]},
        {"pattern-inside": "$SIZE_10 = $XS.size\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $SIZE_10 - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $SIZE_10 - 1))"}]},
        {"pattern-inside": "$SIZE_10 = $XS.size\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $SIZE_10 - 1))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $SIZE_10 - 1))"}]},
        {"pattern-inside": "$SIZE_10 = $XS.size\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, (0..$SIZE_10 - 1).random())"},
          {"pattern": "swap($XS, $I, (0..$SIZE_10 - 1).random())"}]},
        {"pattern-inside": "$SIZE_10 = $XS.size\n...\n"}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $OWN_11(0, $SIZE_10 - 1))"},
          {"pattern": "swap($XS, $I, $OWN_11(0, $SIZE_10 - 1))"}]},
        {"pattern-inside": "$SIZE_10 = $XS.size\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_11", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($LAST_10))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($LAST_10))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_10 = $XS.lastIndex\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_11($LAST_10))"},
          {"pattern": "swap($XS, $I, $CALLEE_11($LAST_10))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_10 = $XS.lastIndex\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_11", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $LAST_10))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $LAST_10))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_10 = $XS.lastIndex\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_12(0, $LAST_10))"},
          {"pattern": "swap($XS, $I, $CALLEE_12(0, $LAST_10))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_10 = $XS.lastIndex\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_12", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, (0..$LAST_10).random())"},
          {"pattern": "swap($XS, $I, (0..$LAST_10).random())"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_10 = $XS.lastIndex\n...\n"}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $OWN_11(0, $LAST_10))"},
          {"pattern": "swap($XS, $I, $OWN_11(0, $LAST_10))"}]},
        {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_10 = $XS.size - 1\n...\n"}, {"pattern": "$LAST_10 = $XS.lastIndex\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$OWN_11", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-with-any-csharp",
   "message": "RD-1: Each position of `$XS` is exchanged with a partner drawn from all of `$XS`, which gives n^n equally likely runs for n! orders, so some orders are favoured. Fix: Use `Random.Shared.Shuffle(items)`, or swap each position i with `Next(i + 1)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b).*\\n?.*(?:(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)(?:::<\\w+>)?\\().*\\n?.*(?:(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)(?:::<\\w+>)?\\()|= \\w+\\[[^\\]\\n]*(?:(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)(?:::<\\w+>)?\\().*\\n(?:.*\\n){1,2}.*\\] = \\w+\\[)|(?:(?i:\\b(?:pop\\w*|splice|remove\\w*|truncate|erase|unset)\\b)|\\bwhile\\b|\\bfor \\w+ [>!]| = \\w+\\[:)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "($XS[$I], $XS[$J]) = ($XS[$J], $XS[$I])"},
          {"pattern": "($XS[$J], $XS[$I]) = ($XS[$I], $XS[$J])"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.Count);\n...\n"},
               {"pattern": "var $J = $RECEIVER_2.$METHOD_2($XS.Count);\n...\n"},
               {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.Length);\n...\n"},
               {"pattern": "var $J = $RECEIVER_2.$METHOD_2($XS.Length);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Next)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.Count);\n...\n"},
               {"pattern": "var $J = $RECEIVER_2.$METHOD_2($XS.Count);\n...\n"},
               {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.Length);\n...\n"},
               {"pattern": "var $J = $RECEIVER_2.$METHOD_2($XS.Length);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextInt64)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_2($XS.Count);\n...\n"},
               {"pattern": "var $J = $CALLEE_2($XS.Count);\n...\n"},
               {"pattern": "$J = new $CALLEE_2($XS.Count);\n...\n"},
               {"pattern": "var $J = new $CALLEE_2($XS.Count);\n...\n"},
               {"pattern": "$J = $CALLEE_2($XS.Length);\n...\n"},
               {"pattern": "var $J = $CALLEE_2($XS.Length);\n...\n"},
               {"pattern": "$J = new $CALLEE_2($XS.Length);\n...\n"},
               {"pattern": "var $J = new $CALLEE_2($XS.Length);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_2($XS.Count);\n...\n"},
               {"pattern": "var $J = $CALLEE_2($XS.Count);\n...\n"},
               {"pattern": "$J = new $CALLEE_2($XS.Count);\n...\n"},
               {"pattern": "var $J = new $CALLEE_2($XS.Count);\n...\n"},
               {"pattern": "$J = $CALLEE_2($XS.Length);\n...\n"},
               {"pattern": "var $J = $CALLEE_2($XS.Length);\n...\n"},
               {"pattern": "$J = new $CALLEE_2($XS.Length);\n...\n"},
               {"pattern": "var $J = new $CALLEE_2($XS.Length);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $XS.Count);\n...\n"},
               {"pattern": "var $J = $RECEIVER_3.$METHOD_3(0, $XS.Count);\n...\n"},
               {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $XS.Length);\n...\n"},
               {"pattern": "var $J = $RECEIVER_3.$METHOD_3(0, $XS.Length);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:Next)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $XS.Count);\n...\n"},
               {"pattern": "var $J = $RECEIVER_3.$METHOD_3(0, $XS.Count);\n...\n"},
               {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $XS.Length);\n...\n"},
               {"pattern": "var $J = $RECEIVER_3.$METHOD_3(0, $XS.Length);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:NextInt64)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "$J = $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $XS.Length);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "$J = $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $XS.Length);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "$J = $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $XS.Length);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $XS.Count);\n...\n"},
               {"pattern": "$J = $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $XS.Length);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $XS.Length);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Range)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = (int) ($UNIT_2 * ($XS.Count));\n...\n"},
               {"pattern": "var $J = (int) ($UNIT_2 * ($XS.Count));\n...\n"},
               {"pattern": "$J = (int) ($UNIT_2 * ($XS.Length));\n...\n"},
               {"pattern": "var $J = (int) ($UNIT_2 * ($XS.Length));\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_2.$METHOD_2($SIZE_1);\n...\n"},
               {"pattern": "var $J = $RECEIVER_2.$METHOD_2($SIZE_1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Next)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_2.$METHOD_2($SIZE_1);\n...\n"},
               {"pattern": "var $J = $RECEIVER_2.$METHOD_2($SIZE_1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextInt64)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_2($SIZE_1);\n...\n"},
               {"pattern": "var $J = $CALLEE_2($SIZE_1);\n...\n"},
               {"pattern": "$J = new $CALLEE_2($SIZE_1);\n...\n"},
               {"pattern": "var $J = new $CALLEE_2($SIZE_1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_2($SIZE_1);\n...\n"},
               {"pattern": "var $J = $CALLEE_2($SIZE_1);\n...\n"},
               {"pattern": "$J = new $CALLEE_2($SIZE_1);\n...\n"},
               {"pattern": "var $J = new $CALLEE_2($SIZE_1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $SIZE_1);\n...\n"},
               {"pattern": "var $J = $RECEIVER_3.$METHOD_3(0, $SIZE_1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:Next)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $SIZE_1);\n...\n"},
               {"pattern": "var $J = $RECEIVER_3.$METHOD_3(0, $SIZE_1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:NextInt64)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $SIZE_1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $SIZE_1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $SIZE_1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "var $J = $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "$J = new $CALLEE_3(0, $SIZE_1);\n...\n"},
               {"pattern": "var $J = new $CALLEE_3(0, $SIZE_1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Range)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = (int) ($UNIT_2 * ($SIZE_1));\n...\n"},
               {"pattern": "var $J = (int) ($UNIT_2 * ($SIZE_1));\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_1 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_1 = $XS.Length;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $OWN_5(0, $XS.Count - 1);\n...\n"},
               {"pattern": "var $J = $OWN_5(0, $XS.Count - 1);\n...\n"},
               {"pattern": "$J = $OWN_5(0, $XS.Length - 1);\n...\n"},
               {"pattern": "var $J = $OWN_5(0, $XS.Length - 1);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $OWN_5(0, $SIZE_4 - 1);\n...\n"},
               {"pattern": "var $J = $OWN_5(0, $SIZE_4 - 1);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$SIZE_4 = $XS.Count;\n...\n"},
                {"pattern": "var $SIZE_4 = $XS.Count;\n...\n"},
                {"pattern": "$SIZE_4 = $XS.Length;\n...\n"},
                {"pattern": "var $SIZE_4 = $XS.Length;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern-either": [{"pattern": "$J = $OWN_5(0, $LAST_4);\n...\n"}, {"pattern": "var $J = $OWN_5(0, $LAST_4);\n...\n"}]},
             {"pattern-inside": {"pattern-either": [
                {"pattern": "$LAST_4 = $XS.Count - 1;\n...\n"},
                {"pattern": "var $LAST_4 = $XS.Count - 1;\n...\n"},
                {"pattern": "$LAST_4 = $XS.Length - 1;\n...\n"},
                {"pattern": "var $LAST_4 = $XS.Length - 1;\n...\n"}]}},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $RECEIVER_7.$METHOD_7($XS.Count))"},
          {"pattern": "swap($XS, $I, $RECEIVER_7.$METHOD_7($XS.Length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:Next)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_7", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $RECEIVER_7.$METHOD_7($XS.Count))"},
          {"pattern": "swap($XS, $I, $RECEIVER_7.$METHOD_7($XS.Length))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:NextInt64)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_7($XS.Count))"},
          {"pattern": "swap($XS, $I, new $CALLEE_7($XS.Count))"},
          {"pattern": "swap($XS, $I, $CALLEE_7($XS.Length))"},
          {"pattern": "swap($XS, $I, new $CALLEE_7($XS.Length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_7($XS.Count))"},
          {"pattern": "swap($XS, $I, new $CALLEE_7($XS.Count))"},
          {"pattern": "swap($XS, $I, $CALLEE_7($XS.Length))"},
          {"pattern": "swap($XS, $I, new $CALLEE_7($XS.Length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8(0, $XS.Count))"},
          {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8(0, $XS.Length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:Next)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_8", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8(0, $XS.Count))"},
          {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8(0, $XS.Length))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:NextInt64)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $XS.Count))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $XS.Count))"},
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $XS.Length))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $XS.Length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $XS.Count))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $XS.Count))"},
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $XS.Length))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $XS.Length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $XS.Count))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $XS.Count))"},
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $XS.Length))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $XS.Length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $XS.Count))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $XS.Count))"},
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $XS.Length))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $XS.Length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:Range)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, (int) ($UNIT_7 * ($XS.Count)))"},
          {"pattern": "swap($XS, $I, (int) ($UNIT_7 * ($XS.Length)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_7", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_7.$METHOD_7($SIZE_6))"},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:Next)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_7", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_7.$METHOD_7($SIZE_6))"},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:NextInt64)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_7($SIZE_6))"},
          {"pattern": "swap($XS, $I, new $CALLEE_7($SIZE_6))"}]},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_7($SIZE_6))"},
          {"pattern": "swap($XS, $I, new $CALLEE_7($SIZE_6))"}]},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8(0, $SIZE_6))"},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:Next)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_8", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_8.$METHOD_8(0, $SIZE_6))"},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:NextInt64)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $SIZE_6))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $SIZE_6))"}]},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $SIZE_6))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $SIZE_6))"}]},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $SIZE_6))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $SIZE_6))"}]},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $CALLEE_8(0, $SIZE_6))"},
          {"pattern": "swap($XS, $I, new $CALLEE_8(0, $SIZE_6))"}]},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:Range)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, (int) ($UNIT_7 * ($SIZE_6)))"},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_6 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_6 = $XS.Length;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$UNIT_7", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $OWN_10(0, $XS.Count - 1))"},
          {"pattern": "swap($XS, $I, $OWN_10(0, $XS.Length - 1))"}]},
        {"metavariable-regex": {"metavariable": "$OWN_10", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $OWN_10(0, $SIZE_9 - 1))"},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$SIZE_9 = $XS.Count;\n...\n"},
           {"pattern": "var $SIZE_9 = $XS.Count;\n...\n"},
           {"pattern": "$SIZE_9 = $XS.Length;\n...\n"},
           {"pattern": "var $SIZE_9 = $XS.Length;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$OWN_10", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $OWN_10(0, $LAST_9))"},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$LAST_9 = $XS.Count - 1;\n...\n"},
           {"pattern": "var $LAST_9 = $XS.Count - 1;\n...\n"},
           {"pattern": "$LAST_9 = $XS.Length - 1;\n...\n"},
           {"pattern": "var $LAST_9 = $XS.Length - 1;\n...\n"}]}},
        {"metavariable-regex": {"metavariable": "$OWN_10", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-with-any-ruby",
   "message": "RD-1: Each position of `$XS` is exchanged with a partner drawn from all of `$XS`, which gives n^n equally likely runs for n! orders, so some orders are favoured. Fix: Use `items.shuffle`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b).*\\n?.*(?:(?:\\b(?:rand|random_number|sample)\\b)(?:::<\\w+>)?\\().*\\n?.*(?:(?:\\b(?:rand|random_number|sample)\\b)(?:::<\\w+>)?\\()|= \\w+\\[[^\\]\\n]*(?:(?:\\b(?:rand|random_number|sample)\\b)(?:::<\\w+>)?\\().*\\n(?:.*\\n){1,2}.*\\] = \\w+\\[)|(?:(?i:\\b(?:pop\\w*|splice|remove\\w*|truncate|erase|unset)\\b)|\\bwhile\\b|\\bfor \\w+ [>!]| = \\w+\\[:)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"patterns": [
      {"pattern-either": [
        {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
        {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
        {"pattern": "$XS[$I] = $XS[$J]"}]},
      {"pattern-inside": {"pattern-either": [
         {"patterns": [
           {"pattern-either": [
             {"pattern": "$J = $CALLEE_2($XS.size)\n...\n"},
             {"pattern": "$J = $CALLEE_2($XS.length)\n...\n"},
             {"pattern": "$J = $CALLEE_2($XS.count)\n...\n"}]},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random_number|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern-either": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.size)\n...\n"},
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.length)\n...\n"},
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.count)\n...\n"}]},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:rand)$"}}]},
         {"patterns": [
           {"pattern-either": [
             {"pattern": "$J = rand(0...$XS.size)\n...\n"},
             {"pattern": "$J = rand(0...$XS.length)\n...\n"},
             {"pattern": "$J = rand(0...$XS.count)\n...\n"}]},
           {"pattern-not-regex": "rand\\([\\w -]+\\.\\.[^.]"}]},
         {"patterns": [
           {"pattern": "$J = $CALLEE_2($SIZE_1)\n...\n"},
           {"pattern-inside": {"pattern-either": [
              {"pattern": "$SIZE_1 = $XS.size\n...\n"},
              {"pattern": "$SIZE_1 = $XS.length\n...\n"},
              {"pattern": "$SIZE_1 = $XS.count\n...\n"}]}},
           {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random_number|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$J = $RECEIVER_2.$METHOD_2($SIZE_1)\n...\n"},
           {"pattern-inside": {"pattern-either": [
              {"pattern": "$SIZE_1 = $XS.size\n...\n"},
              {"pattern": "$SIZE_1 = $XS.length\n...\n"},
              {"pattern": "$SIZE_1 = $XS.count\n...\n"}]}},
           {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:rand)$"}}]},
         {"patterns": [
           {"pattern": "$J = rand(0...$SIZE_1)\n...\n"},
           {"pattern-inside": {"pattern-either": [
              {"pattern": "$SIZE_1 = $XS.size\n...\n"},
              {"pattern": "$SIZE_1 = $XS.length\n...\n"},
              {"pattern": "$SIZE_1 = $XS.count\n...\n"}]}},
           {"pattern-not-regex": "rand\\([\\w -]+\\.\\.[^.]"}]},
         {"patterns": [
           {"pattern-either": [
             {"pattern": "$J = rand(0..$XS.size - 1)\n...\n"},
             {"pattern": "$J = rand(0..$XS.length - 1)\n...\n"},
             {"pattern": "$J = rand(0..$XS.count - 1)\n...\n"}]},
           {"pattern-not-regex": "rand\\([\\w -]+\\.\\.\\."}]},
         {"patterns": [
           {"pattern-either": [
             {"pattern": "$J = $OWN_4(0, $XS.size - 1)\n...\n"},
             {"pattern": "$J = $OWN_4(0, $XS.length - 1)\n...\n"},
             {"pattern": "$J = $OWN_4(0, $XS.count - 1)\n...\n"}]},
           {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
         {"patterns": [
           {"pattern": "$J = rand(0..$SIZE_3 - 1)\n...\n"},
           {"pattern-inside": {"pattern-either": [
              {"pattern": "$SIZE_3 = $XS.size\n...\n"},
              {"pattern": "$SIZE_3 = $XS.length\n...\n"},
              {"pattern": "$SIZE_3 = $XS.count\n...\n"}]}},
           {"pattern-not-regex": "rand\\([\\w -]+\\.\\.\\."}]},
         {"patterns": [
           {"pattern": "$J = $OWN_4(0, $SIZE_3 - 1)\n...\n"},
           {"pattern-inside": {"pattern-either": [
              {"pattern": "$SIZE_3 = $XS.size\n...\n"},
              {"pattern": "$SIZE_3 = $XS.length\n...\n"},
              {"pattern": "$SIZE_3 = $XS.count\n...\n"}]}},
           {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
         {"patterns": [
           {"pattern": "$J = rand(0..$LAST_3)\n...\n"},
           {"pattern-inside": {"pattern-either": [
              {"pattern": "$LAST_3 = $XS.size - 1\n...\n"},
              {"pattern": "$LAST_3 = $XS.length - 1\n...\n"},
              {"pattern": "$LAST_3 = $XS.count - 1\n...\n"}]}},
           {"pattern-not-regex": "rand\\([\\w -]+\\.\\.\\."}]},
         {"patterns": [
           {"pattern": "$J = $OWN_4(0, $LAST_3)\n...\n"},
           {"pattern-inside": {"pattern-either": [
              {"pattern": "$LAST_3 = $XS.size - 1\n...\n"},
              {"pattern": "$LAST_3 = $XS.length - 1\n...\n"},
              {"pattern": "$LAST_3 = $XS.count - 1\n...\n"}]}},
           {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-with-any-php",
   "message": "RD-1: Each position of `$XS` is exchanged with a partner drawn from all of `$XS`, which gives n^n equally likely runs for n! orders, so some orders are favoured. Fix: Use `shuffle($items)` or `Random\\Randomizer::shuffleArray`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b).*\\n?.*(?:(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)(?:::<\\w+>)?\\().*\\n?.*(?:(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)(?:::<\\w+>)?\\()|= \\w+\\[[^\\]\\n]*(?:(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)(?:::<\\w+>)?\\().*\\n(?:.*\\n){1,2}.*\\] = \\w+\\[)|(?:(?i:\\b(?:pop\\w*|splice|remove\\w*|truncate|erase|unset)\\b)|\\bwhile\\b|\\bfor \\w+ [>!]| = \\w+\\[:)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
    {"patterns": [
      {"pattern-either": [
        {"pattern": "[$XS[$I], $XS[$J]] = [$XS[$J], $XS[$I]]"},
        {"pattern": "list($XS[$I], $XS[$J]) = array($XS[$J], $XS[$I])"},
        {"pattern": "[$XS[$J], $XS[$I]] = [$XS[$I], $XS[$J]]"},
        {"pattern": "list($XS[$J], $XS[$I]) = array($XS[$I], $XS[$J])"},
        {"pattern": "$XS[$I] = $XS[$J]"}]},
      {"pattern-inside": {"pattern-either": [
         {"patterns": [
           {"pattern-either": [
             {"pattern": "$J = $CALLEE_3(0, count($XS) - 1);\n...\n"},
             {"pattern": "$J = $CALLEE_3(0, $XS->count() - 1);\n...\n"}]},
           {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:rand|mt_rand|random_int|wp_rand)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern-either": [
             {"pattern": "$J = $RECEIVER_3->$METHOD_3(0, count($XS) - 1);\n...\n"},
             {"pattern": "$J = $RECEIVER_3->$METHOD_3(0, $XS->count() - 1);\n...\n"}]},
           {"pattern-inside": {"pattern-regex": "^.*?(?:Randomizer)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:getInt)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern-either": [
             {"pattern": "$J = $OWN_4(0, count($XS) - 1);\n...\n"},
             {"pattern": "$J = $OWN_4(0, $XS->count() - 1);\n...\n"}]},
           {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
         {"patterns": [
           {"pattern": "$J = $CALLEE_3(0, $SIZE_2 - 1);\n...\n"},
           {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_2 = count($XS);\n...\n"}, {"pattern": "$SIZE_2 = $XS->count();\n...\n"}]}},
           {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:rand|mt_rand|random_int|wp_rand)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$J = $RECEIVER_3->$METHOD_3(0, $SIZE_2 - 1);\n...\n"},
           {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_2 = count($XS);\n...\n"}, {"pattern": "$SIZE_2 = $XS->count();\n...\n"}]}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:Randomizer)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:getInt)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$J = $OWN_4(0, $SIZE_2 - 1);\n...\n"},
           {"pattern-inside": {"pattern-either": [{"pattern": "$SIZE_2 = count($XS);\n...\n"}, {"pattern": "$SIZE_2 = $XS->count();\n...\n"}]}},
           {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
         {"patterns": [
           {"pattern": "$J = $CALLEE_3(0, $LAST_2);\n...\n"},
           {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_2 = count($XS) - 1;\n...\n"}, {"pattern": "$LAST_2 = $XS->count() - 1;\n...\n"}]}},
           {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:rand|mt_rand|random_int|wp_rand)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$J = $RECEIVER_3->$METHOD_3(0, $LAST_2);\n...\n"},
           {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_2 = count($XS) - 1;\n...\n"}, {"pattern": "$LAST_2 = $XS->count() - 1;\n...\n"}]}},
           {"pattern-inside": {"pattern-regex": "^.*?(?:Randomizer)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:getInt)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$J = $OWN_4(0, $LAST_2);\n...\n"},
           {"pattern-inside": {"pattern-either": [{"pattern": "$LAST_2 = count($XS) - 1;\n...\n"}, {"pattern": "$LAST_2 = $XS->count() - 1;\n...\n"}]}},
           {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-with-any-rust",
   "message": "RD-1: Each position of `$XS` is exchanged with a partner drawn from all of `$XS`, which gives n^n equally likely runs for n! orders, so some orders are favoured. Fix: Use `items.shuffle(&mut rng)` from the rand crate.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b).*\\n?.*(?:(?:\\b(?:gen_range|random_range|random|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted)\\b)(?:::<\\w+>)?\\().*\\n?.*(?:(?:\\b(?:gen_range|random_range|random|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted)\\b)(?:::<\\w+>)?\\()|= \\w+\\[[^\\]\\n]*(?:(?:\\b(?:gen_range|random_range|random|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted)\\b)(?:::<\\w+>)?\\().*\\n(?:.*\\n){1,2}.*\\] = \\w+\\[)|(?:(?i:\\b(?:pop\\w*|splice|remove\\w*|truncate|erase|unset)\\b)|\\bwhile\\b|\\bfor \\w+ [>!]| = \\w+\\[:)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS.swap($I, $J)"}, {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "let $J = $RECEIVER_2.$METHOD_2(0, $XS.len());\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:gen_range|random_range)$"}}]},
           {"pattern": "let $J = $_.gen_range(0..$XS.len());\n...\n"},
           {"pattern": "let $J = $_.random_range(0..$XS.len());\n...\n"},
           {"pattern": "let $J = $_.gen_range(0..=$XS.len() - 1);\n...\n"},
           {"pattern": "let $J = $_.random_range(0..=$XS.len() - 1);\n...\n"},
           {"patterns": [
             {"pattern": "let $J = $RECEIVER_2.$METHOD_2(0, $SIZE_1);\n...\n"},
             {"pattern-inside": "let $SIZE_1 = $XS.len();\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:gen_range|random_range)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "let $J = $_.gen_range(0..$SIZE_1);\n...\n"},
               {"pattern": "let $J = $_.random_range(0..$SIZE_1);\n...\n"}]},
             {"pattern-inside": "let $SIZE_1 = $XS.len();\n...\n"}]},
           {"patterns": [
             {"pattern": "let $J = $OWN_4(0, $XS.len() - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "let $J = $_.gen_range(0..=$SIZE_3 - 1);\n...\n"},
               {"pattern": "let $J = $_.random_range(0..=$SIZE_3 - 1);\n...\n"}]},
             {"pattern-inside": "let $SIZE_3 = $XS.len();\n...\n"}]},
           {"patterns": [
             {"pattern": "let $J = $OWN_4(0, $SIZE_3 - 1);\n...\n"},
             {"pattern-inside": "let $SIZE_3 = $XS.len();\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "let $J = $_.gen_range(0..=$LAST_3);\n...\n"},
               {"pattern": "let $J = $_.random_range(0..=$LAST_3);\n...\n"}]},
             {"pattern-inside": "let $LAST_3 = $XS.len() - 1;\n...\n"}]},
           {"patterns": [
             {"pattern": "let $J = $OWN_4(0, $LAST_3);\n...\n"},
             {"pattern-inside": "let $LAST_3 = $XS.len() - 1;\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern": "$XS.swap($I, $RECEIVER_6.$METHOD_6(0, $XS.len()))"},
        {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:gen_range|random_range)$"}}]},
      {"pattern": "$XS.swap($I, $_.gen_range(0..$XS.len()))"},
      {"pattern": "$XS.swap($I, $_.random_range(0..$XS.len()))"},
      {"pattern": "$XS.swap($I, $_.gen_range(0..=$XS.len() - 1))"},
      {"pattern": "$XS.swap($I, $_.random_range(0..=$XS.len() - 1))"},
      {"patterns": [
        {"pattern": "$XS.swap($I, $RECEIVER_6.$METHOD_6(0, $SIZE_5))"},
        {"pattern-inside": "let $SIZE_5 = $XS.len();\n...\n"},
        {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:gen_range|random_range)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS.swap($I, $_.gen_range(0..$SIZE_5))"},
          {"pattern": "$XS.swap($I, $_.random_range(0..$SIZE_5))"}]},
        {"pattern-inside": "let $SIZE_5 = $XS.len();\n...\n"}]},
      {"patterns": [
        {"pattern": "$XS.swap($I, $OWN_8(0, $XS.len() - 1))"},
        {"metavariable-regex": {"metavariable": "$OWN_8", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS.swap($I, $_.gen_range(0..=$SIZE_7 - 1))"},
          {"pattern": "$XS.swap($I, $_.random_range(0..=$SIZE_7 - 1))"}]},
        {"pattern-inside": "let $SIZE_7 = $XS.len();\n...\n"}]},
      {"patterns": [
        {"pattern": "$XS.swap($I, $OWN_8(0, $SIZE_7 - 1))"},
        {"pattern-inside": "let $SIZE_7 = $XS.len();\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_8", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS.swap($I, $_.gen_range(0..=$LAST_7))"},
          {"pattern": "$XS.swap($I, $_.random_range(0..=$LAST_7))"}]},
        {"pattern-inside": "let $LAST_7 = $XS.len() - 1;\n...\n"}]},
      {"patterns": [
        {"pattern": "$XS.swap($I, $OWN_8(0, $LAST_7))"},
        {"pattern-inside": "let $LAST_7 = $XS.len() - 1;\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_8", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-with-any-cpp",
   "message": "RD-1: Each position of `$XS` is exchanged with a partner drawn from all of `$XS`, which gives n^n equally likely runs for n! orders, so some orders are favoured. Fix: Use `std::shuffle(items.begin(), items.end(), engine)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b).*\\n?.*(?:(?:\\b(?:rand|qrand|random|lrand48|mrand48|drand48|arc4random|arc4random_uniform|bounded)\\b)(?:::<\\w+>)?\\().*\\n?.*(?:(?:\\b(?:rand|qrand|random|lrand48|mrand48|drand48|arc4random|arc4random_uniform|bounded)\\b)(?:::<\\w+>)?\\()|= \\w+\\[[^\\]\\n]*(?:(?:\\b(?:rand|qrand|random|lrand48|mrand48|drand48|arc4random|arc4random_uniform|bounded)\\b)(?:::<\\w+>)?\\().*\\n(?:.*\\n){1,2}.*\\] = \\w+\\[)|(?:(?i:\\b(?:pop\\w*|splice|remove\\w*|truncate|erase|unset)\\b)|\\bwhile\\b|\\bfor \\w+ [>!]| = \\w+\\[:)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$J])"},
          {"pattern": "swap($XS[$I], $XS[$J])"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($XS.size());\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($XS.size());\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:bounded)$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $XS.size());\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:bounded)$"}}]},
           {"pattern": "$J = rand() % ($XS.size());\n...\n"},
           {"pattern": "$J = std::rand() % ($XS.size());\n...\n"},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2($SIZE_1);\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size();\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2($SIZE_1);\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size();\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:bounded)$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_3.$METHOD_3(0, $SIZE_1);\n...\n"},
             {"pattern-inside": "$SIZE_1 = $XS.size();\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:bounded)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = rand() % ($SIZE_1);\n...\n"},
               {"pattern": "$J = std::rand() % ($SIZE_1);\n...\n"}]},
             {"pattern-inside": "$SIZE_1 = $XS.size();\n...\n"}]},
           {"patterns": [
             {"pattern": "$J = $SPREAD_5($_);\n...\n"},
             {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_5(0, $XS.size() - 1);\n...\n"}]},
           {"patterns": [
             {"pattern": "$J = $OWN_6(0, $XS.size() - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_6", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern": "$J = $SPREAD_5($_);\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.size();\n...\n"},
             {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_5(0, $SIZE_4 - 1);\n...\n"}]},
           {"patterns": [
             {"pattern": "$J = $OWN_6(0, $SIZE_4 - 1);\n...\n"},
             {"pattern-inside": "$SIZE_4 = $XS.size();\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_6", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
           {"patterns": [
             {"pattern": "$J = $SPREAD_5($_);\n...\n"},
             {"pattern-inside": "$LAST_4 = $XS.size() - 1;\n...\n"},
             {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_5(0, $LAST_4);\n...\n"}]},
           {"patterns": [
             {"pattern": "$J = $OWN_6(0, $LAST_4);\n...\n"},
             {"pattern-inside": "$LAST_4 = $XS.size() - 1;\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_6", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$CALLEE_8($XS.size())])"},
          {"pattern": "swap($XS[$I], $XS[$CALLEE_8($XS.size())])"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$RECEIVER_8.$METHOD_8($XS.size())])"},
          {"pattern": "swap($XS[$I], $XS[$RECEIVER_8.$METHOD_8($XS.size())])"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:bounded)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$RECEIVER_9.$METHOD_9(0, $XS.size())])"},
          {"pattern": "swap($XS[$I], $XS[$RECEIVER_9.$METHOD_9(0, $XS.size())])"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:bounded)$"}}]},
      {"pattern": "std::swap($XS[$I], $XS[rand() % ($XS.size())])"},
      {"pattern": "swap($XS[$I], $XS[rand() % ($XS.size())])"},
      {"pattern": "std::swap($XS[$I], $XS[std::rand() % ($XS.size())])"},
      {"pattern": "swap($XS[$I], $XS[std::rand() % ($XS.size())])"},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$CALLEE_8($SIZE_7)])"},
          {"pattern": "swap($XS[$I], $XS[$CALLEE_8($SIZE_7)])"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size();\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$RECEIVER_8.$METHOD_8($SIZE_7)])"},
          {"pattern": "swap($XS[$I], $XS[$RECEIVER_8.$METHOD_8($SIZE_7)])"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size();\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_8", "regex": "(?:bounded)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$RECEIVER_9.$METHOD_9(0, $SIZE_7)])"},
          {"pattern": "swap($XS[$I], $XS[$RECEIVER_9.$METHOD_9(0, $SIZE_7)])"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size();\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_9", "regex": "(?:bounded)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[rand() % ($SIZE_7)])"},
          {"pattern": "swap($XS[$I], $XS[rand() % ($SIZE_7)])"},
          {"pattern": "std::swap($XS[$I], $XS[std::rand() % ($SIZE_7)])"},
          {"pattern": "swap($XS[$I], $XS[std::rand() % ($SIZE_7)])"}]},
        {"pattern-inside": "$SIZE_7 = $XS.size();\n...\n"}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$SPREAD_11($_)])"},
          {"pattern": "swap($XS[$I], $XS[$SPREAD_11($_)])"}]},
        {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_11(0, $XS.size() - 1);\n...\n"}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$OWN_12(0, $XS.size() - 1)])"},
          {"pattern": "swap($XS[$I], $XS[$OWN_12(0, $XS.size() - 1)])"}]},
        {"metavariable-regex": {"metavariable": "$OWN_12", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$SPREAD_11($_)])"},
          {"pattern": "swap($XS[$I], $XS[$SPREAD_11($_)])"}]},
        {"pattern-inside": "$SIZE_10 = $XS.size();\n...\n"},
        {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_11(0, $SIZE_10 - 1);\n...\n"}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$OWN_12(0, $SIZE_10 - 1)])"},
          {"pattern": "swap($XS[$I], $XS[$OWN_12(0, $SIZE_10 - 1)])"}]},
        {"pattern-inside": "$SIZE_10 = $XS.size();\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_12", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$SPREAD_11($_)])"},
          {"pattern": "swap($XS[$I], $XS[$SPREAD_11($_)])"}]},
        {"pattern-inside": "$LAST_10 = $XS.size() - 1;\n...\n"},
        {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_11(0, $LAST_10);\n...\n"}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$OWN_12(0, $LAST_10)])"},
          {"pattern": "swap($XS[$I], $XS[$OWN_12(0, $LAST_10)])"}]},
        {"pattern-inside": "$LAST_10 = $XS.size() - 1;\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_12", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$CALLEE_14($XS.size())])"},
        {"metavariable-regex": {"metavariable": "$CALLEE_14", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$RECEIVER_14.$METHOD_14($XS.size())])"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_14", "regex": "(?:bounded)$"}}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$RECEIVER_15.$METHOD_15(0, $XS.size())])"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_15", "regex": "(?:bounded)$"}}]},
      {"pattern": "std::swap($_, $XS[rand() % ($XS.size())])"},
      {"pattern": "std::swap($_, $XS[std::rand() % ($XS.size())])"},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$CALLEE_14($SIZE_13)])"},
        {"pattern-inside": "$SIZE_13 = $XS.size();\n...\n"},
        {"metavariable-regex": {"metavariable": "$CALLEE_14", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$RECEIVER_14.$METHOD_14($SIZE_13)])"},
        {"pattern-inside": "$SIZE_13 = $XS.size();\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_14", "regex": "(?:bounded)$"}}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$RECEIVER_15.$METHOD_15(0, $SIZE_13)])"},
        {"pattern-inside": "$SIZE_13 = $XS.size();\n...\n"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_15", "regex": "(?:bounded)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($_, $XS[rand() % ($SIZE_13)])"},
          {"pattern": "std::swap($_, $XS[std::rand() % ($SIZE_13)])"}]},
        {"pattern-inside": "$SIZE_13 = $XS.size();\n...\n"}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$SPREAD_17($_)])"},
        {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_17(0, $XS.size() - 1);\n...\n"}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$OWN_18(0, $XS.size() - 1)])"},
        {"metavariable-regex": {"metavariable": "$OWN_18", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$SPREAD_17($_)])"},
        {"pattern-inside": "$SIZE_16 = $XS.size();\n...\n"},
        {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_17(0, $SIZE_16 - 1);\n...\n"}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$OWN_18(0, $SIZE_16 - 1)])"},
        {"pattern-inside": "$SIZE_16 = $XS.size();\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_18", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$SPREAD_17($_)])"},
        {"pattern-inside": "$LAST_16 = $XS.size() - 1;\n...\n"},
        {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_17(0, $LAST_16);\n...\n"}]},
      {"patterns": [
        {"pattern": "std::swap($_, $XS[$OWN_18(0, $LAST_16)])"},
        {"pattern-inside": "$LAST_16 = $XS.size() - 1;\n...\n"},
        {"metavariable-regex": {"metavariable": "$OWN_18", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-excludes-itself-javascript",
   "message": "RD-1: The partner of position `$I` in `$XS` is never `$I` itself, so no element can keep its place and only cyclic orders occur. Fix: Include `$I` in the range of the draw, or use the library's shuffle.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)(?:::<\\w+>)?\\().*\\n.*(?:--|-= ?1|= \\$?\\w+ - 1))|(?:(?i:sattolo|cycl|derange|santa))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$I", "regex": "(?:\\$?\\w+$)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "[$XS[$I], $XS[$J]] = [$XS[$J], $XS[$I]]"},
          {"pattern": "[$XS[$J], $XS[$I]] = [$XS[$I], $XS[$J]]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $CALLEE_1($I);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_1($I);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2(0, $I);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2(0, $I);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = Math.floor($UNIT_1 * ($I));\n...\n"},
               {"pattern": "$J = ~~($UNIT_1 * ($I));\n...\n"},
               {"pattern": "$J = ($UNIT_1 * ($I)) | 0;\n...\n"},
               {"pattern": "$J = Math.floor(($I) * $UNIT_1);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]}]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_3($I))"},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_3($I))"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_4(0, $I))"},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $CALLEE_4(0, $I))"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, Math.floor($UNIT_3 * ($I)))"},
          {"pattern": "swap($XS, $I, ~~($UNIT_3 * ($I)))"},
          {"pattern": "swap($XS, $I, ($UNIT_3 * ($I)) | 0)"},
          {"pattern": "swap($XS, $I, Math.floor(($I) * $UNIT_3))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "[$XS[$I], $XS[$J]] = [$XS[$J], $XS[$I]]"},
          {"pattern": "[$XS[$J], $XS[$I]] = [$XS[$I], $XS[$J]]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($I - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($I - 1);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $I - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $I - 1);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash|MathUtils))))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random|randInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = new $CALLEE_6(0, $I - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = new $CALLEE_6(0, $I - 1);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:Between)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_5(0, $I - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "[$XS[$I], $XS[$J]] = [$XS[$J], $XS[$I]]"},
          {"pattern": "[$XS[$J], $XS[$I]] = [$XS[$I], $XS[$J]]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $CALLEE_7(--$I);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_7(--$I);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_8(0, --$I);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_8(0, --$I);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_8", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = Math.floor($UNIT_7 * (--$I));\n...\n"},
               {"pattern": "$J = ~~($UNIT_7 * (--$I));\n...\n"},
               {"pattern": "$J = ($UNIT_7 * (--$I)) | 0;\n...\n"},
               {"pattern": "$J = Math.floor((--$I) * $UNIT_7);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$UNIT_7", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "[$XS[$I], $XS[$J]] = [$XS[$J], $XS[$I]]"},
          {"pattern": "[$XS[$J], $XS[$I]] = [$XS[$I], $XS[$J]]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $CALLEE_9($I + 1, $_);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_9($I + 1, $_);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_9", "regex": "(?:randomInt)(?:<.*>)?$"}}]}]}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-excludes-itself-python",
   "message": "RD-1: The partner of position `$I` in `$XS` is never `$I` itself, so no element can keep its place and only cyclic orders occur. Fix: Include `$I` in the range of the draw, or use the library's shuffle.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)(?:::<\\w+>)?\\().*\\n.*(?:--|-= ?1|= \\$?\\w+ - 1))|(?:(?i:sattolo|cycl|derange|santa))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$I", "regex": "(?:\\$?\\w+$)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
          {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $RECEIVER_1.$METHOD_1($I)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_1", "types": ["RandomState"]}}]},
           {"pattern": "$J = random. ... .randrange($I)\n...\n"},
           {"pattern": "$J = numpy. ... .random. ... .randint($I)\n...\n"},
           {"pattern": "$J = torch. ... .randint($I, $_)\n...\n"},
           {"pattern": "$J = secrets. ... .randbelow($I)\n...\n"},
           {"pattern": "$J = random. ... .randrange(0, $I)\n...\n"},
           {"pattern": "$J = numpy. ... .random. ... .randint(0, $I)\n...\n"},
           {"pattern": "$J = torch. ... .randint(0, $I, $_)\n...\n"},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_1.$METHOD_1($I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randrange)$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_1.$METHOD_1($I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:integers)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2(0, $I)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_2", "types": ["RandomState"]}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2(0, $I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randrange)$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2(0, $I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:integers)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = int($UNIT_1 * ($I))\n...\n"},
               {"pattern": "$J = math.floor($UNIT_1 * ($I))\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]}]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_3.$METHOD_3($I))"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_3", "types": ["RandomState"]}}]},
      {"pattern": "swap($XS, $I, random. ... .randrange($I))"},
      {"pattern": "swap($XS, $I, numpy. ... .random. ... .randint($I))"},
      {"pattern": "swap($XS, $I, torch. ... .randint($I, $_))"},
      {"pattern": "swap($XS, $I, secrets. ... .randbelow($I))"},
      {"pattern": "swap($XS, $I, random. ... .randrange(0, $I))"},
      {"pattern": "swap($XS, $I, numpy. ... .random. ... .randint(0, $I))"},
      {"pattern": "swap($XS, $I, torch. ... .randint(0, $I, $_))"},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_3.$METHOD_3($I))"},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:randrange)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_3.$METHOD_3($I))"},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:integers)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_4.$METHOD_4(0, $I))"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_4", "types": ["RandomState"]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_4.$METHOD_4(0, $I))"},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:randrange)$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_4.$METHOD_4(0, $I))"},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:integers)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_4", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, int($UNIT_3 * ($I)))"},
          {"pattern": "swap($XS, $I, math.floor($UNIT_3 * ($I)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
          {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "$J = random. ... .randint(0, $I - 1)\n...\n"},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_5.$METHOD_5(0, $I - 1)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_5", "types": ["Random", "SystemRandom"]}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_5.$METHOD_5(0, $I - 1)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:randint)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_5", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_6(0, $I - 1)\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_6", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
          {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $RECEIVER_7.$METHOD_7($I + 1, $_)\n...\n"},
             {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
             {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:randint)$"}},
             {"metavariable-type": {"metavariable": "$RECEIVER_7", "types": ["RandomState"]}}]},
           {"pattern": "$J = random. ... .randrange($I + 1, $_)\n...\n"},
           {"pattern": "$J = numpy. ... .random. ... .randint($I + 1, $_)\n...\n"},
           {"pattern": "$J = torch. ... .randint($I + 1, $_, $_)\n...\n"},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_7.$METHOD_7($I + 1, $_)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:randrange)$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_7.$METHOD_7($I + 1, $_)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:integers)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_7", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]}]}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-excludes-itself-go",
   "message": "RD-1: The partner of position `$I` in `$XS` is never `$I` itself, so no element can keep its place and only cyclic orders occur. Fix: Include `$I` in the range of the draw, or use the library's shuffle.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)(?:::<\\w+>)?\\().*\\n.*(?:--|-= ?1|= \\$?\\w+ - 1))|(?:(?i:sattolo|cycl|derange|santa))))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$I", "regex": "(?:\\$?\\w+$)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
          {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $RECEIVER_1.$METHOD_1($I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n)$"}}]},
           {"patterns": [
             {"pattern-either": [{"pattern": "$J = $CALLEE_1($I)\n...\n"}, {"pattern": "$J = $CALLEE_1{$I}\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:math/rand)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*N)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [{"pattern": "$J = $CALLEE_1($_, $I)\n...\n"}, {"pattern": "$J = $CALLEE_1{$_, $I}\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:crypto/rand)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Int)(?:<.*>)?$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
          {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"patterns": [
           {"pattern": "$J = $OWN_3(0, $I - 1)\n...\n"},
           {"metavariable-regex": {"metavariable": "$OWN_3", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-excludes-itself-java",
   "message": "RD-1: The partner of position `$I` in `$XS` is never `$I` itself, so no element can keep its place and only cyclic orders occur. Fix: Include `$I` in the range of the draw, or use the library's shuffle.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)(?:::<\\w+>)?\\().*\\n.*(?:--|-= ?1|= \\$?\\w+ - 1))|(?:(?i:sattolo|cycl|derange|santa))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$I", "regex": "(?:\\$?\\w+$)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $J)"},
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I] = $XS[$J]"},
          {"pattern": "$XS.set($I, $XS.get($J))"},
          {"pattern": "$XS.set($I, $XS.set($J, $_))"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $RECEIVER_1.$METHOD_1($I);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_1($I);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_1($I);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2(0, $I);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2(0, $I);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2(0, $I);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = (int) ($UNIT_1 * ($I));\n...\n"},
             {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_3.$METHOD_3($I))"},
          {"pattern": "swap($XS, $I, $RECEIVER_3.$METHOD_3($I))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_3($I))"},
          {"pattern": "swap($XS, $I, $CALLEE_3($I))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_3($I))"},
          {"pattern": "swap($XS, $I, $CALLEE_3($I))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_4.$METHOD_4(0, $I))"},
          {"pattern": "swap($XS, $I, $RECEIVER_4.$METHOD_4(0, $I))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_4", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_4(0, $I))"},
          {"pattern": "swap($XS, $I, $CALLEE_4(0, $I))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_4(0, $I))"},
          {"pattern": "swap($XS, $I, $CALLEE_4(0, $I))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, (int) ($UNIT_3 * ($I)))"},
          {"pattern": "swap($XS, $I, (int) ($UNIT_3 * ($I)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $J)"},
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I] = $XS[$J]"},
          {"pattern": "$XS.set($I, $XS.get($J))"},
          {"pattern": "$XS.set($I, $XS.set($J, $_))"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($I - 1);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($I - 1);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $I - 1);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $I - 1);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $OWN_5(0, $I - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $J)"},
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I] = $XS[$J]"},
          {"pattern": "$XS.set($I, $XS.get($J))"},
          {"pattern": "$XS.set($I, $XS.set($J, $_))"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $RECEIVER_7.$METHOD_7($I + 1, $_);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_7", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_7($I + 1, $_);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_7($I + 1, $_);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]}]}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-excludes-itself-kotlin",
   "message": "RD-1: The partner of position `$I` in `$XS` is never `$I` itself, so no element can keep its place and only cyclic orders occur. Fix: Include `$I` in the range of the draw, or use the library's shuffle.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)(?:::<\\w+>)?\\().*\\n.*(?:--|-= ?1|= \\$?\\w+ - 1))|(?:(?i:sattolo|cycl|derange|santa))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$I", "regex": "(?:\\$?\\w+$)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $J)"},
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I] = $XS[$J].also { $XS[$J] = $XS[$I] }"},
          {"pattern": "$XS[$J] = $XS[$I].also { $XS[$I] = $XS[$J] }"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $RECEIVER_1.$METHOD_1($I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_1($I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_1($I)\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2(0, $I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2(0, $I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_2(0, $I)\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
           {"pattern": "$J = (0 until $I).random()\n...\n"},
           {"patterns": [
             {"pattern": "$J = ($UNIT_1 * ($I)).toInt()\n...\n"},
             {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_3.$METHOD_3($I))"},
          {"pattern": "swap($XS, $I, $RECEIVER_3.$METHOD_3($I))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_3($I))"},
          {"pattern": "swap($XS, $I, $CALLEE_3($I))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_3($I))"},
          {"pattern": "swap($XS, $I, $CALLEE_3($I))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $RECEIVER_4.$METHOD_4(0, $I))"},
          {"pattern": "swap($XS, $I, $RECEIVER_4.$METHOD_4(0, $I))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_4", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_4(0, $I))"},
          {"pattern": "swap($XS, $I, $CALLEE_4(0, $I))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $CALLEE_4(0, $I))"},
          {"pattern": "swap($XS, $I, $CALLEE_4(0, $I))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
      {"pattern": "Collections.swap($XS, $I, (0 until $I).random())"},
      {"pattern": "swap($XS, $I, (0 until $I).random())"},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, ($UNIT_3 * ($I)).toInt())"},
          {"pattern": "swap($XS, $I, ($UNIT_3 * ($I)).toInt())"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $J)"},
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I] = $XS[$J].also { $XS[$J] = $XS[$I] }"},
          {"pattern": "$XS[$J] = $XS[$I].also { $XS[$I] = $XS[$J] }"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($I - 1)\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_5($I - 1)\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $I - 1)\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_6(0, $I - 1)\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:random)(?:<.*>)?$"}}]},
           {"pattern": "$J = (0..$I - 1).random()\n...\n"},
           {"patterns": [
             {"pattern": "$J = $OWN_5(0, $I - 1)\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Collections.swap($XS, $I, $J)"},
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "$XS[$I] = $XS[$J].also { $XS[$J] = $XS[$I] }"},
          {"pattern": "$XS[$J] = $XS[$I].also { $XS[$I] = $XS[$J] }"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $RECEIVER_7.$METHOD_7($I + 1, $_)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:nextInt|nextLong)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_7", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_7($I + 1, $_)\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $CALLEE_7($I + 1, $_)\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_7", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
           {"pattern": "$J = ($I + 1 until $_).random()\n...\n"}]}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-excludes-itself-csharp",
   "message": "RD-1: The partner of position `$I` in `$XS` is never `$I` itself, so no element can keep its place and only cyclic orders occur. Fix: Include `$I` in the range of the draw, or use the library's shuffle.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)(?:::<\\w+>)?\\().*\\n.*(?:--|-= ?1|= \\$?\\w+ - 1))|(?:(?i:sattolo|cycl|derange|santa))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$I", "regex": "(?:\\$?\\w+$)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "($XS[$I], $XS[$J]) = ($XS[$J], $XS[$I])"},
          {"pattern": "($XS[$J], $XS[$I]) = ($XS[$I], $XS[$J])"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_1.$METHOD_1($I);\n...\n"},
               {"pattern": "var $J = $RECEIVER_1.$METHOD_1($I);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Next)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_1.$METHOD_1($I);\n...\n"},
               {"pattern": "var $J = $RECEIVER_1.$METHOD_1($I);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:NextInt64)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_1($I);\n...\n"},
               {"pattern": "var $J = $CALLEE_1($I);\n...\n"},
               {"pattern": "$J = new $CALLEE_1($I);\n...\n"},
               {"pattern": "var $J = new $CALLEE_1($I);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_1($I);\n...\n"},
               {"pattern": "var $J = $CALLEE_1($I);\n...\n"},
               {"pattern": "$J = new $CALLEE_1($I);\n...\n"},
               {"pattern": "var $J = new $CALLEE_1($I);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_2.$METHOD_2(0, $I);\n...\n"},
               {"pattern": "var $J = $RECEIVER_2.$METHOD_2(0, $I);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Next)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_2.$METHOD_2(0, $I);\n...\n"},
               {"pattern": "var $J = $RECEIVER_2.$METHOD_2(0, $I);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextInt64)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "var $J = $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "$J = new $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "var $J = new $CALLEE_2(0, $I);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "var $J = $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "$J = new $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "var $J = new $CALLEE_2(0, $I);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "var $J = $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "$J = new $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "var $J = new $CALLEE_2(0, $I);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "var $J = $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "$J = new $CALLEE_2(0, $I);\n...\n"},
               {"pattern": "var $J = new $CALLEE_2(0, $I);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Range)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = (int) ($UNIT_1 * ($I));\n...\n"},
               {"pattern": "var $J = (int) ($UNIT_1 * ($I));\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]}]}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_3.$METHOD_3($I))"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:Next)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_3.$METHOD_3($I))"},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:NextInt64)$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "swap($XS, $I, $CALLEE_3($I))"}, {"pattern": "swap($XS, $I, new $CALLEE_3($I))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "swap($XS, $I, $CALLEE_3($I))"}, {"pattern": "swap($XS, $I, new $CALLEE_3($I))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_4.$METHOD_4(0, $I))"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:Next)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_4", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, $RECEIVER_4.$METHOD_4(0, $I))"},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:NextInt64)$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "swap($XS, $I, $CALLEE_4(0, $I))"}, {"pattern": "swap($XS, $I, new $CALLEE_4(0, $I))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "swap($XS, $I, $CALLEE_4(0, $I))"}, {"pattern": "swap($XS, $I, new $CALLEE_4(0, $I))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "swap($XS, $I, $CALLEE_4(0, $I))"}, {"pattern": "swap($XS, $I, new $CALLEE_4(0, $I))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "swap($XS, $I, $CALLEE_4(0, $I))"}, {"pattern": "swap($XS, $I, new $CALLEE_4(0, $I))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:Range)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "swap($XS, $I, (int) ($UNIT_3 * ($I)))"},
        {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "($XS[$I], $XS[$J]) = ($XS[$J], $XS[$I])"},
          {"pattern": "($XS[$J], $XS[$I]) = ($XS[$I], $XS[$J])"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"patterns": [
           {"pattern-either": [{"pattern": "$J = $OWN_5(0, $I - 1);\n...\n"}, {"pattern": "var $J = $OWN_5(0, $I - 1);\n...\n"}]},
           {"metavariable-regex": {"metavariable": "$OWN_5", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "swap($XS, $I, $J)"},
          {"pattern": "($XS[$I], $XS[$J]) = ($XS[$J], $XS[$I])"},
          {"pattern": "($XS[$J], $XS[$I]) = ($XS[$I], $XS[$J])"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_6.$METHOD_6($I + 1, $_);\n...\n"},
               {"pattern": "var $J = $RECEIVER_6.$METHOD_6($I + 1, $_);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:Next)$"}},
             {"metavariable-regex": {"metavariable": "$RECEIVER_6", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $RECEIVER_6.$METHOD_6($I + 1, $_);\n...\n"},
               {"pattern": "var $J = $RECEIVER_6.$METHOD_6($I + 1, $_);\n...\n"}]},
             {"metavariable-regex": {"metavariable": "$METHOD_6", "regex": "(?:NextInt64)$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "var $J = $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "$J = new $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "var $J = new $CALLEE_6($I + 1, $_);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "var $J = $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "$J = new $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "var $J = new $CALLEE_6($I + 1, $_);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "var $J = $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "$J = new $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "var $J = new $CALLEE_6($I + 1, $_);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern-either": [
               {"pattern": "$J = $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "var $J = $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "$J = new $CALLEE_6($I + 1, $_);\n...\n"},
               {"pattern": "var $J = new $CALLEE_6($I + 1, $_);\n...\n"}]},
             {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
             {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$CALLEE_6", "regex": "(?:Range)(?:<.*>)?$"}}]}]}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-excludes-itself-ruby",
   "message": "RD-1: The partner of position `$I` in `$XS` is never `$I` itself, so no element can keep its place and only cyclic orders occur. Fix: Include `$I` in the range of the draw, or use the library's shuffle.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:\\b(?:rand|random_number|sample)\\b)(?:::<\\w+>)?\\().*\\n.*(?:--|-= ?1|= \\$?\\w+ - 1))|(?:(?i:sattolo|cycl|derange|santa))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$I", "regex": "(?:\\$?\\w+$)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
          {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $CALLEE_1($I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:rand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random_number|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_1.$METHOD_1($I)\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:rand)$"}}]},
           {"patterns": [{"pattern": "$J = rand(0...$I)\n...\n"}, {"pattern-not-regex": "rand\\([\\w -]+\\.\\.[^.]"}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
          {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [{"pattern": "$J = rand(0..$I - 1)\n...\n"}, {"pattern-not-regex": "rand\\([\\w -]+\\.\\.\\."}]},
           {"patterns": [
             {"pattern": "$J = $OWN_3(0, $I - 1)\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_3", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$I], $XS[$J] = $XS[$J], $XS[$I]"},
          {"pattern": "$XS[$J], $XS[$I] = $XS[$I], $XS[$J]"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"patterns": [{"pattern": "$J = rand($I + 1...$_)\n...\n"}, {"pattern-not-regex": "rand\\([\\w -]+\\.\\.[^.]"}]}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-excludes-itself-php",
   "message": "RD-1: The partner of position `$I` in `$XS` is never `$I` itself, so no element can keep its place and only cyclic orders occur. Fix: Include `$I` in the range of the draw, or use the library's shuffle.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)(?:::<\\w+>)?\\().*\\n.*(?:--|-= ?1|= \\$?\\w+ - 1))|(?:(?i:sattolo|cycl|derange|santa))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$I", "regex": "(?:\\$?\\w+$)"}},
    {"patterns": [
      {"pattern-either": [
        {"pattern": "[$XS[$I], $XS[$J]] = [$XS[$J], $XS[$I]]"},
        {"pattern": "list($XS[$I], $XS[$J]) = array($XS[$J], $XS[$I])"},
        {"pattern": "[$XS[$J], $XS[$I]] = [$XS[$I], $XS[$J]]"},
        {"pattern": "list($XS[$J], $XS[$I]) = array($XS[$I], $XS[$J])"},
        {"pattern": "$XS[$I] = $XS[$J]"}]},
      {"pattern-inside": {"pattern-either": [
         {"patterns": [
           {"pattern": "$J = $CALLEE_1(0, $I - 1);\n...\n"},
           {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:rand|mt_rand|random_int|wp_rand)(?:<.*>)?$"}}]},
         {"patterns": [
           {"pattern": "$J = $RECEIVER_1->$METHOD_1(0, $I - 1);\n...\n"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:Randomizer)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:getInt)$"}},
           {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
         {"patterns": [
           {"pattern": "$J = $OWN_2(0, $I - 1);\n...\n"},
           {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-excludes-itself-rust",
   "message": "RD-1: The partner of position `$I` in `$XS` is never `$I` itself, so no element can keep its place and only cyclic orders occur. Fix: Draw from `0..=$I`, or use `$XS.shuffle(&mut rng)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:\\b(?:gen_range|random_range|random|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted)\\b)(?:::<\\w+>)?\\().*\\n.*(?:--|-= ?1|= \\$?\\w+ - 1))|(?:(?i:sattolo|cycl|derange|santa))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$I", "regex": "(?:\\$?\\w+$)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS.swap($I, $J)"}, {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "let $J = $RECEIVER_1.$METHOD_1(0, $I);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:gen_range|random_range)$"}}]},
           {"pattern": "let $J = $_.gen_range(0..$I);\n...\n"},
           {"pattern": "let $J = $_.random_range(0..$I);\n...\n"}]}}]},
      {"patterns": [
        {"pattern": "$XS.swap($I, $RECEIVER_2.$METHOD_2(0, $I))"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:gen_range|random_range)$"}}]},
      {"pattern": "$XS.swap($I, $_.gen_range(0..$I))"},
      {"pattern": "$XS.swap($I, $_.random_range(0..$I))"},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS.swap($I, $J)"}, {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"pattern": "let $J = $_.gen_range(0..=$I - 1);\n...\n"},
           {"pattern": "let $J = $_.random_range(0..=$I - 1);\n...\n"},
           {"patterns": [
             {"pattern": "let $J = $OWN_3(0, $I - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_3", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS.swap($I, $J)"}, {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "let $J = $RECEIVER_4.$METHOD_4($I + 1, $_);\n...\n"},
             {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:gen_range|random_range)$"}}]},
           {"pattern": "let $J = $_.gen_range($I + 1..$_);\n...\n"},
           {"pattern": "let $J = $_.random_range($I + 1..$_);\n...\n"}]}}]}]}]},
  {"id": "algoscan.rd-1.swap-loop.swap-excludes-itself-cpp",
   "message": "RD-1: The partner of position `$I` in `$XS` is never `$I` itself, so no element can keep its place and only cyclic orders occur. Fix: Include `$I` in the range of the draw, or use the library's shuffle.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:(?:\\b(?:rand|qrand|random|lrand48|mrand48|drand48|arc4random|arc4random_uniform|bounded)\\b)(?:::<\\w+>)?\\().*\\n.*(?:--|-= ?1|= \\$?\\w+ - 1))|(?:(?i:sattolo|cycl|derange|santa))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"metavariable-regex": {"metavariable": "$I", "regex": "(?:\\$?\\w+$)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$J])"},
          {"pattern": "swap($XS[$I], $XS[$J])"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $CALLEE_1($I);\n...\n"},
             {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_1.$METHOD_1($I);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:bounded)$"}}]},
           {"patterns": [
             {"pattern": "$J = $RECEIVER_2.$METHOD_2(0, $I);\n...\n"},
             {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
             {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:bounded)$"}}]},
           {"pattern": "$J = rand() % ($I);\n...\n"},
           {"pattern": "$J = std::rand() % ($I);\n...\n"}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$CALLEE_3($I)])"},
          {"pattern": "swap($XS[$I], $XS[$CALLEE_3($I)])"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$RECEIVER_3.$METHOD_3($I)])"},
          {"pattern": "swap($XS[$I], $XS[$RECEIVER_3.$METHOD_3($I)])"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:bounded)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$RECEIVER_4.$METHOD_4(0, $I)])"},
          {"pattern": "swap($XS[$I], $XS[$RECEIVER_4.$METHOD_4(0, $I)])"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:bounded)$"}}]},
      {"pattern": "std::swap($XS[$I], $XS[rand() % ($I)])"},
      {"pattern": "swap($XS[$I], $XS[rand() % ($I)])"},
      {"pattern": "std::swap($XS[$I], $XS[std::rand() % ($I)])"},
      {"pattern": "swap($XS[$I], $XS[std::rand() % ($I)])"},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$J])"},
          {"pattern": "swap($XS[$I], $XS[$J])"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"pattern-either": [
           {"patterns": [
             {"pattern": "$J = $SPREAD_5($_);\n...\n"},
             {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_5(0, $I - 1);\n...\n"}]},
           {"patterns": [
             {"pattern": "$J = $OWN_6(0, $I - 1);\n...\n"},
             {"metavariable-regex": {"metavariable": "$OWN_6", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "std::swap($XS[$I], $XS[$J])"},
          {"pattern": "swap($XS[$I], $XS[$J])"},
          {"pattern": "$XS[$I] = $XS[$J]"}]},
        {"pattern-inside": {"patterns": [
           {"pattern": "$J = $RECEIVER_7.$METHOD_7($I + 1, $_);\n...\n"},
           {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
           {"metavariable-regex": {"metavariable": "$METHOD_7", "regex": "(?:bounded)$"}}]}}]}]}]},
  {"id": "algoscan.rd-1.sql-random-order.tied-random-order-text",
   "message": "RD-1: `$KEY` has few values, so rows tie and stay in the order of the table. Fix: Order by the random value itself.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "sql", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc", "*.sql"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rand\\(\\)|random\\(\\))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:(?:(?i:sqlite)))[\\s\\S]*"},
    {"pattern-regex": "(?i)\\border\\s+by\\s+(?P<KEY>(?:round|floor|ceil)\\(\\s*rand(?:om)?\\(\\)(?:\\s*\\*\\s*\\d\\d?)?\\s*\\)|rand(?:om)?\\(\\)\\s*[<>]\\s*0?\\.\\d+)"}]},
  {"id": "algoscan.rd-1.swap-loop.shuffle-leaves-places-out-text",
   "message": "RD-1: `$RANGE` leaves out one place, so some orders can never occur. Fix: Use the library's shuffle on the whole list.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-1",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:rand|rng|rnd)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
    {"pattern-either": [
      {"pattern-regex": "(?P<RANGE>- ?1; \\$?(?P<AT>\\w+) > 1;)(?=(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,2}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt|random_sample|uniform|randint|randrange|getrandbits|choice|choices|integers|randbelow|randbits|Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull|Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid|random_number|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|gen_range|random_range|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted|qrand|lrand48|mrand48|drand48|arc4random|arc4random_uniform|bounded|randcanonical|newid)\\b)(?:::<\\w+>)?\\().*\\b(?P=AT) ?\\+ ?1\\b)"},
      {"pattern-regex": "\\bfor (?P<AT>\\w+) in (?P<RANGE>range\\(len\\(\\w+\\) - 1, 1, -1\\))(?=(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,2}?(?!.*algoscan\\.).*?)(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt|random_sample|uniform|randint|randrange|getrandbits|choice|choices|integers|randbelow|randbits|Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull|Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid|random_number|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|gen_range|random_range|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted|qrand|lrand48|mrand48|drand48|arc4random|arc4random_uniform|bounded|randcanonical|newid)\\b)(?:::<\\w+>)?\\()(?!1,).*\\b(?P=AT)\\b)"},
      {"pattern-regex": "\\b(?P<AT>\\w+) (?:= 0; \\w+ <|in range\\()(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,2}?(?!.*algoscan\\.).*?)\\K(?P<RANGE>(?:\\bNext|nextInt|randrange|randomInt)\\((?P=AT), (?:n|len\\(\\w+\\)|\\w+\\.(?i:length|count|size)(?:\\(\\))?) - 1\\))(?=(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,2}?(?!.*algoscan\\.).*?)(?:[\\])] ?= ?[\\[(]?[\\w$@.>-]+\\[|swap\\(|\\.set\\(.*\\.get\\())"},
      {"pattern-regex": "\\brand\\.Shuffle\\((?P<RANGE>len\\([\\w.]+\\) ?- ?1),"},
      {"pattern-regex": "\\b(?P<XS>\\w+)\\.splice\\((?P<RANGE>Math\\.floor\\(Math\\.random\\(\\) \\* (?P=XS)\\.length\\)), 0,"},
      {"pattern-regex": "\\b(?P<XS>\\w+)\\.(?:insert|Insert|add)\\((?P<RANGE>[\\w.]*(?:randrange|nextInt|Next)\\((?:len\\((?P=XS)\\)|(?P=XS)\\.(?:size(?:\\(\\))?|Count))\\)),"}]}]}]}
