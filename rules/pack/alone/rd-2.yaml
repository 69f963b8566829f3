{"rules": [
  {"id": "algoscan.rd-2.draw-range.index-past-the-end-javascript",
   "metadata": {"notice": "Written by `algoscan generate` from the definitions in rules/. Do not edit.",
    "category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "message": "RD-2: This index into `$XS` can equal its length, so now and then the pick fails or gives nothing. Fix: Use `$XS[Math.floor(Math.random() * $XS.length)]`.",
   "severity": "WARNING",
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)|_distribution|(?i:between|inclusive)).*(?i:len|size|count|\\bn\\b)|size\\)\\.random\\())(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_1($XS.length)]"}, {"pattern": "$XS.charAt($CALLEE_1($XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_1($XS.length)]"}, {"pattern": "$XS.charAt($CALLEE_1($XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_2(0, $XS.length)]"}, {"pattern": "$XS.charAt($CALLEE_2(0, $XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_2(0, $XS.length)]"}, {"pattern": "$XS.charAt($CALLEE_2(0, $XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash|MathUtils))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random|randInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[new $CALLEE_2(0, $XS.length)]"},
          {"pattern": "$XS.charAt(new $CALLEE_2(0, $XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[new $CALLEE_2(0, $XS.length)]"},
          {"pattern": "$XS.charAt(new $CALLEE_2(0, $XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Between)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$OWN_1(0, $XS.length)]"}, {"pattern": "$XS.charAt($OWN_1(0, $XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_3(1, $XS.length)]"}, {"pattern": "$XS.charAt($CALLEE_3(1, $XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_3(1, $XS.length)]"}, {"pattern": "$XS.charAt($CALLEE_3(1, $XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash|MathUtils))))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:random|randInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[new $CALLEE_3(1, $XS.length)]"},
          {"pattern": "$XS.charAt(new $CALLEE_3(1, $XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[new $CALLEE_3(1, $XS.length)]"},
          {"pattern": "$XS.charAt(new $CALLEE_3(1, $XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Between)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_4($XS.length + 1)]"},
          {"pattern": "$XS.charAt($CALLEE_4($XS.length + 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_4($XS.length + 1)]"},
          {"pattern": "$XS.charAt($CALLEE_4($XS.length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_5(0, $XS.length + 1)]"},
          {"pattern": "$XS.charAt($CALLEE_5(0, $XS.length + 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_5(0, $XS.length + 1)]"},
          {"pattern": "$XS.charAt($CALLEE_5(0, $XS.length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[Math.floor($UNIT_4 * ($XS.length + 1))]"},
          {"pattern": "$XS.charAt(Math.floor($UNIT_4 * ($XS.length + 1)))"},
          {"pattern": "$XS[~~($UNIT_4 * ($XS.length + 1))]"},
          {"pattern": "$XS.charAt(~~($UNIT_4 * ($XS.length + 1)))"},
          {"pattern": "$XS[($UNIT_4 * ($XS.length + 1)) | 0]"},
          {"pattern": "$XS.charAt(($UNIT_4 * ($XS.length + 1)) | 0)"},
          {"pattern": "$XS[Math.floor(($XS.length + 1) * $UNIT_4)]"},
          {"pattern": "$XS.charAt(Math.floor(($XS.length + 1) * $UNIT_4))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[Math.round($UNIT_6 * ($XS.length))]"},
          {"pattern": "$XS.charAt(Math.round($UNIT_6 * ($XS.length)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_6", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
      {"pattern": "$XS[Math.ceil(Math.random() * $XS.length)]"}]}]},
  {"id": "algoscan.rd-2.draw-range.index-past-the-end-python",
   "message": "RD-2: This index into `$XS` can equal its length, so now and then the pick fails or gives nothing. Fix: Use `random.choice($XS)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)|_distribution|(?i:between|inclusive)).*(?i:len|size|count|\\bn\\b)|size\\)\\.random\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-either": [
      {"pattern": "$XS[random. ... .randint(0, len($XS))]"},
      {"pattern": "$XS[random. ... .randint(1, len($XS))]"},
      {"pattern": "$XS[random. ... .randrange(len($XS) + 1)]"},
      {"pattern": "$XS[numpy. ... .random. ... .randint(len($XS) + 1)]"},
      {"pattern": "$XS[torch. ... .randint(len($XS) + 1, $_)]"},
      {"pattern": "$XS[secrets. ... .randbelow(len($XS) + 1)]"},
      {"pattern": "$XS[random. ... .randrange(0, len($XS) + 1)]"},
      {"pattern": "$XS[numpy. ... .random. ... .randint(0, len($XS) + 1)]"},
      {"pattern": "$XS[torch. ... .randint(0, len($XS) + 1, $_)]"},
      {"pattern": "$XS[round(random.uniform(0, len($XS)))]"},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_1.$METHOD_1(0, len($XS))]"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_1", "types": ["Random", "SystemRandom"]}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_1.$METHOD_1(0, len($XS))]"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$XS[$OWN_2(0, len($XS))]"},
        {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_3.$METHOD_3(1, len($XS))]"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_3", "types": ["Random", "SystemRandom"]}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_3.$METHOD_3(1, len($XS))]"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:randint)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_4.$METHOD_4(len($XS) + 1)]"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_4", "types": ["RandomState"]}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_4.$METHOD_4(len($XS) + 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:randrange)$"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_4.$METHOD_4(len($XS) + 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:integers)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_4", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_5.$METHOD_5(0, len($XS) + 1)]"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_5", "types": ["RandomState"]}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_5.$METHOD_5(0, len($XS) + 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:randrange)$"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_5.$METHOD_5(0, len($XS) + 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:integers)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_5", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[int($UNIT_4 * (len($XS) + 1))]"},
          {"pattern": "$XS[math.floor($UNIT_4 * (len($XS) + 1))]"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern": "$XS[round($UNIT_6 * (len($XS)))]"},
        {"metavariable-regex": {"metavariable": "$UNIT_6", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.index-past-the-end-go",
   "message": "RD-2: This index into `$XS` can equal its length, so now and then the pick fails or gives nothing. Fix: Use `$XS[rand.IntN(len($XS))]`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)|_distribution|(?i:between|inclusive)).*(?i:len|size|count|\\bn\\b)|size\\)\\.random\\())(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$XS[$OWN_1(0, len($XS))]"},
        {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_2.$METHOD_2(len($XS) + 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n)$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_2(len($XS) + 1)]"}, {"pattern": "$XS[$CALLEE_2{len($XS) + 1}]"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:math/rand)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*N)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_2($_, len($XS) + 1)]"}, {"pattern": "$XS[$CALLEE_2{$_, len($XS) + 1}]"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:crypto/rand)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Int)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS[int(math.Round($UNIT_3 * (len($XS))))]"},
        {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.index-past-the-end-java",
   "message": "RD-2: This index into `$XS` can equal its length, so now and then the pick fails or gives nothing. Fix: Pass the size itself to `nextInt`, which leaves out its bound.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)|_distribution|(?i:between|inclusive)).*(?i:len|size|count|\\bn\\b)|size\\)\\.random\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_1($XS.size())]"},
          {"pattern": "$XS.get($CALLEE_1($XS.size()))"},
          {"pattern": "$XS.charAt($CALLEE_1($XS.size()))"},
          {"pattern": "$XS[$CALLEE_1($XS.length)]"},
          {"pattern": "$XS.get($CALLEE_1($XS.length))"},
          {"pattern": "$XS.charAt($CALLEE_1($XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_1($XS.size())]"},
          {"pattern": "$XS.get($CALLEE_1($XS.size()))"},
          {"pattern": "$XS.charAt($CALLEE_1($XS.size()))"},
          {"pattern": "$XS[$CALLEE_1($XS.length)]"},
          {"pattern": "$XS.get($CALLEE_1($XS.length))"},
          {"pattern": "$XS.charAt($CALLEE_1($XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2(0, $XS.size())]"},
          {"pattern": "$XS.get($CALLEE_2(0, $XS.size()))"},
          {"pattern": "$XS.charAt($CALLEE_2(0, $XS.size()))"},
          {"pattern": "$XS[$CALLEE_2(0, $XS.length)]"},
          {"pattern": "$XS.get($CALLEE_2(0, $XS.length))"},
          {"pattern": "$XS.charAt($CALLEE_2(0, $XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2(0, $XS.size())]"},
          {"pattern": "$XS.get($CALLEE_2(0, $XS.size()))"},
          {"pattern": "$XS.charAt($CALLEE_2(0, $XS.size()))"},
          {"pattern": "$XS[$CALLEE_2(0, $XS.length)]"},
          {"pattern": "$XS.get($CALLEE_2(0, $XS.length))"},
          {"pattern": "$XS.charAt($CALLEE_2(0, $XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$OWN_1(0, $XS.size())]"},
          {"pattern": "$XS.get($OWN_1(0, $XS.size()))"},
          {"pattern": "$XS.charAt($OWN_1(0, $XS.size()))"},
          {"pattern": "$XS[$OWN_1(0, $XS.length)]"},
          {"pattern": "$XS.get($OWN_1(0, $XS.length))"},
          {"pattern": "$XS.charAt($OWN_1(0, $XS.length))"}]},
        {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_3(1, $XS.size())]"},
          {"pattern": "$XS.get($CALLEE_3(1, $XS.size()))"},
          {"pattern": "$XS.charAt($CALLEE_3(1, $XS.size()))"},
          {"pattern": "$XS[$CALLEE_3(1, $XS.length)]"},
          {"pattern": "$XS.get($CALLEE_3(1, $XS.length))"},
          {"pattern": "$XS.charAt($CALLEE_3(1, $XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_3(1, $XS.size())]"},
          {"pattern": "$XS.get($CALLEE_3(1, $XS.size()))"},
          {"pattern": "$XS.charAt($CALLEE_3(1, $XS.size()))"},
          {"pattern": "$XS[$CALLEE_3(1, $XS.length)]"},
          {"pattern": "$XS.get($CALLEE_3(1, $XS.length))"},
          {"pattern": "$XS.charAt($CALLEE_3(1, $XS.length))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_4.$METHOD_4($XS.size() + 1)]"},
          {"pattern": "$XS.get($RECEIVER_4.$METHOD_4($XS.size() + 1))"},
          {"pattern": "$XS.charAt($RECEIVER_4.$METHOD_4($XS.size() + 1))"},
          {"pattern": "$XS[$RECEIVER_4.$METHOD_4($XS.length + 1)]"},
          {"pattern": "$XS.get($RECEIVER_4.$METHOD_4($XS.length + 1))"},
          {"pattern": "$XS.charAt($RECEIVER_4.$METHOD_4($XS.length + 1))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_4", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_4($XS.size() + 1)]"},
          {"pattern": "$XS.get($CALLEE_4($XS.size() + 1))"},
          {"pattern": "$XS.charAt($CALLEE_4($XS.size() + 1))"},
          {"pattern": "$XS[$CALLEE_4($XS.length + 1)]"},
          {"pattern": "$XS.get($CALLEE_4($XS.length + 1))"},
          {"pattern": "$XS.charAt($CALLEE_4($XS.length + 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_4($XS.size() + 1)]"},
          {"pattern": "$XS.get($CALLEE_4($XS.size() + 1))"},
          {"pattern": "$XS.charAt($CALLEE_4($XS.size() + 1))"},
          {"pattern": "$XS[$CALLEE_4($XS.length + 1)]"},
          {"pattern": "$XS.get($CALLEE_4($XS.length + 1))"},
          {"pattern": "$XS.charAt($CALLEE_4($XS.length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_5.$METHOD_5(0, $XS.size() + 1)]"},
          {"pattern": "$XS.get($RECEIVER_5.$METHOD_5(0, $XS.size() + 1))"},
          {"pattern": "$XS.charAt($RECEIVER_5.$METHOD_5(0, $XS.size() + 1))"},
          {"pattern": "$XS[$RECEIVER_5.$METHOD_5(0, $XS.length + 1)]"},
          {"pattern": "$XS.get($RECEIVER_5.$METHOD_5(0, $XS.length + 1))"},
          {"pattern": "$XS.charAt($RECEIVER_5.$METHOD_5(0, $XS.length + 1))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_5", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_5(0, $XS.size() + 1)]"},
          {"pattern": "$XS.get($CALLEE_5(0, $XS.size() + 1))"},
          {"pattern": "$XS.charAt($CALLEE_5(0, $XS.size() + 1))"},
          {"pattern": "$XS[$CALLEE_5(0, $XS.length + 1)]"},
          {"pattern": "$XS.get($CALLEE_5(0, $XS.length + 1))"},
          {"pattern": "$XS.charAt($CALLEE_5(0, $XS.length + 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_5(0, $XS.size() + 1)]"},
          {"pattern": "$XS.get($CALLEE_5(0, $XS.size() + 1))"},
          {"pattern": "$XS.charAt($CALLEE_5(0, $XS.size() + 1))"},
          {"pattern": "$XS[$CALLEE_5(0, $XS.length + 1)]"},
          {"pattern": "$XS.get($CALLEE_5(0, $XS.length + 1))"},
          {"pattern": "$XS.charAt($CALLEE_5(0, $XS.length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[(int) ($UNIT_4 * ($XS.size() + 1))]"},
          {"pattern": "$XS.get((int) ($UNIT_4 * ($XS.size() + 1)))"},
          {"pattern": "$XS.charAt((int) ($UNIT_4 * ($XS.size() + 1)))"},
          {"pattern": "$XS[(int) ($UNIT_4 * ($XS.length + 1))]"},
          {"pattern": "$XS.get((int) ($UNIT_4 * ($XS.length + 1)))"},
          {"pattern": "$XS.charAt((int) ($UNIT_4 * ($XS.length + 1)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[(int) Math.round($UNIT_6 * ($XS.size()))]"},
          {"pattern": "$XS.get((int) Math.round($UNIT_6 * ($XS.size())))"},
          {"pattern": "$XS.charAt((int) Math.round($UNIT_6 * ($XS.size())))"},
          {"pattern": "$XS[(int) Math.round($UNIT_6 * ($XS.length))]"},
          {"pattern": "$XS.get((int) Math.round($UNIT_6 * ($XS.length)))"},
          {"pattern": "$XS.charAt((int) Math.round($UNIT_6 * ($XS.length)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_6", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.index-past-the-end-kotlin",
   "message": "RD-2: This index into `$XS` can equal its length, so now and then the pick fails or gives nothing. Fix: Use `$XS.random()`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)|_distribution|(?i:between|inclusive)).*(?i:len|size|count|\\bn\\b)|size\\)\\.random\\())(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$XS[$CALLEE_1($XS.size)]"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS[$CALLEE_1($XS.size)]"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS[$CALLEE_2(0, $XS.size)]"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS[$CALLEE_2(0, $XS.size)]"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"pattern": "$XS[(0..$XS.size).random()]"},
      {"pattern": "$XS[(1..$XS.size).random()]"},
      {"pattern": "$XS[(0 until $XS.size + 1).random()]"},
      {"patterns": [
        {"pattern": "$XS[$OWN_1(0, $XS.size)]"},
        {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "$XS[$CALLEE_3(1, $XS.size)]"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS[$CALLEE_3(1, $XS.size)]"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_4.$METHOD_4($XS.size + 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_4", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$XS[$CALLEE_4($XS.size + 1)]"},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS[$CALLEE_4($XS.size + 1)]"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_5.$METHOD_5(0, $XS.size + 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_5", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$XS[$CALLEE_5(0, $XS.size + 1)]"},
        {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS[$CALLEE_5(0, $XS.size + 1)]"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_5", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$XS[($UNIT_4 * ($XS.size + 1)).toInt()]"},
        {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern": "$XS[($UNIT_6 * ($XS.size)).roundToInt()]"},
        {"metavariable-regex": {"metavariable": "$UNIT_6", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.index-past-the-end-csharp",
   "message": "RD-2: This index into `$XS` can equal its length, so now and then the pick fails or gives nothing. Fix: Pass the count itself to `Next`, which leaves out its bound.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)|_distribution|(?i:between|inclusive)).*(?i:len|size|count|\\bn\\b)|size\\)\\.random\\())(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$OWN_1(0, $XS.Count)]"},
          {"pattern": "$XS.ElementAt($OWN_1(0, $XS.Count))"},
          {"pattern": "$XS[$OWN_1(0, $XS.Length)]"},
          {"pattern": "$XS.ElementAt($OWN_1(0, $XS.Length))"}]},
        {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2($XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_2.$METHOD_2($XS.Count + 1))"},
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2($XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_2.$METHOD_2($XS.Length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Next)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2($XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_2.$METHOD_2($XS.Count + 1))"},
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2($XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_2.$METHOD_2($XS.Length + 1))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextInt64)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2($XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2($XS.Count + 1))"},
          {"pattern": "$XS[new $CALLEE_2($XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2($XS.Count + 1))"},
          {"pattern": "$XS[$CALLEE_2($XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2($XS.Length + 1))"},
          {"pattern": "$XS[new $CALLEE_2($XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2($XS.Length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2($XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2($XS.Count + 1))"},
          {"pattern": "$XS[new $CALLEE_2($XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2($XS.Count + 1))"},
          {"pattern": "$XS[$CALLEE_2($XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2($XS.Length + 1))"},
          {"pattern": "$XS[new $CALLEE_2($XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2($XS.Length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_3.$METHOD_3(0, $XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_3.$METHOD_3(0, $XS.Count + 1))"},
          {"pattern": "$XS[$RECEIVER_3.$METHOD_3(0, $XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_3.$METHOD_3(0, $XS.Length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:Next)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_3.$METHOD_3(0, $XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_3.$METHOD_3(0, $XS.Count + 1))"},
          {"pattern": "$XS[$RECEIVER_3.$METHOD_3(0, $XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_3.$METHOD_3(0, $XS.Length + 1))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:NextInt64)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_3(0, $XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_3(0, $XS.Count + 1))"},
          {"pattern": "$XS[new $CALLEE_3(0, $XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_3(0, $XS.Count + 1))"},
          {"pattern": "$XS[$CALLEE_3(0, $XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_3(0, $XS.Length + 1))"},
          {"pattern": "$XS[new $CALLEE_3(0, $XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_3(0, $XS.Length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_3(0, $XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_3(0, $XS.Count + 1))"},
          {"pattern": "$XS[new $CALLEE_3(0, $XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_3(0, $XS.Count + 1))"},
          {"pattern": "$XS[$CALLEE_3(0, $XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_3(0, $XS.Length + 1))"},
          {"pattern": "$XS[new $CALLEE_3(0, $XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_3(0, $XS.Length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_3(0, $XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_3(0, $XS.Count + 1))"},
          {"pattern": "$XS[new $CALLEE_3(0, $XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_3(0, $XS.Count + 1))"},
          {"pattern": "$XS[$CALLEE_3(0, $XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_3(0, $XS.Length + 1))"},
          {"pattern": "$XS[new $CALLEE_3(0, $XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_3(0, $XS.Length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_3(0, $XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_3(0, $XS.Count + 1))"},
          {"pattern": "$XS[new $CALLEE_3(0, $XS.Count + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_3(0, $XS.Count + 1))"},
          {"pattern": "$XS[$CALLEE_3(0, $XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_3(0, $XS.Length + 1))"},
          {"pattern": "$XS[new $CALLEE_3(0, $XS.Length + 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_3(0, $XS.Length + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:Range)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[(int) ($UNIT_2 * ($XS.Count + 1))]"},
          {"pattern": "$XS.ElementAt((int) ($UNIT_2 * ($XS.Count + 1)))"},
          {"pattern": "$XS[(int) ($UNIT_2 * ($XS.Length + 1))]"},
          {"pattern": "$XS.ElementAt((int) ($UNIT_2 * ($XS.Length + 1)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[Math.Round($UNIT_4 * ($XS.Count))]"},
          {"pattern": "$XS.ElementAt(Math.Round($UNIT_4 * ($XS.Count)))"},
          {"pattern": "$XS[(int) Math.Round($UNIT_4 * ($XS.Count))]"},
          {"pattern": "$XS.ElementAt((int) Math.Round($UNIT_4 * ($XS.Count)))"},
          {"pattern": "$XS[Math.Round($UNIT_4 * ($XS.Length))]"},
          {"pattern": "$XS.ElementAt(Math.Round($UNIT_4 * ($XS.Length)))"},
          {"pattern": "$XS[(int) Math.Round($UNIT_4 * ($XS.Length))]"},
          {"pattern": "$XS.ElementAt((int) Math.Round($UNIT_4 * ($XS.Length)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.index-past-the-end-ruby",
   "message": "RD-2: This index into `$XS` can equal its length, so now and then the pick fails or gives nothing. Fix: Use `$XS.sample`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:rand|random_number|sample)\\b)|_distribution|(?i:between|inclusive)).*(?i:len|size|count|\\bn\\b)|size\\)\\.random\\())(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[rand(0..$XS.size)]"},
          {"pattern": "$XS.at(rand(0..$XS.size))"},
          {"pattern": "$XS[rand(0..$XS.length)]"},
          {"pattern": "$XS.at(rand(0..$XS.length))"},
          {"pattern": "$XS[rand(0..$XS.count)]"},
          {"pattern": "$XS.at(rand(0..$XS.count))"},
          {"pattern": "$XS[rand(1..$XS.size)]"},
          {"pattern": "$XS.at(rand(1..$XS.size))"},
          {"pattern": "$XS[rand(1..$XS.length)]"},
          {"pattern": "$XS.at(rand(1..$XS.length))"},
          {"pattern": "$XS[rand(1..$XS.count)]"},
          {"pattern": "$XS.at(rand(1..$XS.count))"}]},
        {"pattern-not-regex": "rand\\([\\w -]+\\.\\.\\."}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$OWN_1(0, $XS.size)]"},
          {"pattern": "$XS.at($OWN_1(0, $XS.size))"},
          {"pattern": "$XS[$OWN_1(0, $XS.length)]"},
          {"pattern": "$XS.at($OWN_1(0, $XS.length))"},
          {"pattern": "$XS[$OWN_1(0, $XS.count)]"},
          {"pattern": "$XS.at($OWN_1(0, $XS.count))"}]},
        {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2($XS.size + 1)]"},
          {"pattern": "$XS.at($CALLEE_2($XS.size + 1))"},
          {"pattern": "$XS[$CALLEE_2($XS.length + 1)]"},
          {"pattern": "$XS.at($CALLEE_2($XS.length + 1))"},
          {"pattern": "$XS[$CALLEE_2($XS.count + 1)]"},
          {"pattern": "$XS.at($CALLEE_2($XS.count + 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random_number|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2($XS.size + 1)]"},
          {"pattern": "$XS.at($RECEIVER_2.$METHOD_2($XS.size + 1))"},
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2($XS.length + 1)]"},
          {"pattern": "$XS.at($RECEIVER_2.$METHOD_2($XS.length + 1))"},
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2($XS.count + 1)]"},
          {"pattern": "$XS.at($RECEIVER_2.$METHOD_2($XS.count + 1))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:rand)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[rand(0...$XS.size + 1)]"},
          {"pattern": "$XS.at(rand(0...$XS.size + 1))"},
          {"pattern": "$XS[rand(0...$XS.length + 1)]"},
          {"pattern": "$XS.at(rand(0...$XS.length + 1))"},
          {"pattern": "$XS[rand(0...$XS.count + 1)]"},
          {"pattern": "$XS.at(rand(0...$XS.count + 1))"}]},
        {"pattern-not-regex": "rand\\([\\w -]+\\.\\.[^.]"}]},
      {"pattern": "$XS[(rand * $XS.size).round]"},
      {"pattern": "$XS.at((rand * $XS.size).round)"},
      {"pattern": "$XS[(rand * $XS.length).round]"},
      {"pattern": "$XS.at((rand * $XS.length).round)"},
      {"pattern": "$XS[(rand * $XS.count).round]"},
      {"pattern": "$XS.at((rand * $XS.count).round)"}]}]},
  {"id": "algoscan.rd-2.draw-range.index-past-the-end-php",
   "message": "RD-2: This index into `$XS` can equal its length, so now and then the pick fails or gives nothing. Fix: Use `$XS[array_rand($XS)]`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)|_distribution|(?i:between|inclusive)).*(?i:len|size|count|\\bn\\b)|size\\)\\.random\\())(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_1(0, count($XS))]"}, {"pattern": "$XS[$CALLEE_1(0, $XS->count())]"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:rand|mt_rand|random_int|wp_rand)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_1->$METHOD_1(0, count($XS))]"},
          {"pattern": "$XS[$RECEIVER_1->$METHOD_1(0, $XS->count())]"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:Randomizer)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:getInt)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$OWN_2(0, count($XS))]"}, {"pattern": "$XS[$OWN_2(0, $XS->count())]"}]},
        {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_3(1, count($XS))]"}, {"pattern": "$XS[$CALLEE_3(1, $XS->count())]"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:rand|mt_rand|random_int|wp_rand)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_3->$METHOD_3(1, count($XS))]"},
          {"pattern": "$XS[$RECEIVER_3->$METHOD_3(1, $XS->count())]"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:Randomizer)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:getInt)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[round($UNIT_4 * (count($XS)))]"},
          {"pattern": "$XS[(int) round($UNIT_4 * (count($XS)))]"},
          {"pattern": "$XS[round($UNIT_4 * ($XS->count()))]"},
          {"pattern": "$XS[(int) round($UNIT_4 * ($XS->count()))]"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.index-past-the-end-rust",
   "message": "RD-2: This index into `$XS` can equal its length, so now and then the pick fails or gives nothing. Fix: Use `$XS.choose(&mut rng)`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:gen_range|random_range|random|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted)\\b)|_distribution|(?i:between|inclusive)).*(?i:len|size|count|\\bn\\b)|size\\)\\.random\\())(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-either": [
      {"pattern": "$XS[$_.gen_range(0..=$XS.len())]"},
      {"pattern": "$XS[$_.random_range(0..=$XS.len())]"},
      {"pattern": "$XS[$_.gen_range(1..=$XS.len())]"},
      {"pattern": "$XS[$_.random_range(1..=$XS.len())]"},
      {"pattern": "$XS[$_.gen_range(0..$XS.len() + 1)]"},
      {"pattern": "$XS[$_.random_range(0..$XS.len() + 1)]"},
      {"patterns": [
        {"pattern": "$XS[$OWN_1(0, $XS.len())]"},
        {"metavariable-regex": {"metavariable": "$OWN_1", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, $XS.len() + 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:gen_range|random_range)$"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.index-past-the-end-cpp",
   "message": "RD-2: This index into `$XS` can equal its length, so now and then the pick fails or gives nothing. Fix: End the range at `$XS.size() - 1`, as the distribution includes both ends.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?:\\b(?:rand|qrand|random|lrand48|mrand48|drand48|arc4random|arc4random_uniform|bounded)\\b)|_distribution|(?i:between|inclusive)).*(?i:len|size|count|\\bn\\b)|size\\)\\.random\\())(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$SPREAD_1($_)]"}, {"pattern": "$XS.at($SPREAD_1($_))"}]},
        {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_1(0, $XS.size());\n...\n"}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$OWN_2(0, $XS.size())]"}, {"pattern": "$XS.at($OWN_2(0, $XS.size()))"}]},
        {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$SPREAD_3($_)]"}, {"pattern": "$XS.at($SPREAD_3($_))"}]},
        {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_3(1, $XS.size());\n...\n"}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_4($XS.size() + 1)]"}, {"pattern": "$XS.at($CALLEE_4($XS.size() + 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_4.$METHOD_4($XS.size() + 1)]"},
          {"pattern": "$XS.at($RECEIVER_4.$METHOD_4($XS.size() + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_4", "regex": "(?:bounded)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_5.$METHOD_5(0, $XS.size() + 1)]"},
          {"pattern": "$XS.at($RECEIVER_5.$METHOD_5(0, $XS.size() + 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_5", "regex": "(?:bounded)$"}}]},
      {"pattern": "$XS[rand() % ($XS.size() + 1)]"},
      {"pattern": "$XS.at(rand() % ($XS.size() + 1))"},
      {"pattern": "$XS[std::rand() % ($XS.size() + 1)]"},
      {"pattern": "$XS.at(std::rand() % ($XS.size() + 1))"}]}]},
  {"id": "algoscan.rd-2.draw-range.last-never-drawn-javascript",
   "message": "RD-2: This draw already leaves out its upper bound, so the last element of `$XS` is never picked. Fix: Draw below the length of `$XS` itself, without taking 1 from it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-not-regex": ".*(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)).*"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:len|size|count)\\w*(?:\\(.*\\))? ?- ?1\\b|lastIndex))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:other|except(?!ion|:| [A-Z])|exclud|skip|differ|swap)|\\w \\+ 1\\]))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_1($XS.length - 1)]"},
          {"pattern": "$XS.charAt($CALLEE_1($XS.length - 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_1($XS.length - 1)]"},
          {"pattern": "$XS.charAt($CALLEE_1($XS.length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2(0, $XS.length - 1)]"},
          {"pattern": "$XS.charAt($CALLEE_2(0, $XS.length - 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2(0, $XS.length - 1)]"},
          {"pattern": "$XS.charAt($CALLEE_2(0, $XS.length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[Math.floor($UNIT_1 * ($XS.length - 1))]"},
          {"pattern": "$XS.charAt(Math.floor($UNIT_1 * ($XS.length - 1)))"},
          {"pattern": "$XS[~~($UNIT_1 * ($XS.length - 1))]"},
          {"pattern": "$XS.charAt(~~($UNIT_1 * ($XS.length - 1)))"},
          {"pattern": "$XS[($UNIT_1 * ($XS.length - 1)) | 0]"},
          {"pattern": "$XS.charAt(($UNIT_1 * ($XS.length - 1)) | 0)"},
          {"pattern": "$XS[Math.floor(($XS.length - 1) * $UNIT_1)]"},
          {"pattern": "$XS.charAt(Math.floor(($XS.length - 1) * $UNIT_1))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.last-never-drawn-python",
   "message": "RD-2: This draw already leaves out its upper bound, so the last element of `$XS` is never picked. Fix: Draw below the length of `$XS` itself, without taking 1 from it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": ".*(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)).*"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:len|size|count)\\w*(?:\\(.*\\))? ?- ?1\\b|lastIndex))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:other|except(?!ion|:| [A-Z])|exclud|skip|differ|swap)|\\w \\+ 1\\]))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_1.$METHOD_1(len($XS) - 1)]"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_1", "types": ["RandomState"]}}]},
      {"pattern": "$XS[random. ... .randrange(len($XS) - 1)]"},
      {"pattern": "$XS[numpy. ... .random. ... .randint(len($XS) - 1)]"},
      {"pattern": "$XS[torch. ... .randint(len($XS) - 1, $_)]"},
      {"pattern": "$XS[secrets. ... .randbelow(len($XS) - 1)]"},
      {"pattern": "$XS[random. ... .randrange(0, len($XS) - 1)]"},
      {"pattern": "$XS[numpy. ... .random. ... .randint(0, len($XS) - 1)]"},
      {"pattern": "$XS[torch. ... .randint(0, len($XS) - 1, $_)]"},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_1.$METHOD_1(len($XS) - 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randrange)$"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_1.$METHOD_1(len($XS) - 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:integers)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, len($XS) - 1)]"},
        {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randint)$"}},
        {"metavariable-type": {"metavariable": "$RECEIVER_2", "types": ["RandomState"]}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, len($XS) - 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randrange)$"}}]},
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, len($XS) - 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:integers)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[int($UNIT_1 * (len($XS) - 1))]"},
          {"pattern": "$XS[math.floor($UNIT_1 * (len($XS) - 1))]"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.last-never-drawn-go",
   "message": "RD-2: This draw already leaves out its upper bound, so the last element of `$XS` is never picked. Fix: Draw below the length of `$XS` itself, without taking 1 from it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": ".*(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)).*"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:len|size|count)\\w*(?:\\(.*\\))? ?- ?1\\b|lastIndex))(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:other|except(?!ion|:| [A-Z])|exclud|skip|differ|swap)|\\w \\+ 1\\]))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_1.$METHOD_1(len($XS) - 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n)$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_1(len($XS) - 1)]"}, {"pattern": "$XS[$CALLEE_1{len($XS) - 1}]"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:math/rand)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*N)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_1($_, len($XS) - 1)]"}, {"pattern": "$XS[$CALLEE_1{$_, len($XS) - 1}]"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:crypto/rand)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Int)(?:<.*>)?$"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.last-never-drawn-java",
   "message": "RD-2: This draw already leaves out its upper bound, so the last element of `$XS` is never picked. Fix: Draw below the length of `$XS` itself, without taking 1 from it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": ".*(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)).*"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:len|size|count)\\w*(?:\\(.*\\))? ?- ?1\\b|lastIndex))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:other|except(?!ion|:| [A-Z])|exclud|skip|differ|swap)|\\w \\+ 1\\]))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.size() - 1)]"},
          {"pattern": "$XS.get($RECEIVER_1.$METHOD_1($XS.size() - 1))"},
          {"pattern": "$XS.charAt($RECEIVER_1.$METHOD_1($XS.size() - 1))"},
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.length - 1)]"},
          {"pattern": "$XS.get($RECEIVER_1.$METHOD_1($XS.length - 1))"},
          {"pattern": "$XS.charAt($RECEIVER_1.$METHOD_1($XS.length - 1))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_1($XS.size() - 1)]"},
          {"pattern": "$XS.get($CALLEE_1($XS.size() - 1))"},
          {"pattern": "$XS.charAt($CALLEE_1($XS.size() - 1))"},
          {"pattern": "$XS[$CALLEE_1($XS.length - 1)]"},
          {"pattern": "$XS.get($CALLEE_1($XS.length - 1))"},
          {"pattern": "$XS.charAt($CALLEE_1($XS.length - 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_1($XS.size() - 1)]"},
          {"pattern": "$XS.get($CALLEE_1($XS.size() - 1))"},
          {"pattern": "$XS.charAt($CALLEE_1($XS.size() - 1))"},
          {"pattern": "$XS[$CALLEE_1($XS.length - 1)]"},
          {"pattern": "$XS.get($CALLEE_1($XS.length - 1))"},
          {"pattern": "$XS.charAt($CALLEE_1($XS.length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, $XS.size() - 1)]"},
          {"pattern": "$XS.get($RECEIVER_2.$METHOD_2(0, $XS.size() - 1))"},
          {"pattern": "$XS.charAt($RECEIVER_2.$METHOD_2(0, $XS.size() - 1))"},
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, $XS.length - 1)]"},
          {"pattern": "$XS.get($RECEIVER_2.$METHOD_2(0, $XS.length - 1))"},
          {"pattern": "$XS.charAt($RECEIVER_2.$METHOD_2(0, $XS.length - 1))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2(0, $XS.size() - 1)]"},
          {"pattern": "$XS.get($CALLEE_2(0, $XS.size() - 1))"},
          {"pattern": "$XS.charAt($CALLEE_2(0, $XS.size() - 1))"},
          {"pattern": "$XS[$CALLEE_2(0, $XS.length - 1)]"},
          {"pattern": "$XS.get($CALLEE_2(0, $XS.length - 1))"},
          {"pattern": "$XS.charAt($CALLEE_2(0, $XS.length - 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2(0, $XS.size() - 1)]"},
          {"pattern": "$XS.get($CALLEE_2(0, $XS.size() - 1))"},
          {"pattern": "$XS.charAt($CALLEE_2(0, $XS.size() - 1))"},
          {"pattern": "$XS[$CALLEE_2(0, $XS.length - 1)]"},
          {"pattern": "$XS.get($CALLEE_2(0, $XS.length - 1))"},
          {"pattern": "$XS.charAt($CALLEE_2(0, $XS.length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[(int) ($UNIT_1 * ($XS.size() - 1))]"},
          {"pattern": "$XS.get((int) ($UNIT_1 * ($XS.size() - 1)))"},
          {"pattern": "$XS.charAt((int) ($UNIT_1 * ($XS.size() - 1)))"},
          {"pattern": "$XS[(int) ($UNIT_1 * ($XS.length - 1))]"},
          {"pattern": "$XS.get((int) ($UNIT_1 * ($XS.length - 1)))"},
          {"pattern": "$XS.charAt((int) ($UNIT_1 * ($XS.length - 1)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.last-never-drawn-kotlin",
   "message": "RD-2: This draw already leaves out its upper bound, so the last element of `$XS` is never picked. Fix: Draw below the length of `$XS` itself, without taking 1 from it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": ".*(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)).*"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:len|size|count)\\w*(?:\\(.*\\))? ?- ?1\\b|lastIndex))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:other|except(?!ion|:| [A-Z])|exclud|skip|differ|swap)|\\w \\+ 1\\]))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.size - 1)]"},
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.lastIndex)]"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_1($XS.size - 1)]"}, {"pattern": "$XS[$CALLEE_1($XS.lastIndex)]"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_1($XS.size - 1)]"}, {"pattern": "$XS[$CALLEE_1($XS.lastIndex)]"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, $XS.size - 1)]"},
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, $XS.lastIndex)]"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_2(0, $XS.size - 1)]"}, {"pattern": "$XS[$CALLEE_2(0, $XS.lastIndex)]"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_2(0, $XS.size - 1)]"}, {"pattern": "$XS[$CALLEE_2(0, $XS.lastIndex)]"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
      {"pattern": "$XS[(0 until $XS.size - 1).random()]"},
      {"pattern": "$XS[(0 until $XS.lastIndex).random()]"},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[($UNIT_1 * ($XS.size - 1)).toInt()]"},
          {"pattern": "$XS[($UNIT_1 * ($XS.lastIndex)).toInt()]"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.last-never-drawn-csharp",
   "message": "RD-2: This draw already leaves out its upper bound, so the last element of `$XS` is never picked. Fix: Draw below the length of `$XS` itself, without taking 1 from it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": ".*(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)).*"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:len|size|count)\\w*(?:\\(.*\\))? ?- ?1\\b|lastIndex))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:other|except(?!ion|:| [A-Z])|exclud|skip|differ|swap)|\\w \\+ 1\\]))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_1.$METHOD_1($XS.Count - 1))"},
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_1.$METHOD_1($XS.Length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Next)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_1.$METHOD_1($XS.Count - 1))"},
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_1.$METHOD_1($XS.Length - 1))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:NextInt64)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_1($XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_1($XS.Count - 1))"},
          {"pattern": "$XS[new $CALLEE_1($XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_1($XS.Count - 1))"},
          {"pattern": "$XS[$CALLEE_1($XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_1($XS.Length - 1))"},
          {"pattern": "$XS[new $CALLEE_1($XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_1($XS.Length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_1($XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_1($XS.Count - 1))"},
          {"pattern": "$XS[new $CALLEE_1($XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_1($XS.Count - 1))"},
          {"pattern": "$XS[$CALLEE_1($XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_1($XS.Length - 1))"},
          {"pattern": "$XS[new $CALLEE_1($XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_1($XS.Length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, $XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_2.$METHOD_2(0, $XS.Count - 1))"},
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, $XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_2.$METHOD_2(0, $XS.Length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Next)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, $XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_2.$METHOD_2(0, $XS.Count - 1))"},
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, $XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt($RECEIVER_2.$METHOD_2(0, $XS.Length - 1))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextInt64)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2(0, $XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2(0, $XS.Count - 1))"},
          {"pattern": "$XS[new $CALLEE_2(0, $XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2(0, $XS.Count - 1))"},
          {"pattern": "$XS[$CALLEE_2(0, $XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2(0, $XS.Length - 1))"},
          {"pattern": "$XS[new $CALLEE_2(0, $XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2(0, $XS.Length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2(0, $XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2(0, $XS.Count - 1))"},
          {"pattern": "$XS[new $CALLEE_2(0, $XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2(0, $XS.Count - 1))"},
          {"pattern": "$XS[$CALLEE_2(0, $XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2(0, $XS.Length - 1))"},
          {"pattern": "$XS[new $CALLEE_2(0, $XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2(0, $XS.Length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2(0, $XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2(0, $XS.Count - 1))"},
          {"pattern": "$XS[new $CALLEE_2(0, $XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2(0, $XS.Count - 1))"},
          {"pattern": "$XS[$CALLEE_2(0, $XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2(0, $XS.Length - 1))"},
          {"pattern": "$XS[new $CALLEE_2(0, $XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2(0, $XS.Length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_2(0, $XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2(0, $XS.Count - 1))"},
          {"pattern": "$XS[new $CALLEE_2(0, $XS.Count - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2(0, $XS.Count - 1))"},
          {"pattern": "$XS[$CALLEE_2(0, $XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt($CALLEE_2(0, $XS.Length - 1))"},
          {"pattern": "$XS[new $CALLEE_2(0, $XS.Length - 1)]"},
          {"pattern": "$XS.ElementAt(new $CALLEE_2(0, $XS.Length - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Range)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[(int) ($UNIT_1 * ($XS.Count - 1))]"},
          {"pattern": "$XS.ElementAt((int) ($UNIT_1 * ($XS.Count - 1)))"},
          {"pattern": "$XS[(int) ($UNIT_1 * ($XS.Length - 1))]"},
          {"pattern": "$XS.ElementAt((int) ($UNIT_1 * ($XS.Length - 1)))"}]},
        {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.last-never-drawn-ruby",
   "message": "RD-2: This draw already leaves out its upper bound, so the last element of `$XS` is never picked. Fix: Draw below the length of `$XS` itself, without taking 1 from it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": ".*(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)).*"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:len|size|count)\\w*(?:\\(.*\\))? ?- ?1\\b|lastIndex))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:other|except(?!ion|:| [A-Z])|exclud|skip|differ|swap)|\\w \\+ 1\\]))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$CALLEE_1($XS.size - 1)]"},
          {"pattern": "$XS.at($CALLEE_1($XS.size - 1))"},
          {"pattern": "$XS[$CALLEE_1($XS.length - 1)]"},
          {"pattern": "$XS.at($CALLEE_1($XS.length - 1))"},
          {"pattern": "$XS[$CALLEE_1($XS.count - 1)]"},
          {"pattern": "$XS.at($CALLEE_1($XS.count - 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:rand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random_number|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.size - 1)]"},
          {"pattern": "$XS.at($RECEIVER_1.$METHOD_1($XS.size - 1))"},
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.length - 1)]"},
          {"pattern": "$XS.at($RECEIVER_1.$METHOD_1($XS.length - 1))"},
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.count - 1)]"},
          {"pattern": "$XS.at($RECEIVER_1.$METHOD_1($XS.count - 1))"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:rand)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[rand(0...$XS.size - 1)]"},
          {"pattern": "$XS.at(rand(0...$XS.size - 1))"},
          {"pattern": "$XS[rand(0...$XS.length - 1)]"},
          {"pattern": "$XS.at(rand(0...$XS.length - 1))"},
          {"pattern": "$XS[rand(0...$XS.count - 1)]"},
          {"pattern": "$XS.at(rand(0...$XS.count - 1))"}]},
        {"pattern-not-regex": "rand\\([\\w -]+\\.\\.[^.]"}]}]}]},
  {"id": "algoscan.rd-2.draw-range.last-never-drawn-rust",
   "message": "RD-2: This draw already leaves out its upper bound, so the last element of `$XS` is never picked. Fix: Draw below the length of `$XS` itself, without taking 1 from it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$XS[$RECEIVER_1.$METHOD_1(0, $XS.len() - 1)]"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:gen_range|random_range)$"}}]},
      {"pattern": "$XS[$_.gen_range(0..$XS.len() - 1)]"},
      {"pattern": "$XS[$_.random_range(0..$XS.len() - 1)]"}]},
    {"pattern-not-regex": ".*(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)).*"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:len|size|count)\\w*(?:\\(.*\\))? ?- ?1\\b|lastIndex))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:other|except(?!ion|:| [A-Z])|exclud|skip|differ|swap)|\\w \\+ 1\\]))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}]},
  {"id": "algoscan.rd-2.draw-range.last-never-drawn-cpp",
   "message": "RD-2: This draw already leaves out its upper bound, so the last element of `$XS` is never picked. Fix: Draw below the length of `$XS` itself, without taking 1 from it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-not-regex": ".*(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)).*"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:len|size|count)\\w*(?:\\(.*\\))? ?- ?1\\b|lastIndex))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:other|except(?!ion|:| [A-Z])|exclud|skip|differ|swap)|\\w \\+ 1\\]))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$XS[$CALLEE_1($XS.size() - 1)]"}, {"pattern": "$XS.at($CALLEE_1($XS.size() - 1))"}]},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_1.$METHOD_1($XS.size() - 1)]"},
          {"pattern": "$XS.at($RECEIVER_1.$METHOD_1($XS.size() - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:bounded)$"}}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "$XS[$RECEIVER_2.$METHOD_2(0, $XS.size() - 1)]"},
          {"pattern": "$XS.at($RECEIVER_2.$METHOD_2(0, $XS.size() - 1))"}]},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:bounded)$"}}]},
      {"pattern": "$XS[rand() % ($XS.size() - 1)]"},
      {"pattern": "$XS.at(rand() % ($XS.size() - 1))"},
      {"pattern": "$XS[std::rand() % ($XS.size() - 1)]"},
      {"pattern": "$XS.at(std::rand() % ($XS.size() - 1))"}]}]},
  {"id": "algoscan.rd-2.draw-range.rounded-draw-javascript",
   "message": "RD-2: Rounding a draw that is scaled by `$SPAN` gives the lowest and the highest value half the chance of the others. Fix: Scale by the number of values, and round down.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
      {"pattern-either": [
        {"patterns": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$XS[Math.round($UNIT_1 * ($SPAN))]"},
              {"pattern": "$XS.charAt(Math.round($UNIT_1 * ($SPAN)))"}]},
            {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*(?:- ?1|(?i:last|max)\\w*)\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "Math.round($UNIT_2 * ($SPAN))"},
            {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
          {"pattern-regex": "\\b(?P<INDEX>\\w+) :?= .*(?=\\n.*\\w(?:\\[|\\.get\\()\\$?(?P=INDEX)[\\])])"},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*- ?1\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "Math.round($UNIT_3 * ($SPAN))"},
            {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "\\(?\\$?(?:max|high|hi|upper|to)\\w* ?- ?\\$?(?:min|low|lo|from)\\w*\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "Math.round($UNIT_4 * ($SPAN))"},
            {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
          {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:winner|prize|raffle|lotter|lotto|ballot|giveaway|\\bdice|\\bdie\\b|lucky|sweepstake)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "(?!.*(?i:len|size|count)\\w*(?:\\(.*\\))?\\)?$)(?!10+$)"}}]}]}]},
    {"focus-metavariable": "$SPAN"}]},
  {"id": "algoscan.rd-2.draw-range.rounded-draw-python",
   "message": "RD-2: Rounding a draw that is scaled by `$SPAN` gives the lowest and the highest value half the chance of the others. Fix: Scale by the number of values, and round down.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
      {"pattern-either": [
        {"patterns": [
          {"pattern-either": [
            {"patterns": [
              {"pattern": "$XS[round($UNIT_1 * ($SPAN))]"},
              {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
            {"pattern": "$XS[round(random.uniform(0, $SPAN))]"}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*(?:- ?1|(?i:last|max)\\w*)\\)?$"}}]},
        {"patterns": [
          {"pattern-either": [
            {"patterns": [
              {"pattern": "round($UNIT_2 * ($SPAN))"},
              {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
            {"pattern": "round(random.uniform(0, $SPAN))"}]},
          {"pattern-regex": "\\b(?P<INDEX>\\w+) :?= .*(?=\\n.*\\w(?:\\[|\\.get\\()\\$?(?P=INDEX)[\\])])"},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*- ?1\\)?$"}}]},
        {"patterns": [
          {"pattern-either": [
            {"patterns": [
              {"pattern": "round($UNIT_3 * ($SPAN))"},
              {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
            {"pattern": "round(random.uniform(0, $SPAN))"}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "\\(?\\$?(?:max|high|hi|upper|to)\\w* ?- ?\\$?(?:min|low|lo|from)\\w*\\)?$"}}]},
        {"patterns": [
          {"pattern-either": [
            {"patterns": [
              {"pattern": "round($UNIT_4 * ($SPAN))"},
              {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
            {"pattern": "round(random.uniform(0, $SPAN))"}]},
          {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:winner|prize|raffle|lotter|lotto|ballot|giveaway|\\bdice|\\bdie\\b|lucky|sweepstake)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "(?!.*(?i:len|size|count)\\w*(?:\\(.*\\))?\\)?$)(?!10+$)"}}]}]}]},
    {"focus-metavariable": "$SPAN"}]},
  {"id": "algoscan.rd-2.draw-range.rounded-draw-go",
   "message": "RD-2: Rounding a draw that is scaled by `$SPAN` gives the lowest and the highest value half the chance of the others. Fix: Scale by the number of values, and round down.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b))(?:.*+\\n(?!(?:func )))*+.*)"}},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:func )))*+.*)"},
      {"pattern-either": [
        {"patterns": [
          {"patterns": [
            {"pattern": "$XS[int(math.Round($UNIT_1 * ($SPAN)))]"},
            {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*(?:- ?1|(?i:last|max)\\w*)\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "int(math.Round($UNIT_2 * ($SPAN)))"},
            {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)\\(\\)$)"}}]},
          {"pattern-regex": "\\b(?P<INDEX>\\w+) :?= .*(?=\\n.*\\w(?:\\[|\\.get\\()\\$?(?P=INDEX)[\\])])"},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*- ?1\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "int(math.Round($UNIT_3 * ($SPAN)))"},
            {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "\\(?\\$?(?:max|high|hi|upper|to)\\w* ?- ?\\$?(?:min|low|lo|from)\\w*\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "int(math.Round($UNIT_4 * ($SPAN)))"},
            {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)\\(\\)$)"}}]},
          {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:winner|prize|raffle|lotter|lotto|ballot|giveaway|\\bdice|\\bdie\\b|lucky|sweepstake)))(?:.*+\\n(?!(?:func )))*+.*)"}},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "(?!.*(?i:len|size|count)\\w*(?:\\(.*\\))?\\)?$)(?!10+$)"}}]}]}]},
    {"focus-metavariable": "$SPAN"}]},
  {"id": "algoscan.rd-2.draw-range.rounded-draw-java",
   "message": "RD-2: Rounding a draw that is scaled by `$SPAN` gives the lowest and the highest value half the chance of the others. Fix: Scale by the number of values, and round down.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
      {"pattern-either": [
        {"patterns": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$XS[(int) Math.round($UNIT_1 * ($SPAN))]"},
              {"pattern": "$XS.get((int) Math.round($UNIT_1 * ($SPAN)))"},
              {"pattern": "$XS.charAt((int) Math.round($UNIT_1 * ($SPAN)))"}]},
            {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*(?:- ?1|(?i:last|max)\\w*)\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "(int) Math.round($UNIT_2 * ($SPAN))"},
            {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
          {"pattern-regex": "\\b(?P<INDEX>\\w+) :?= .*(?=\\n.*\\w(?:\\[|\\.get\\()\\$?(?P=INDEX)[\\])])"},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*- ?1\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "(int) Math.round($UNIT_3 * ($SPAN))"},
            {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "\\(?\\$?(?:max|high|hi|upper|to)\\w* ?- ?\\$?(?:min|low|lo|from)\\w*\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "(int) Math.round($UNIT_4 * ($SPAN))"},
            {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
          {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:winner|prize|raffle|lotter|lotto|ballot|giveaway|\\bdice|\\bdie\\b|lucky|sweepstake)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "(?!.*(?i:len|size|count)\\w*(?:\\(.*\\))?\\)?$)(?!10+$)"}}]}]}]},
    {"focus-metavariable": "$SPAN"}]},
  {"id": "algoscan.rd-2.draw-range.rounded-draw-kotlin",
   "message": "RD-2: Rounding a draw that is scaled by `$SPAN` gives the lowest and the highest value half the chance of the others. Fix: Scale by the number of values, and round down.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
      {"pattern-either": [
        {"patterns": [
          {"patterns": [
            {"pattern": "$XS[($UNIT_1 * ($SPAN)).roundToInt()]"},
            {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*(?:- ?1|(?i:last|max)\\w*)\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "($UNIT_2 * ($SPAN)).roundToInt()"},
            {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
          {"pattern-regex": "\\b(?P<INDEX>\\w+) :?= .*(?=\\n.*\\w(?:\\[|\\.get\\()\\$?(?P=INDEX)[\\])])"},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*- ?1\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "($UNIT_3 * ($SPAN)).roundToInt()"},
            {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "\\(?\\$?(?:max|high|hi|upper|to)\\w* ?- ?\\$?(?:min|low|lo|from)\\w*\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern": "($UNIT_4 * ($SPAN)).roundToInt()"},
            {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
          {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:winner|prize|raffle|lotter|lotto|ballot|giveaway|\\bdice|\\bdie\\b|lucky|sweepstake)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "(?!.*(?i:len|size|count)\\w*(?:\\(.*\\))?\\)?$)(?!10+$)"}}]}]}]},
    {"focus-metavariable": "$SPAN"}]},
  {"id": "algoscan.rd-2.draw-range.rounded-draw-csharp",
   "message": "RD-2: Rounding a draw that is scaled by `$SPAN` gives the lowest and the highest value half the chance of the others. Fix: Scale by the number of values, and round down.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
      {"pattern-either": [
        {"patterns": [
          {"patterns": [
            {"pattern-either": [
              {"pattern": "$XS[Math.Round($UNIT_1 * ($SPAN))]"},
              {"pattern": "$XS.ElementAt(Math.Round($UNIT_1 * ($SPAN)))"},
              {"pattern": "$XS[(int) Math.Round($UNIT_1 * ($SPAN))]"},
              {"pattern": "$XS.ElementAt((int) Math.Round($UNIT_1 * ($SPAN)))"}]},
            {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*(?:- ?1|(?i:last|max)\\w*)\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern-either": [{"pattern": "Math.Round($UNIT_2 * ($SPAN))"}, {"pattern": "(int) Math.Round($UNIT_2 * ($SPAN))"}]},
            {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
          {"pattern-regex": "\\b(?P<INDEX>\\w+) :?= .*(?=\\n.*\\w(?:\\[|\\.get\\()\\$?(?P=INDEX)[\\])])"},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*- ?1\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern-either": [{"pattern": "Math.Round($UNIT_3 * ($SPAN))"}, {"pattern": "(int) Math.Round($UNIT_3 * ($SPAN))"}]},
            {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "\\(?\\$?(?:max|high|hi|upper|to)\\w* ?- ?\\$?(?:min|low|lo|from)\\w*\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern-either": [{"pattern": "Math.Round($UNIT_4 * ($SPAN))"}, {"pattern": "(int) Math.Round($UNIT_4 * ($SPAN))"}]},
            {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
          {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:winner|prize|raffle|lotter|lotto|ballot|giveaway|\\bdice|\\bdie\\b|lucky|sweepstake)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "(?!.*(?i:len|size|count)\\w*(?:\\(.*\\))?\\)?$)(?!10+$)"}}]}]}]},
    {"focus-metavariable": "$SPAN"}]},
  {"id": "algoscan.rd-2.draw-range.rounded-draw-ruby",
   "message": "RD-2: Rounding a draw that is scaled by `$SPAN` gives the lowest and the highest value half the chance of the others. Fix: Scale by the number of values, and round down.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:rand|random_number|sample)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
      {"pattern-either": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$XS[(rand * $SPAN).round]"}, {"pattern": "$XS.at((rand * $SPAN).round)"}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*(?:- ?1|(?i:last|max)\\w*)\\)?$"}}]},
        {"patterns": [
          {"pattern": "(rand * $SPAN).round"},
          {"pattern-regex": "\\b(?P<INDEX>\\w+) :?= .*(?=\\n.*\\w(?:\\[|\\.get\\()\\$?(?P=INDEX)[\\])])"},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*- ?1\\)?$"}}]},
        {"patterns": [
          {"pattern": "(rand * $SPAN).round"},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "\\(?\\$?(?:max|high|hi|upper|to)\\w* ?- ?\\$?(?:min|low|lo|from)\\w*\\)?$"}}]},
        {"patterns": [
          {"pattern": "(rand * $SPAN).round"},
          {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:winner|prize|raffle|lotter|lotto|ballot|giveaway|\\bdice|\\bdie\\b|lucky|sweepstake)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "(?!.*(?i:len|size|count)\\w*(?:\\(.*\\))?\\)?$)(?!10+$)"}}]}]}]},
    {"focus-metavariable": "$SPAN"}]},
  {"id": "algoscan.rd-2.draw-range.rounded-draw-php",
   "message": "RD-2: Rounding a draw that is scaled by `$SPAN` gives the lowest and the highest value half the chance of the others. Fix: Scale by the number of values, and round down.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
      {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
      {"pattern-either": [
        {"patterns": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$XS[round($UNIT_1 * ($SPAN))]"}, {"pattern": "$XS[(int) round($UNIT_1 * ($SPAN))]"}]},
            {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*(?:- ?1|(?i:last|max)\\w*)\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern-either": [{"pattern": "round($UNIT_2 * ($SPAN))"}, {"pattern": "(int) round($UNIT_2 * ($SPAN))"}]},
            {"metavariable-regex": {"metavariable": "$UNIT_2", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)\\(\\)$)"}}]},
          {"pattern-regex": "\\b(?P<INDEX>\\w+) :?= .*(?=\\n.*\\w(?:\\[|\\.get\\()\\$?(?P=INDEX)[\\])])"},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": ".*- ?1\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern-either": [{"pattern": "round($UNIT_3 * ($SPAN))"}, {"pattern": "(int) round($UNIT_3 * ($SPAN))"}]},
            {"metavariable-regex": {"metavariable": "$UNIT_3", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)\\(\\)$)"}}]},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "\\(?\\$?(?:max|high|hi|upper|to)\\w* ?- ?\\$?(?:min|low|lo|from)\\w*\\)?$"}}]},
        {"patterns": [
          {"patterns": [
            {"pattern-either": [{"pattern": "round($UNIT_4 * ($SPAN))"}, {"pattern": "(int) round($UNIT_4 * ($SPAN))"}]},
            {"metavariable-regex": {"metavariable": "$UNIT_4", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)\\(\\)$)"}}]},
          {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:winner|prize|raffle|lotter|lotto|ballot|giveaway|\\bdice|\\bdie\\b|lucky|sweepstake)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
          {"metavariable-regex": {"metavariable": "$SPAN", "regex": "(?!.*(?i:len|size|count)\\w*(?:\\(.*\\))?\\)?$)(?!10+$)"}}]}]}]},
    {"focus-metavariable": "$SPAN"}]},
  {"id": "algoscan.rd-2.draw-range.constant-draw-javascript",
   "message": "RD-2: `$DRAW` always comes to 0 here, because it is cut to a whole number before it is scaled, or leaves out the only other value. Fix: Scale the draw before it is cut, and give an exclusive bound that is one past the last value.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "Math.floor($DRAW) * $_"},
          {"pattern": "~~($DRAW) * $_"},
          {"pattern": "($DRAW) | 0 * $_"}]},
        {"pattern-regex": ".*(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)(?:\\)|\\.toInt\\(\\)) ?\\*.*"},
        {"metavariable-regex": {"metavariable": "$DRAW", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
      {"patterns": [
        {"pattern-regex": "(?P<DRAW>[\\w.:]*(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(0(?:, ?|\\.\\.\\.?)1\\))"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_1(0, 1)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1(0, 1)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:randomInt)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.rd-2.draw-range.constant-draw-python",
   "message": "RD-2: `$DRAW` always comes to 0 here, because it is cut to a whole number before it is scaled, or leaves out the only other value. Fix: Scale the draw before it is cut, and give an exclusive bound that is one past the last value.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "pattern-either": [
    {"patterns": [
      {"pattern-either": [{"pattern": "int($DRAW) * $_"}, {"pattern": "math.floor($DRAW) * $_"}]},
      {"pattern-regex": ".*(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)(?:\\)|\\.toInt\\(\\)) ?\\*.*"},
      {"metavariable-regex": {"metavariable": "$DRAW", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
    {"patterns": [
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(0, 1)"},
          {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
          {"metavariable-type": {"metavariable": "$RECEIVER_1", "types": ["RandomState"]}}]},
        {"pattern": "random. ... .randrange(0, 1)"},
        {"pattern": "numpy. ... .random. ... .randint(0, 1)"},
        {"pattern": "torch. ... .randint(0, 1, $_)"},
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(0, 1)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randrange)$"}}]},
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(0, 1)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:integers)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]}]},
      {"pattern-regex": "(?P<DRAW>[\\w.:]*(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(0(?:, ?|\\.\\.\\.?)1\\))"}]}]},
  {"id": "algoscan.rd-2.draw-range.constant-draw-go",
   "message": "RD-2: `$DRAW` always comes to 0 here, because it is cut to a whole number before it is scaled, or leaves out the only other value. Fix: Scale the draw before it is cut, and give an exclusive bound that is one past the last value.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern": "int($DRAW) * $_"},
    {"pattern-regex": ".*(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)\\(\\)(?:\\)|\\.toInt\\(\\)) ?\\*.*"},
    {"metavariable-regex": {"metavariable": "$DRAW", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)\\(\\)$)"}}]},
  {"id": "algoscan.rd-2.draw-range.constant-draw-java",
   "message": "RD-2: `$DRAW` always comes to 0 here, because it is cut to a whole number before it is scaled, or leaves out the only other value. Fix: Scale the draw before it is cut, and give an exclusive bound that is one past the last value.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "pattern-either": [
    {"patterns": [
      {"pattern": "(int) $DRAW * $_"},
      {"pattern-regex": ".*\\(int\\) ?[\\w.]+\\(\\) ?\\*.*"},
      {"metavariable-regex": {"metavariable": "$DRAW", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
    {"patterns": [
      {"pattern-regex": "(?P<DRAW>[\\w.:]*(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(0(?:, ?|\\.\\.\\.?)1\\))"},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(0, 1)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(0, 1)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(0, 1)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]}]}]}]},
  {"id": "algoscan.rd-2.draw-range.constant-draw-kotlin",
   "message": "RD-2: `$DRAW` always comes to 0 here, because it is cut to a whole number before it is scaled, or leaves out the only other value. Fix: Scale the draw before it is cut, and give an exclusive bound that is one past the last value.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "pattern-either": [
    {"patterns": [
      {"pattern": "($DRAW).toInt() * $_"},
      {"pattern-regex": ".*(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)(?:\\)|\\.toInt\\(\\)) ?\\*.*"},
      {"metavariable-regex": {"metavariable": "$DRAW", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
    {"patterns": [
      {"pattern-regex": "(?P<DRAW>[\\w.:]*(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(0(?:, ?|\\.\\.\\.?)1\\))"},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(0, 1)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(0, 1)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(0, 1)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
        {"pattern": "(0 until 1).random()"}]}]}]},
  {"id": "algoscan.rd-2.draw-range.constant-draw-csharp",
   "message": "RD-2: `$DRAW` always comes to 0 here, because it is cut to a whole number before it is scaled, or leaves out the only other value. Fix: Scale the draw before it is cut, and give an exclusive bound that is one past the last value.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "pattern-either": [
    {"patterns": [
      {"pattern": "(int) $DRAW * $_"},
      {"pattern-regex": ".*\\(int\\) ?[\\w.]+\\(\\) ?\\*.*"},
      {"metavariable-regex": {"metavariable": "$DRAW", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
    {"patterns": [
      {"pattern-regex": "(?P<DRAW>[\\w.:]*(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(0(?:, ?|\\.\\.\\.?)1\\))"},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(0, 1)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Next)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(0, 1)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:NextInt64)$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1(0, 1)"}, {"pattern": "new $CALLEE_1(0, 1)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1(0, 1)"}, {"pattern": "new $CALLEE_1(0, 1)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1(0, 1)"}, {"pattern": "new $CALLEE_1(0, 1)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1(0, 1)"}, {"pattern": "new $CALLEE_1(0, 1)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Range)(?:<.*>)?$"}}]}]}]}]},
  {"id": "algoscan.rd-2.draw-range.constant-draw-ruby",
   "message": "RD-2: `$DRAW` always comes to 0 here, because it is cut to a whole number before it is scaled, or leaves out the only other value. Fix: Scale the draw before it is cut, and give an exclusive bound that is one past the last value.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"patterns": [{"pattern": "rand(0...1)"}, {"pattern-not-regex": "rand\\([\\w -]+\\.\\.[^.]"}]},
    {"pattern-regex": "(?P<DRAW>[\\w.:]*(?:\\b(?:rand|random_number|sample)\\b)\\(0(?:, ?|\\.\\.\\.?)1\\))"}]},
  {"id": "algoscan.rd-2.draw-range.constant-draw-rust",
   "message": "RD-2: `$DRAW` always comes to 0 here, because it is cut to a whole number before it is scaled, or leaves out the only other value. Fix: Scale the draw before it is cut, and give an exclusive bound that is one past the last value.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1(0, 1)"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:gen_range|random_range)$"}}]},
      {"pattern": "$_.gen_range(0..1)"},
      {"pattern": "$_.random_range(0..1)"}]},
    {"pattern-regex": "(?P<DRAW>[\\w.:]*(?:\\b(?:gen_range|random_range|random|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted)\\b)\\(0(?:, ?|\\.\\.\\.?)1\\))"}]},
  {"id": "algoscan.rd-2.draw-range.constant-draw-cpp",
   "message": "RD-2: `$DRAW` always comes to 0 here, because it is cut to a whole number before it is scaled, or leaves out the only other value. Fix: Scale the draw before it is cut, and give an exclusive bound that is one past the last value.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-regex": "(?P<DRAW>[\\w.:]*(?:\\b(?:rand|qrand|random|lrand48|mrand48|drand48|arc4random|arc4random_uniform|bounded)\\b)\\(0(?:, ?|\\.\\.\\.?)1\\))"},
    {"patterns": [
      {"pattern": "$RECEIVER_1.$METHOD_1(0, 1)"},
      {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
      {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:bounded)$"}}]}]},
  {"id": "algoscan.rd-2.draw-range.top-value-never-drawn-javascript",
   "message": "RD-2: The draw leaves out its upper bound, so `$TOP` itself never comes up. Fix: Pass `$TOP + 1` as the bound.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\bdie\\b|dice|roll)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$TOP", "regex": "6$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_1(1, $TOP)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1(1, $TOP)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:randomInt)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"metavariable-regex": {"metavariable": "$TOP", "regex": "[\\w.]*(?:(?i:faces|sides|highest)\\w*|\\blast[A-Z_]\\w+)$"}},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_2($_, $TOP)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2($_, $TOP)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:randomInt)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.rd-2.draw-range.top-value-never-drawn-python",
   "message": "RD-2: The draw leaves out its upper bound, so `$TOP` itself never comes up. Fix: Pass `$TOP + 1` as the bound.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "pattern-either": [
    {"patterns": [
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(1, $TOP)"},
          {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
          {"metavariable-type": {"metavariable": "$RECEIVER_1", "types": ["RandomState"]}}]},
        {"pattern": "random. ... .randrange(1, $TOP)"},
        {"pattern": "numpy. ... .random. ... .randint(1, $TOP)"},
        {"pattern": "torch. ... .randint(1, $TOP, $_)"},
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(1, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randrange)$"}}]},
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(1, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:integers)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]}]},
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\bdie\\b|dice|roll)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "6$"}}]},
    {"patterns": [
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_2.$METHOD_2($_, $TOP)"},
          {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randint)$"}},
          {"metavariable-type": {"metavariable": "$RECEIVER_2", "types": ["RandomState"]}}]},
        {"pattern": "random. ... .randrange($_, $TOP)"},
        {"pattern": "numpy. ... .random. ... .randint($_, $TOP)"},
        {"pattern": "torch. ... .randint($_, $TOP, $_)"},
        {"patterns": [
          {"pattern": "$RECEIVER_2.$METHOD_2($_, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randrange)$"}}]},
        {"patterns": [
          {"pattern": "$RECEIVER_2.$METHOD_2($_, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:integers)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]}]},
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "[\\w.]*(?:(?i:faces|sides|highest)\\w*|\\blast[A-Z_]\\w+)$"}}]}]},
  {"id": "algoscan.rd-2.draw-range.top-value-never-drawn-java",
   "message": "RD-2: The draw leaves out its upper bound, so `$TOP` itself never comes up. Fix: Pass `$TOP + 1` as the bound.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "pattern-either": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\bdie\\b|dice|roll)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "6$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(1, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(1, $TOP)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(1, $TOP)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]}]}]},
    {"patterns": [
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "[\\w.]*(?:(?i:faces|sides|highest)\\w*|\\blast[A-Z_]\\w+)$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_2.$METHOD_2($_, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_2($_, $TOP)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_2($_, $TOP)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]}]}]}]},
  {"id": "algoscan.rd-2.draw-range.top-value-never-drawn-kotlin",
   "message": "RD-2: The draw leaves out its upper bound, so `$TOP` itself never comes up. Fix: Pass `$TOP + 1` as the bound.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "pattern-either": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\bdie\\b|dice|roll)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "6$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(1, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(1, $TOP)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_1(1, $TOP)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
        {"pattern": "(1 until $TOP).random()"}]}]},
    {"patterns": [
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "[\\w.]*(?:(?i:faces|sides|highest)\\w*|\\blast[A-Z_]\\w+)$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_2.$METHOD_2($_, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_2($_, $TOP)"},
          {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern": "$CALLEE_2($_, $TOP)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
        {"pattern": "($_ until $TOP).random()"}]}]}]},
  {"id": "algoscan.rd-2.draw-range.top-value-never-drawn-csharp",
   "message": "RD-2: The draw leaves out its upper bound, so `$TOP` itself never comes up. Fix: Pass `$TOP + 1` as the bound.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "pattern-either": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\bdie\\b|dice|roll)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "6$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(1, $TOP)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Next)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(1, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:NextInt64)$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1(1, $TOP)"}, {"pattern": "new $CALLEE_1(1, $TOP)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1(1, $TOP)"}, {"pattern": "new $CALLEE_1(1, $TOP)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1(1, $TOP)"}, {"pattern": "new $CALLEE_1(1, $TOP)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1(1, $TOP)"}, {"pattern": "new $CALLEE_1(1, $TOP)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Range)(?:<.*>)?$"}}]}]}]},
    {"patterns": [
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "[\\w.]*(?:(?i:faces|sides|highest)\\w*|\\blast[A-Z_]\\w+)$"}},
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_2.$METHOD_2($_, $TOP)"},
          {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Next)$"}},
          {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
        {"patterns": [
          {"pattern": "$RECEIVER_2.$METHOD_2($_, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextInt64)$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_2($_, $TOP)"}, {"pattern": "new $CALLEE_2($_, $TOP)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_2($_, $TOP)"}, {"pattern": "new $CALLEE_2($_, $TOP)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_2($_, $TOP)"}, {"pattern": "new $CALLEE_2($_, $TOP)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_2($_, $TOP)"}, {"pattern": "new $CALLEE_2($_, $TOP)"}]},
          {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
          {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
          {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Range)(?:<.*>)?$"}}]}]}]}]},
  {"id": "algoscan.rd-2.draw-range.top-value-never-drawn-ruby",
   "message": "RD-2: The draw leaves out its upper bound, so `$TOP` itself never comes up. Fix: Pass `$TOP + 1` as the bound.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "pattern-either": [
    {"patterns": [
      {"patterns": [{"pattern": "rand(1...$TOP)"}, {"pattern-not-regex": "rand\\([\\w -]+\\.\\.[^.]"}]},
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\bdie\\b|dice|roll)))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "6$"}}]},
    {"patterns": [
      {"patterns": [{"pattern": "rand($_...$TOP)"}, {"pattern-not-regex": "rand\\([\\w -]+\\.\\.[^.]"}]},
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "[\\w.]*(?:(?i:faces|sides|highest)\\w*|\\blast[A-Z_]\\w+)$"}}]}]},
  {"id": "algoscan.rd-2.draw-range.top-value-never-drawn-rust",
   "message": "RD-2: The draw leaves out its upper bound, so `$TOP` itself never comes up. Fix: Pass `$TOP + 1` as the bound.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "pattern-either": [
    {"patterns": [
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1(1, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:gen_range|random_range)$"}}]},
        {"pattern": "$_.gen_range(1..$TOP)"},
        {"pattern": "$_.random_range(1..$TOP)"}]},
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\bdie\\b|dice|roll)))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "6$"}}]},
    {"patterns": [
      {"pattern-either": [
        {"patterns": [
          {"pattern": "$RECEIVER_2.$METHOD_2($_, $TOP)"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:gen_range|random_range)$"}}]},
        {"pattern": "$_.gen_range($_..$TOP)"},
        {"pattern": "$_.random_range($_..$TOP)"}]},
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "[\\w.]*(?:(?i:faces|sides|highest)\\w*|\\blast[A-Z_]\\w+)$"}}]}]},
  {"id": "algoscan.rd-2.draw-range.top-value-never-drawn-cpp",
   "message": "RD-2: The draw leaves out its upper bound, so `$TOP` itself never comes up. Fix: Pass `$TOP + 1` as the bound.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "pattern-either": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\bdie\\b|dice|roll)))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "6$"}},
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1(1, $TOP)"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:bounded)$"}}]}]},
    {"patterns": [
      {"metavariable-regex": {"metavariable": "$TOP", "regex": "[\\w.]*(?:(?i:faces|sides|highest)\\w*|\\blast[A-Z_]\\w+)$"}},
      {"patterns": [
        {"pattern": "$RECEIVER_2.$METHOD_2($_, $TOP)"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:bounded)$"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.signed-draw-remainder-java",
   "message": "RD-2: Half of these draws are negative, and so is their remainder by `$N`. Fix: Use `nextInt($N)`, which is even and never negative.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"patterns": [
      {"pattern": "$RECEIVER_1.$METHOD_1() % $N"},
      {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
      {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
    {"pattern-not-inside": "Math.abs(...)"},
    {"pattern-not-inside": "$_ % $N == 0"},
    {"pattern-not-inside": "$_ % $N != 0"},
    {"pattern-not-inside": "($_ % $N + $N) % $N"}]},
  {"id": "algoscan.rd-2.draw-range.signed-draw-remainder-kotlin",
   "message": "RD-2: Half of these draws are negative, and so is their remainder by `$N`. Fix: Use `nextInt($N)`, which is even and never negative.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "options": {"symbolic_propagation": true},
   "patterns": [
    {"patterns": [
      {"pattern": "$RECEIVER_1.$METHOD_1() % $N"},
      {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
      {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
    {"pattern-not-inside": {"pattern-either": [{"pattern": "abs(...)"}, {"pattern": "Math.abs(...)"}, {"pattern": "(...).absoluteValue"}]}},
    {"pattern-not-inside": "$_ % $N == 0"},
    {"pattern-not-inside": "$_ % $N != 0"},
    {"pattern-not-inside": "($_ % $N + $N) % $N"}]},
  {"id": "algoscan.rd-2.draw-range.absolute-draw-remainder-java",
   "message": "RD-2: The absolute value of the least integer is negative, so now and then the remainder by `$N` is too. Fix: Use `nextInt($N)`, which is even and never negative.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"patterns": [
      {"pattern": "Math.abs($RECEIVER_1.$METHOD_1()) % $N"},
      {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
      {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
    {"pattern-not-regex": "% ?(?:2|4|8|16|32|64|128|256|512|1024)\\b|nextLong"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}]},
  {"id": "algoscan.rd-2.draw-range.absolute-draw-remainder-kotlin",
   "message": "RD-2: The absolute value of the least integer is negative, so now and then the remainder by `$N` is too. Fix: Use `nextInt($N)`, which is even and never negative.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"patterns": [
      {"pattern-either": [
        {"pattern": "abs($RECEIVER_1.$METHOD_1()) % $N"},
        {"pattern": "Math.abs($RECEIVER_1.$METHOD_1()) % $N"},
        {"pattern": "($RECEIVER_1.$METHOD_1()).absoluteValue % $N"}]},
      {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
      {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
    {"pattern-not-regex": "% ?(?:2|4|8|16|32|64|128|256|512|1024)\\b|nextLong"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}]},
  {"id": "algoscan.rd-2.draw-range.byte-remainder-javascript",
   "message": "RD-2: 256 is not a multiple of `$N`, so the remainder of a random byte favours the low values. Fix: Draw below `$N` with the library's bounded function, which rejects the uneven part.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "mode": "taint",
   "options": {"taint_assume_safe_functions": true, "taint_assume_safe_indexes": true},
   "pattern-sources": [
    {"pattern-either": [
      {"pattern": "$_.randomBytes(...)"},
      {"pattern": "randomBytes(...)"},
      {"pattern": "$_.getRandomValues(new Uint8Array(...))"}]}],
   "pattern-sinks": [
    {"patterns": [
      {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
      {"patterns": [
        {"pattern": "$BYTE % $N"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:continue|while|25[0-6]|24\\d)\\b|<<|\\.read|from_bytes|unpack)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}]},
      {"metavariable-comparison": {"comparison": "$N > 2 and $N < 256 and 256 % $N != 0 and $N != 36 and $N != 62"}},
      {"focus-metavariable": "$BYTE"}]}]},
  {"id": "algoscan.rd-2.draw-range.byte-remainder-python",
   "message": "RD-2: 256 is not a multiple of `$N`, so the remainder of a random byte favours the low values. Fix: Draw below `$N` with the library's bounded function, which rejects the uneven part.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "mode": "taint",
   "options": {"taint_assume_safe_functions": true, "taint_assume_safe_indexes": true},
   "pattern-sources": [
    {"pattern-either": [
      {"pattern": "os.urandom(...)"},
      {"pattern": "secrets.token_bytes(...)"},
      {"pattern": "random.getrandbits(8)"}]}],
   "pattern-sinks": [
    {"patterns": [
      {"patterns": [
        {"pattern": "$BYTE % $N"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:continue|while|25[0-6]|24\\d)\\b|<<|\\.read|from_bytes|unpack)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}]},
      {"metavariable-comparison": {"comparison": "$N > 2 and $N < 256 and 256 % $N != 0 and $N != 36 and $N != 62"}},
      {"focus-metavariable": "$BYTE"}]}]},
  {"id": "algoscan.rd-2.draw-range.byte-remainder-csharp",
   "message": "RD-2: 256 is not a multiple of `$N`, so the remainder of a random byte favours the low values. Fix: Draw below `$N` with the library's bounded function, which rejects the uneven part.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "mode": "taint",
   "options": {"taint_assume_safe_functions": true, "taint_assume_safe_indexes": true},
   "pattern-sources": [{"pattern": "RandomNumberGenerator.GetBytes(...)"}],
   "pattern-sinks": [
    {"patterns": [
      {"patterns": [
        {"pattern": "$BYTE % $N"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:continue|while|25[0-6]|24\\d)\\b|<<|\\.read|from_bytes|unpack)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}]},
      {"metavariable-comparison": {"comparison": "$N > 2 and $N < 256 and 256 % $N != 0 and $N != 36 and $N != 62"}},
      {"focus-metavariable": "$BYTE"}]}]},
  {"id": "algoscan.rd-2.draw-range.byte-remainder-ruby",
   "message": "RD-2: 256 is not a multiple of `$N`, so the remainder of a random byte favours the low values. Fix: Draw below `$N` with the library's bounded function, which rejects the uneven part.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "mode": "taint",
   "options": {"taint_assume_safe_functions": true, "taint_assume_safe_indexes": true},
   "pattern-sources": [
    {"pattern-either": [
      {"pattern": "SecureRandom.random_bytes(...).bytes"},
      {"pattern": "SecureRandom.random_bytes(1).ord"}]}],
   "pattern-sinks": [
    {"patterns": [
      {"patterns": [
        {"pattern": "$BYTE % $N"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:continue|while|25[0-6]|24\\d)\\b|<<|\\.read|from_bytes|unpack)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}]},
      {"metavariable-comparison": {"comparison": "$N > 2 and $N < 256 and 256 % $N != 0 and $N != 36 and $N != 62"}},
      {"focus-metavariable": "$BYTE"}]}]},
  {"id": "algoscan.rd-2.draw-range.byte-remainder-php",
   "message": "RD-2: 256 is not a multiple of `$N`, so the remainder of a random byte favours the low values. Fix: Draw below `$N` with the library's bounded function, which rejects the uneven part.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "mode": "taint",
   "options": {"taint_assume_safe_functions": true, "taint_assume_safe_indexes": true},
   "pattern-sources": [{"pattern": "ord(random_bytes(1))"}],
   "pattern-sinks": [
    {"patterns": [
      {"patterns": [
        {"pattern": "$BYTE % $N"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:continue|while|25[0-6]|24\\d)\\b|<<|\\.read|from_bytes|unpack)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}]},
      {"metavariable-comparison": {"comparison": "$N > 2 and $N < 256 and 256 % $N != 0 and $N != 36 and $N != 62"}},
      {"focus-metavariable": "$BYTE"}]}]},
  {"id": "algoscan.rd-2.draw-range.byte-remainder-rust",
   "message": "RD-2: 256 is not a multiple of `$N`, so the remainder of a random byte favours the low values. Fix: Draw below `$N` with the library's bounded function, which rejects the uneven part.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "mode": "taint",
   "options": {"taint_assume_safe_functions": true, "taint_assume_safe_indexes": true},
   "pattern-sources": [
    {"patterns": [
      {"pattern-either": [
        {"pattern": "rand::random::<u8>()"},
        {"pattern": "$_.gen::<u8>()"},
        {"pattern": "$_.random::<u8>()"}]},
      {"pattern-regex": ".*<u8>.*"}]}],
   "pattern-sinks": [
    {"patterns": [
      {"patterns": [
        {"pattern": "$BYTE % $N"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:continue|while|25[0-6]|24\\d)\\b|<<|\\.read|from_bytes|unpack)|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}]},
      {"metavariable-comparison": {"comparison": "$N > 2 and $N < 256 and 256 % $N != 0 and $N != 36 and $N != 62"}},
      {"focus-metavariable": "$BYTE"}]}]},
  {"id": "algoscan.rd-2.draw-range.extra-share-javascript",
   "message": "RD-2: `$ROLL` can be 0, and a roll equal to the running total is accepted too, so the first entry gets one share more than its weight. Fix: Draw from 0 to one below the total, and test with a strict comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_1($TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_1($TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:crypto(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randomInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:randomInt)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:crypto)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:randomInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = Math.floor($UNIT_1 * ($TOTAL));\n...\n"},
           {"pattern": "$ROLL = ~~($UNIT_1 * ($TOTAL));\n...\n"},
           {"pattern": "$ROLL = ($UNIT_1 * ($TOTAL)) | 0;\n...\n"},
           {"pattern": "$ROLL = Math.floor(($TOTAL) * $UNIT_1);\n...\n"}]},
         {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)\\(\\)$)"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_3($TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_3($TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_4(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:(?:_|lodash|underscore)(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*randInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_4(0, $TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:(?:random|randInt))\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:(?:underscore|lodash|MathUtils))))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:random|randInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = new $CALLEE_4(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:(?:\\w+(?:\\.|::|\\\\))*Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Between)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = new $CALLEE_4(0, $TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:Between)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Phaser.*Math)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:Between)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $OWN_3(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$OWN_3", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}},
    {"metavariable-regex": {"metavariable": "$TOTAL", "regex": ".*(?i:total|sum|weight|pool)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$ROLL <= $SUM"}, {"pattern": "$SUM >= $ROLL"}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:\\+=(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*[<>]=)(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SUM", "regex": "\\$?[a-zA-Z]\\w*$"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= $SHARE"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:<= (?P<WEIGHT>[\\w$.>-]+)(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,3}?(?!.*algoscan\\.).*?)-= (?P=WEIGHT))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SHARE", "regex": "\\D"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= 0"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:-=(?:(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*))?.*<= ?0)(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.extra-share-python",
   "message": "RD-2: `$ROLL` can be 0, and a roll equal to the running total is accepted too, so the first entry gets one share more than its weight. Fix: Draw from 0 to one below the total, and test with a strict comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_1.$METHOD_1($TOTAL)\n...\n"},
         {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randint)$"}},
         {"metavariable-type": {"metavariable": "$RECEIVER_1", "types": ["RandomState"]}}]},
       {"pattern": "$ROLL = random. ... .randrange($TOTAL)\n...\n"},
       {"pattern": "$ROLL = numpy. ... .random. ... .randint($TOTAL)\n...\n"},
       {"pattern": "$ROLL = torch. ... .randint($TOTAL, $_)\n...\n"},
       {"pattern": "$ROLL = secrets. ... .randbelow($TOTAL)\n...\n"},
       {"pattern": "$ROLL = random. ... .randrange(0, $TOTAL)\n...\n"},
       {"pattern": "$ROLL = numpy. ... .random. ... .randint(0, $TOTAL)\n...\n"},
       {"pattern": "$ROLL = torch. ... .randint(0, $TOTAL, $_)\n...\n"},
       {"pattern": "$ROLL = random. ... .randint(0, $TOTAL)\n...\n"},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_1.$METHOD_1($TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:randrange)$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_1.$METHOD_1($TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:integers)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_2.$METHOD_2(0, $TOTAL)\n...\n"},
         {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randint)$"}},
         {"metavariable-type": {"metavariable": "$RECEIVER_2", "types": ["RandomState"]}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_2.$METHOD_2(0, $TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:randrange)$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_2.$METHOD_2(0, $TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:integers)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = int($UNIT_1 * ($TOTAL))\n...\n"},
           {"pattern": "$ROLL = math.floor($UNIT_1 * ($TOTAL))\n...\n"}]},
         {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)\\(\\)$)"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_3.$METHOD_3(0, $TOTAL)\n...\n"},
         {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
         {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:randint)$"}},
         {"metavariable-type": {"metavariable": "$RECEIVER_3", "types": ["Random", "SystemRandom"]}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_3.$METHOD_3(0, $TOTAL)\n...\n"},
         {"pattern-not-regex": "\\A[\\s\\S]*?(?:numpy|sklearn|torch)[\\s\\S]*"},
         {"metavariable-regex": {"metavariable": "$METHOD_3", "regex": "(?:randint)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_3", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $OWN_4(0, $TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}},
    {"metavariable-regex": {"metavariable": "$TOTAL", "regex": ".*(?i:total|sum|weight|pool)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$ROLL <= $SUM"}, {"pattern": "$SUM >= $ROLL"}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:\\+=(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*[<>]=)(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SUM", "regex": "\\$?[a-zA-Z]\\w*$"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= $SHARE"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:<= (?P<WEIGHT>[\\w$.>-]+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)-= (?P=WEIGHT))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SHARE", "regex": "\\D"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= 0"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:-=(?:(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*))?.*<= ?0)(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.extra-share-go",
   "message": "RD-2: `$ROLL` can be 0, and a roll equal to the running total is accepted too, so the first entry gets one share more than its weight. Fix: Draw from 0 to one below the total, and test with a strict comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:func )))*+.*)"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_1.$METHOD_1($TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n)$"}}]},
       {"patterns": [
         {"pattern-either": [{"pattern": "$ROLL = $CALLEE_1($TOTAL)\n...\n"}, {"pattern": "$ROLL = $CALLEE_1{$TOTAL}\n...\n"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:math/rand)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*N)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $CALLEE_1($_, $TOTAL)\n...\n"},
           {"pattern": "$ROLL = $CALLEE_1{$_, $TOTAL}\n...\n"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:crypto/rand)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Int)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $OWN_2(0, $TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}},
    {"metavariable-regex": {"metavariable": "$TOTAL", "regex": ".*(?i:total|sum|weight|pool)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$ROLL <= $SUM"}, {"pattern": "$SUM >= $ROLL"}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:\\+=(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*[<>]=)(?:.*+\\n(?!(?:func )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SUM", "regex": "\\$?[a-zA-Z]\\w*$"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= $SHARE"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:<= (?P<WEIGHT>[\\w$.>-]+)(?:(?:.*+\\n(?!(?:func ))){0,3}?(?!.*algoscan\\.).*?)-= (?P=WEIGHT))(?:.*+\\n(?!(?:func )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SHARE", "regex": "\\D"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= 0"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:-=(?:(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*))?.*<= ?0)(?:.*+\\n(?!(?:func )))*+.*)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.extra-share-java",
   "message": "RD-2: `$ROLL` can be 0, and a roll equal to the running total is accepted too, so the first entry gets one share more than its weight. Fix: Draw from 0 to one below the total, and test with a strict comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_1.$METHOD_1($TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_1($TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_1($TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_2.$METHOD_2(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = (int) ($UNIT_1 * ($TOTAL));\n...\n"},
         {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)\\(\\)$)"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_3($TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_3($TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_4(0, $TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_4(0, $TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $OWN_3(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$OWN_3", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}},
    {"metavariable-regex": {"metavariable": "$TOTAL", "regex": ".*(?i:total|sum|weight|pool)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$ROLL <= $SUM"}, {"pattern": "$SUM >= $ROLL"}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:\\+=(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*[<>]=)(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SUM", "regex": "\\$?[a-zA-Z]\\w*$"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= $SHARE"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:<= (?P<WEIGHT>[\\w$.>-]+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)-= (?P=WEIGHT))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SHARE", "regex": "\\D"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= 0"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:-=(?:(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*))?.*<= ?0)(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.extra-share-kotlin",
   "message": "RD-2: `$ROLL` can be 0, and a roll equal to the running total is accepted too, so the first entry gets one share more than its weight. Fix: Draw from 0 to one below the total, and test with a strict comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_1.$METHOD_1($TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextInt|nextLong)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_1($TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_1($TOTAL)\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:nextInt)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:nextInt)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_2.$METHOD_2(0, $TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextInt|nextLong)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_2(0, $TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextInt|RandomUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*nextLong)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_2(0, $TOTAL)\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:RandomUtils).*\\.(?:(?:(?:nextInt|nextLong))\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:nextInt|nextLong)(?:<.*>)?$"}}]},
       {"pattern": "$ROLL = (0 until $TOTAL).random()\n...\n"},
       {"pattern": "$ROLL = (0..$TOTAL).random()\n...\n"},
       {"patterns": [
         {"pattern": "$ROLL = ($UNIT_1 * ($TOTAL)).toInt()\n...\n"},
         {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)\\(\\)$)"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_3($TOTAL)\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_3($TOTAL)\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_3", "regex": "(?:random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_4(0, $TOTAL)\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_4(0, $TOTAL)\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_4", "regex": "(?:random)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $OWN_3(0, $TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$OWN_3", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}},
    {"metavariable-regex": {"metavariable": "$TOTAL", "regex": ".*(?i:total|sum|weight|pool)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$ROLL <= $SUM"}, {"pattern": "$SUM >= $ROLL"}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:\\+=(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*[<>]=)(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SUM", "regex": "\\$?[a-zA-Z]\\w*$"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= $SHARE"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:<= (?P<WEIGHT>[\\w$.>-]+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,3}?(?!.*algoscan\\.).*?)-= (?P=WEIGHT))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SHARE", "regex": "\\D"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= 0"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:-=(?:(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*))?.*<= ?0)(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.extra-share-csharp",
   "message": "RD-2: `$ROLL` can be 0, and a roll equal to the running total is accepted too, so the first entry gets one share more than its weight. Fix: Draw from 0 to one below the total, and test with a strict comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $RECEIVER_1.$METHOD_1($TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $RECEIVER_1.$METHOD_1($TOTAL);\n...\n"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Next)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $RECEIVER_1.$METHOD_1($TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $RECEIVER_1.$METHOD_1($TOTAL);\n...\n"}]},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:NextInt64)$"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $CALLEE_1($TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $CALLEE_1($TOTAL);\n...\n"},
           {"pattern": "$ROLL = new $CALLEE_1($TOTAL);\n...\n"},
           {"pattern": "var $ROLL = new $CALLEE_1($TOTAL);\n...\n"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $CALLEE_1($TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $CALLEE_1($TOTAL);\n...\n"},
           {"pattern": "$ROLL = new $CALLEE_1($TOTAL);\n...\n"},
           {"pattern": "var $ROLL = new $CALLEE_1($TOTAL);\n...\n"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $RECEIVER_2.$METHOD_2(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $RECEIVER_2.$METHOD_2(0, $TOTAL);\n...\n"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Next)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $RECEIVER_2.$METHOD_2(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $RECEIVER_2.$METHOD_2(0, $TOTAL);\n...\n"}]},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextInt64)$"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "$ROLL = new $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = new $CALLEE_2(0, $TOTAL);\n...\n"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:RandomNumberGenerator(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*GetInt32)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "$ROLL = new $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = new $CALLEE_2(0, $TOTAL);\n...\n"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:RandomNumberGenerator)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:RandomNumberGenerator)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:GetInt32)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "$ROLL = new $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = new $CALLEE_2(0, $TOTAL);\n...\n"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Range)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "$ROLL = new $CALLEE_2(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = new $CALLEE_2(0, $TOTAL);\n...\n"}]},
         {"pattern-inside": {"pattern-regex": "^.*?(?:UnityEngine)[\\s\\S]*"}},
         {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:Random)))[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Range)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = (int) ($UNIT_1 * ($TOTAL));\n...\n"},
           {"pattern": "var $ROLL = (int) ($UNIT_1 * ($TOTAL));\n...\n"}]},
         {"metavariable-regex": {"metavariable": "$UNIT_1", "regex": "(?:(?:[\\w.]*\\.)?(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)\\(\\)$)"}}]},
       {"patterns": [
         {"pattern-either": [
           {"pattern": "$ROLL = $OWN_3(0, $TOTAL);\n...\n"},
           {"pattern": "var $ROLL = $OWN_3(0, $TOTAL);\n...\n"}]},
         {"metavariable-regex": {"metavariable": "$OWN_3", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}},
    {"metavariable-regex": {"metavariable": "$TOTAL", "regex": ".*(?i:total|sum|weight|pool)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$ROLL <= $SUM"}, {"pattern": "$SUM >= $ROLL"}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:\\+=(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*[<>]=)(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SUM", "regex": "\\$?[a-zA-Z]\\w*$"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= $SHARE"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:<= (?P<WEIGHT>[\\w$.>-]+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,3}?(?!.*algoscan\\.).*?)-= (?P=WEIGHT))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SHARE", "regex": "\\D"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= 0"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:-=(?:(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*))?.*<= ?0)(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.extra-share-ruby",
   "message": "RD-2: `$ROLL` can be 0, and a roll equal to the running total is accepted too, so the first entry gets one share more than its weight. Fix: Draw from 0 to one below the total, and test with a strict comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_1($TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:rand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random_number|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_1.$METHOD_1($TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:rand)$"}}]},
       {"patterns": [{"pattern": "$ROLL = rand(0...$TOTAL)\n...\n"}, {"pattern-not-regex": "rand\\([\\w -]+\\.\\.[^.]"}]},
       {"patterns": [{"pattern": "$ROLL = rand(0..$TOTAL)\n...\n"}, {"pattern-not-regex": "rand\\([\\w -]+\\.\\.\\."}]},
       {"patterns": [
         {"pattern": "$ROLL = $OWN_2(0, $TOTAL)\n...\n"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}},
    {"metavariable-regex": {"metavariable": "$TOTAL", "regex": ".*(?i:total|sum|weight|pool)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$ROLL <= $SUM"}, {"pattern": "$SUM >= $ROLL"}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:\\+=(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*[<>]=)(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SUM", "regex": "\\$?[a-zA-Z]\\w*$"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= $SHARE"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:<= (?P<WEIGHT>[\\w$.>-]+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,3}?(?!.*algoscan\\.).*?)-= (?P=WEIGHT))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SHARE", "regex": "\\D"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= 0"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:-=(?:(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*))?.*<= ?0)(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.extra-share-php",
   "message": "RD-2: `$ROLL` can be 0, and a roll equal to the running total is accepted too, so the first entry gets one share more than its weight. Fix: Draw from 0 to one below the total, and test with a strict comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_1(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:rand|mt_rand|random_int|wp_rand)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_1->$METHOD_1(0, $TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:Randomizer)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:getInt)$"}},
         {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $OWN_2(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}},
    {"metavariable-regex": {"metavariable": "$TOTAL", "regex": ".*(?i:total|sum|weight|pool)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$ROLL <= $SUM"}, {"pattern": "$SUM >= $ROLL"}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:\\+=(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*[<>]=)(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SUM", "regex": "\\$?[a-zA-Z]\\w*$"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= $SHARE"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:<= (?P<WEIGHT>[\\w$.>-]+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w))){0,3}?(?!.*algoscan\\.).*?)-= (?P=WEIGHT))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SHARE", "regex": "\\D"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= 0"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:-=(?:(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*))?.*<= ?0)(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.extra-share-rust",
   "message": "RD-2: `$ROLL` can be 0, and a roll equal to the running total is accepted too, so the first entry gets one share more than its weight. Fix: Draw from 0 to one below the total, and test with a strict comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "let $ROLL = $RECEIVER_1.$METHOD_1(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:gen_range|random_range)$"}}]},
       {"pattern": "let $ROLL = $_.gen_range(0..$TOTAL);\n...\n"},
       {"pattern": "let $ROLL = $_.random_range(0..$TOTAL);\n...\n"},
       {"pattern": "let $ROLL = $_.gen_range(0..=$TOTAL);\n...\n"},
       {"pattern": "let $ROLL = $_.random_range(0..=$TOTAL);\n...\n"},
       {"patterns": [
         {"pattern": "let $ROLL = $OWN_2(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$OWN_2", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}},
    {"metavariable-regex": {"metavariable": "$TOTAL", "regex": ".*(?i:total|sum|weight|pool)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$ROLL <= $SUM"}, {"pattern": "$SUM >= $ROLL"}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:\\+=(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*[<>]=)(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SUM", "regex": "\\$?[a-zA-Z]\\w*$"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= $SHARE"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:<= (?P<WEIGHT>[\\w$.>-]+)(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,3}?(?!.*algoscan\\.).*?)-= (?P=WEIGHT))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SHARE", "regex": "\\D"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= 0"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:-=(?:(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*))?.*<= ?0)(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.extra-share-cpp",
   "message": "RD-2: `$ROLL` can be 0, and a roll equal to the running total is accepted too, so the first entry gets one share more than its weight. Fix: Draw from 0 to one below the total, and test with a strict comparison.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
    {"pattern-inside": {"pattern-either": [
       {"patterns": [
         {"pattern": "$ROLL = $CALLEE_1($TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:arc4random_uniform)(?:<.*>)?$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_1.$METHOD_1($TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:bounded)$"}}]},
       {"patterns": [
         {"pattern": "$ROLL = $RECEIVER_2.$METHOD_2(0, $TOTAL);\n...\n"},
         {"pattern-inside": {"pattern-regex": "^.*?(?:QRandomGenerator)[\\s\\S]*"}},
         {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:bounded)$"}}]},
       {"pattern": "$ROLL = rand() % ($TOTAL);\n...\n"},
       {"pattern": "$ROLL = std::rand() % ($TOTAL);\n...\n"},
       {"patterns": [
         {"pattern": "$ROLL = $SPREAD_3($_);\n...\n"},
         {"pattern-inside": "std::uniform_int_distribution<$_> $SPREAD_3(0, $TOTAL);\n...\n"}]},
       {"patterns": [
         {"pattern": "$ROLL = $OWN_4(0, $TOTAL);\n...\n"},
         {"metavariable-regex": {"metavariable": "$OWN_4", "regex": "(?:\\w+(?:\\.|::))?\\w*(?i:between|inclusive)$"}}]}]}},
    {"metavariable-regex": {"metavariable": "$TOTAL", "regex": ".*(?i:total|sum|weight|pool)"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [{"pattern": "$ROLL <= $SUM"}, {"pattern": "$SUM >= $ROLL"}]},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:\\+=(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*[<>]=)(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SUM", "regex": "\\$?[a-zA-Z]\\w*$"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= $SHARE"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:<= (?P<WEIGHT>[\\w$.>-]+)(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,3}?(?!.*algoscan\\.).*?)-= (?P=WEIGHT))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}},
        {"metavariable-regex": {"metavariable": "$SHARE", "regex": "\\D"}}]},
      {"patterns": [
        {"pattern": "$ROLL <= 0"},
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:-=(?:(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*))?.*<= ?0)(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.redrawn-for-each-entry-javascript",
   "message": "RD-2: A new number is drawn for every comparison with `$SUM`, so the chances are not the weights. Fix: Draw once, before the loop.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-regex": "(?P<GROWN>\\$?\\b\\w+) \\+= .*(?i:weight|chance|prob|odds|share|\\bp\\b)(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*<=? (?P=GROWN)\\b.*"},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|rng|prng|random|rand)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Math)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:rng|prng)$"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rng|Rng|RNG)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:random|next|float)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|rng|prng|random|rand)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:\\b(?:random)\\b[^;'\"=]*(?:from |= ?require\\()['\"][^'\"\\n]*(?:Math)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_2.$METHOD_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:rng|prng)$"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_2.$METHOD_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rng|Rng|RNG)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:random|next|float)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.redrawn-for-each-entry-python",
   "message": "RD-2: A new number is drawn for every comparison with `$SUM`, so the chances are not the weights. Fix: Draw once, before the loop.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-regex": "(?P<GROWN>\\$?\\b\\w+) \\+= .*(?i:weight|chance|prob|odds|share|\\bp\\b)(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*<=? (?P=GROWN)\\b.*"},
    {"pattern-either": [
      {"pattern": "random. ... .random() < $SUM"},
      {"pattern": "numpy. ... .random. ... .random() < $SUM"},
      {"pattern": "numpy. ... .random. ... .rand() < $SUM"},
      {"pattern": "numpy. ... .random. ... .random_sample() < $SUM"},
      {"pattern": "numpy. ... .random. ... .uniform() < $SUM"},
      {"pattern": "random. ... .random() <= $SUM"},
      {"pattern": "numpy. ... .random. ... .random() <= $SUM"},
      {"pattern": "numpy. ... .random. ... .rand() <= $SUM"},
      {"pattern": "numpy. ... .random. ... .random_sample() <= $SUM"},
      {"pattern": "numpy. ... .random. ... .uniform() <= $SUM"},
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:random|random_sample|rand|uniform)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_2.$METHOD_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:random|random_sample|rand|uniform)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.redrawn-for-each-entry-go",
   "message": "RD-2: A new number is drawn for every comparison with `$SUM`, so the chances are not the weights. Fix: Draw once, before the loop.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-regex": "(?P<GROWN>\\$?\\b\\w+) \\+= .*(?i:weight|chance|prob|odds|share|\\bp\\b)(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*<=? (?P=GROWN)\\b.*"},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:Float64|Float32)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_2.$METHOD_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:rand|Rand|rng|Rng|RNG|rnd|Rnd)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:Float64|Float32)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.redrawn-for-each-entry-java",
   "message": "RD-2: A new number is drawn for every comparison with `$SUM`, so the chances are not the weights. Fix: Draw once, before the loop.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-regex": "(?P<GROWN>\\$?\\b\\w+) \\+= .*(?i:weight|chance|prob|odds|share|\\bp\\b)(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*<=? (?P=GROWN)\\b.*"},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|StrictMath(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:Math|StrictMath)).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextDouble|nextFloat)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|StrictMath(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:Math|StrictMath)).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_2.$METHOD_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextDouble|nextFloat)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.redrawn-for-each-entry-kotlin",
   "message": "RD-2: A new number is drawn for every comparison with `$SUM`, so the chances are not the weights. Fix: Draw once, before the loop.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-regex": "(?P<GROWN>\\$?\\b\\w+) \\+= .*(?i:weight|chance|prob|odds|share|\\bp\\b)(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*<=? (?P=GROWN)\\b.*"},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|StrictMath(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:Math|StrictMath)).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:nextDouble|nextFloat)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Math(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random|StrictMath(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:Math|StrictMath)).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_2.$METHOD_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:nextDouble|nextFloat)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:MathUtils(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:badlogic)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:MathUtils).*\\.(?:(?:random)\\b|\\*)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:random)(?:<.*>)?$"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.redrawn-for-each-entry-csharp",
   "message": "RD-2: A new number is drawn for every comparison with `$SUM`, so the chances are not the weights. Fix: Draw once, before the loop.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$RECEIVER_1.$METHOD_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:NextDouble|NextSingle)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_1", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]},
      {"patterns": [
        {"pattern": "$RECEIVER_2.$METHOD_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:NextDouble|NextSingle)$"}},
        {"metavariable-regex": {"metavariable": "$RECEIVER_2", "regex": "(?:.*(?i:rand|rng|rnd|\\br\\b|\\bgen|dice))"}}]}]},
    {"pattern-regex": "(?P<GROWN>\\$?\\b\\w+) \\+= .*(?i:weight|chance|prob|odds|share|\\bp\\b)(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*<=? (?P=GROWN)\\b.*"}]},
  {"id": "algoscan.rd-2.draw-range.redrawn-for-each-entry-ruby",
   "message": "RD-2: A new number is drawn for every comparison with `$SUM`, so the chances are not the weights. Fix: Draw once, before the loop.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-regex": "(?P<GROWN>\\$?\\b\\w+) \\+= .*(?i:weight|chance|prob|odds|share|\\bp\\b)(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*<=? (?P=GROWN)\\b.*"},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:rand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random_number|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$RECEIVER_1.$METHOD_1() < $SUM"}, {"pattern": "$RECEIVER_1.$METHOD_1 < $SUM"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:rand)$"}}]},
      {"pattern": "rand < $SUM"},
      {"pattern": "rand <= $SUM"},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:rand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*random_number|SecureRandom(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*rand)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern-either": [{"pattern": "$RECEIVER_2.$METHOD_2() <= $SUM"}, {"pattern": "$RECEIVER_2.$METHOD_2 <= $SUM"}]},
        {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:rand)$"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.redrawn-for-each-entry-php",
   "message": "RD-2: A new number is drawn for every comparison with `$SUM`, so the chances are not the weights. Fix: Draw once, before the loop.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "patterns": [
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:lcg_value)(?:<.*>)?$"}}]},
      {"pattern": "lcg_value() < $SUM"},
      {"pattern": "lcg_value() <= $SUM"},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:lcg_value)(?:<.*>)?$"}}]}]},
    {"pattern-regex": "(?P<GROWN>\\$?\\b\\w+) \\+= .*(?i:weight|chance|prob|odds|share|\\bp\\b)(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*<=? (?P=GROWN)\\b.*"}]},
  {"id": "algoscan.rd-2.draw-range.redrawn-for-each-entry-rust",
   "message": "RD-2: A new number is drawn for every comparison with `$SUM`, so the chances are not the weights. Fix: Draw once, before the loop.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-regex": "(?P<GROWN>\\$?\\b\\w+) \\+= .*(?i:weight|chance|prob|odds|share|\\bp\\b)(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*<=? (?P=GROWN)\\b.*"},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:fastrand)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*usize|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u8|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u32|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u64|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*i32|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*f64|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*f32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:fastrand)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:fastrand)[^;]*\\b(?:(?:usize|u8|u32|u64|i32|f64|f32))\\b))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:usize|u8|u32|u64|i32|f64|f32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:fastrand)[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*usize|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u8|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u32|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*u64|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*i32|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*f64|fastrand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*f32)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:fastrand)[\\s\\S]*"}},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:fastrand)[^;]*\\b(?:(?:usize|u8|u32|u64|i32|f64|f32))\\b))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:usize|u8|u32|u64|i32|f64|f32)(?:<.*>)?$"}}]}]}]},
  {"id": "algoscan.rd-2.draw-range.redrawn-for-each-entry-cpp",
   "message": "RD-2: A new number is drawn for every comparison with `$SUM`, so the chances are not the weights. Fix: Draw once, before the loop.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "HIGH",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-regex": "(?P<GROWN>\\$?\\b\\w+) \\+= .*(?i:weight|chance|prob|odds|share|\\bp\\b)(?:.*\\n(?:[ \\t]*(?://|#).*\\n)*).*<=? (?P=GROWN)\\b.*"},
    {"pattern-either": [
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:drand48|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*uniform_real_distribution|uniform_real_distribution)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_1() < $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:uniform_real_distribution)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:drand48|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*uniform_real_distribution|uniform_real_distribution)(?:<.*>)?$"}}]},
      {"patterns": [
        {"pattern": "$CALLEE_2() <= $SUM"},
        {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
        {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:uniform_real_distribution)(?:<.*>)?$"}}]}]}]},
  {"id": "algoscan.rd-2.reseeding.reseeded-draw-javascript",
   "message": "RD-2: The generator is seeded with `$SEED` on every call, so calls give the same draw for as long as that value stays the same. Fix: Seed one generator once, when the program starts, and share it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "/example", "examples"]},
   "languages": ["javascript", "typescript"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:determin|reproduc|repeat|stable|test|\\bmain\\b|static \\w.* = |once))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$SEED", "regex": "(?:\\d+L?$|(?:(?:\\(\\w[\\w ]*\\) ?|\\w+(?:<.*>)?\\()?(?:(?:std::)?time\\((?:0|NULL|nullptr)?\\)|time\\.Now\\(\\)\\.Unix\\(\\)|int\\(time\\.time\\(\\)\\)|Time\\.now\\.to_i|System\\.currentTimeMillis\\(\\)|(?:\\(int\\) ?)?DateTime\\.\\w*Now\\.(?:Second|Millisecond)|Environment\\.TickCount)\\)?$))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-regex": "^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)).*(?i:pick|draw|choose|winner|roll|lottery|raffle|prize|token|code|otp|audit|assign|spot).*\\{?\\n(?:(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)).*\\n){0,6}(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)).*(?:\\b(?:seedrandom|alea|chance|Chance)\\b).*"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_1($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:seedrandom|alea)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:new\\ Chance)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:chance)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_1($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:new\\ Chance)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Chance)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-regex": "^[ \\t](?!.*rand\\.Seed).*(?:\\b(?:seedrandom|alea|chance|Chance)\\b).*\\n(?=(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$))){0,1}?(?!.*algoscan\\.).*?)(?:\\.choice\\(|\\.choose\\(|(?:(?:\\b(?:random|rng|prng|rand|next|float|randomInt|sample|sampleSize|Between|randInt)\\b)(?:::<\\w+>)?\\()(?:0(?:, |\\.\\.))?(?:len\\(|[\\w.]+\\.(?i:size|count|len))))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$)))*+.*)"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_2($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:seedrandom|alea)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:new\\ Chance)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:chance)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_2($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:new\\ Chance)[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Chance)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.rd-2.reseeding.reseeded-draw-python",
   "message": "RD-2: The generator is seeded with `$SEED` on every call, so calls give the same draw for as long as that value stays the same. Fix: Seed one generator once, when the program starts, and share it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["python"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "site-packages", "/example", "examples"]},
   "languages": ["python"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:determin|reproduc|repeat|stable|test|\\bmain\\b|static \\w.* = |once))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$SEED", "regex": "(?:\\d+L?$|(?:(?:\\(\\w[\\w ]*\\) ?|\\w+(?:<.*>)?\\()?(?:(?:std::)?time\\((?:0|NULL|nullptr)?\\)|time\\.Now\\(\\)\\.Unix\\(\\)|int\\(time\\.time\\(\\)\\)|Time\\.now\\.to_i|System\\.currentTimeMillis\\(\\)|(?:\\(int\\) ?)?DateTime\\.\\w*Now\\.(?:Second|Millisecond)|Environment\\.TickCount)\\)?$))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"pattern": "random. ... .seed($SEED, ...)"},
          {"pattern": "numpy. ... .random. ... .seed($SEED, ...)"},
          {"pattern": "random. ... .Random($SEED, ...)"},
          {"pattern": "numpy. ... .random. ... .default_rng($SEED, ...)"},
          {"pattern": "numpy. ... .random. ... .RandomState($SEED, ...)"}]},
        {"pattern-regex": "^(?=(?:[ \\t]*(?:async )?def )).*(?i:pick|draw|choose|winner|roll|lottery|raffle|prize|token|code|otp|audit|assign|spot).*\\{?\\n(?:(?!(?:[ \\t]*(?:async )?def )).*\\n){0,6}(?!(?:[ \\t]*(?:async )?def )).*(?:\\b(?:seed|Random|default_rng|RandomState)\\b).*"}]},
      {"patterns": [
        {"pattern-either": [
          {"pattern": "random. ... .seed($SEED, ...)"},
          {"pattern": "numpy. ... .random. ... .seed($SEED, ...)"},
          {"pattern": "random. ... .Random($SEED, ...)"},
          {"pattern": "numpy. ... .random. ... .default_rng($SEED, ...)"},
          {"pattern": "numpy. ... .random. ... .RandomState($SEED, ...)"}]},
        {"pattern-regex": "^[ \\t](?!.*rand\\.Seed).*(?:\\b(?:seed|Random|default_rng|RandomState)\\b).*\\n(?=(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,1}?(?!.*algoscan\\.).*?)(?:\\.choice\\(|\\.choose\\(|(?:(?:\\b(?:random|random_sample|rand|uniform|randint|randrange|getrandbits|choice|choices|sample|integers|randbelow|randbits)\\b)(?:::<\\w+>)?\\()(?:0(?:, |\\.\\.))?(?:len\\(|[\\w.]+\\.(?i:size|count|len))))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}]}]}]},
  {"id": "algoscan.rd-2.reseeding.reseeded-draw-go",
   "message": "RD-2: The generator is seeded with `$SEED` on every call, so calls give the same draw for as long as that value stays the same. Fix: Seed one generator once, when the program starts, and share it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["go"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["go"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:determin|reproduc|repeat|stable|test|\\bmain\\b|static \\w.* = |once))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:func )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$SEED", "regex": "(?:\\d+L?$|(?:(?:\\(\\w[\\w ]*\\) ?|\\w+(?:<.*>)?\\()?(?:(?:std::)?time\\((?:0|NULL|nullptr)?\\)|time\\.Now\\(\\)\\.Unix\\(\\)|int\\(time\\.time\\(\\)\\)|Time\\.now\\.to_i|System\\.currentTimeMillis\\(\\)|(?:\\(int\\) ?)?DateTime\\.\\w*Now\\.(?:Second|Millisecond)|Environment\\.TickCount)\\)?$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_1($SEED, ...)"}, {"pattern": "$CALLEE_1{$SEED, ...}"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Seed|\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*NewSource|\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*NewPCG)(?:<.*>)?$"}}]},
        {"pattern-regex": "^(?=(?:func )).*(?i:pick|draw|choose|winner|roll|lottery|raffle|prize|token|code|otp|audit|assign|spot).*\\{?\\n(?:(?!(?:func )).*\\n){0,6}(?!(?:func )).*(?:\\b(?:Seed|NewSource|NewPCG)\\b).*"}]},
      {"patterns": [
        {"patterns": [
          {"pattern-either": [{"pattern": "$CALLEE_2($SEED, ...)"}, {"pattern": "$CALLEE_2{$SEED, ...}"}]},
          {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Seed|\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*NewSource|\\w?rand(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*NewPCG)(?:<.*>)?$"}}]},
        {"pattern-regex": "^[ \\t](?!.*rand\\.Seed).*(?:\\b(?:Seed|NewSource|NewPCG)\\b).*\\n(?=(?:(?:.*+\\n(?!(?:func ))){0,1}?(?!.*algoscan\\.).*?)(?:\\.choice\\(|\\.choose\\(|(?:(?:\\b(?:Intn|IntN|Int31n|Int32N|Int63n|Int64N|UintN|Uint32N|Uint64N|Uint32n|Uint64n|N|Float64|Float32|Int|Int63|Int64|Int31|Int32|Uint32|Uint64)\\b)(?:::<\\w+>)?\\()(?:0(?:, |\\.\\.))?(?:len\\(|[\\w.]+\\.(?i:size|count|len))))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:func )))(?:(?:.*+\\n(?!(?:func )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:func )))*+.*)"}]}]}]},
  {"id": "algoscan.rd-2.reseeding.reseeded-draw-java",
   "message": "RD-2: The generator is seeded with `$SEED` on every call, so calls give the same draw for as long as that value stays the same. Fix: Seed one generator once, when the program starts, and share it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["java"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["java"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:determin|reproduc|repeat|stable|test|\\bmain\\b|static \\w.* = |once))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$SEED", "regex": "(?:\\d+L?$|(?:(?:\\(\\w[\\w ]*\\) ?|\\w+(?:<.*>)?\\()?(?:(?:std::)?time\\((?:0|NULL|nullptr)?\\)|time\\.Now\\(\\)\\.Unix\\(\\)|int\\(time\\.time\\(\\)\\)|Time\\.now\\.to_i|System\\.currentTimeMillis\\(\\)|(?:\\(int\\) ?)?DateTime\\.\\w*Now\\.(?:Second|Millisecond)|Environment\\.TickCount)\\)?$))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-regex": "^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)).*(?i:pick|draw|choose|winner|roll|lottery|raffle|prize|token|code|otp|audit|assign|spot).*\\{?\\n(?:(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)).*\\n){0,6}(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)).*(?:\\b(?:Random|SplittableRandom|setSeed)\\b).*"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "new $CALLEE_1($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Random|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Random|SplittableRandom|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SplittableRandom)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_1($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:java.*util).*\\.(?:(?:(?:Random|SplittableRandom))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Random|SplittableRandom)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_1.$METHOD_1($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:setSeed)$"}},
            {"metavariable-type": {"metavariable": "$RECEIVER_1", "types": ["Random"]}}]}]}]},
      {"patterns": [
        {"pattern-regex": "^[ \\t](?!.*rand\\.Seed).*(?:\\b(?:Random|SplittableRandom|setSeed)\\b).*\\n(?=(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,1}?(?!.*algoscan\\.).*?)(?:\\.choice\\(|\\.choose\\(|(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean)\\b)(?:::<\\w+>)?\\()(?:0(?:, |\\.\\.))?(?:len\\(|[\\w.]+\\.(?i:size|count|len))))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "new $CALLEE_2($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Random|SplittableRandom|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SplittableRandom)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_2($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:java.*util).*\\.(?:(?:(?:Random|SplittableRandom))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random|SplittableRandom)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_2.$METHOD_2($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:setSeed)$"}},
            {"metavariable-type": {"metavariable": "$RECEIVER_2", "types": ["Random"]}}]}]}]}]}]},
  {"id": "algoscan.rd-2.reseeding.reseeded-draw-kotlin",
   "message": "RD-2: The generator is seeded with `$SEED` on every call, so calls give the same draw for as long as that value stays the same. Fix: Seed one generator once, when the program starts, and share it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["kotlin"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "androidTest", "/example", "examples"]},
   "languages": ["kotlin"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:determin|reproduc|repeat|stable|test|\\bmain\\b|static \\w.* = |once))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$SEED", "regex": "(?:\\d+L?$|(?:(?:\\(\\w[\\w ]*\\) ?|\\w+(?:<.*>)?\\()?(?:(?:std::)?time\\((?:0|NULL|nullptr)?\\)|time\\.Now\\(\\)\\.Unix\\(\\)|int\\(time\\.time\\(\\)\\)|Time\\.now\\.to_i|System\\.currentTimeMillis\\(\\)|(?:\\(int\\) ?)?DateTime\\.\\w*Now\\.(?:Second|Millisecond)|Environment\\.TickCount)\\)?$))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-regex": "^(?=(?:[ \\t]*(?:\\w+ )*fun )).*(?i:pick|draw|choose|winner|roll|lottery|raffle|prize|token|code|otp|audit|assign|spot).*\\{?\\n(?:(?!(?:[ \\t]*(?:\\w+ )*fun )).*\\n){0,6}(?!(?:[ \\t]*(?:\\w+ )*fun )).*(?:\\b(?:Random|SplittableRandom|setSeed)\\b).*"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_1($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Random|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Random|SplittableRandom|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SplittableRandom|(?:\\w+(?:\\.|::|\\\\))*random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Random)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util|kotlin.*random)).*\\.(?:(?:(?:Random|SplittableRandom))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Random|SplittableRandom)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_1.$METHOD_1($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:setSeed)$"}},
            {"metavariable-type": {"metavariable": "$RECEIVER_1", "types": ["Random"]}}]}]}]},
      {"patterns": [
        {"pattern-regex": "^[ \\t](?!.*rand\\.Seed).*(?:\\b(?:Random|SplittableRandom|setSeed)\\b).*\\n(?=(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun ))){0,1}?(?!.*algoscan\\.).*?)(?:\\.choice\\(|\\.choose\\(|(?:(?:\\b(?:random|nextInt|nextLong|nextDouble|nextFloat|nextBoolean|randomOrNull)\\b)(?:::<\\w+>)?\\()(?:0(?:, |\\.\\.))?(?:len\\(|[\\w.]+\\.(?i:size|count|len))))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*fun )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*fun )))*+.*)"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_2($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Random|SplittableRandom|(?:\\w+(?:\\.|::|\\\\))*util(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*SplittableRandom|(?:\\w+(?:\\.|::|\\\\))*random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Random)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:import .*(?:(?:java.*util|kotlin.*random)).*\\.(?:(?:(?:Random|SplittableRandom))\\b|\\*)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random|SplittableRandom)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$RECEIVER_2.$METHOD_2($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:setSeed)$"}},
            {"metavariable-type": {"metavariable": "$RECEIVER_2", "types": ["Random"]}}]}]}]}]}]},
  {"id": "algoscan.rd-2.reseeding.reseeded-draw-csharp",
   "message": "RD-2: The generator is seeded with `$SEED` on every call, so calls give the same draw for as long as that value stays the same. Fix: Seed one generator once, when the program starts, and share it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["csharp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "*Tests", "/example", "examples"]},
   "languages": ["csharp"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:determin|reproduc|repeat|stable|test|\\bmain\\b|static \\w.* = |once))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$SEED", "regex": "(?:\\d+L?$|(?:(?:\\(\\w[\\w ]*\\) ?|\\w+(?:<.*>)?\\()?(?:(?:std::)?time\\((?:0|NULL|nullptr)?\\)|time\\.Now\\(\\)\\.Unix\\(\\)|int\\(time\\.time\\(\\)\\)|Time\\.now\\.to_i|System\\.currentTimeMillis\\(\\)|(?:\\(int\\) ?)?DateTime\\.\\w*Now\\.(?:Second|Millisecond)|Environment\\.TickCount)\\)?$))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-regex": "^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)).*(?i:pick|draw|choose|winner|roll|lottery|raffle|prize|token|code|otp|audit|assign|spot).*\\{?\\n(?:(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)).*\\n){0,6}(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)).*(?:\\b(?:Random|InitState)\\b).*"},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_1($SEED, ...)"}, {"pattern": "new $CALLEE_1($SEED, ...)"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Random|System(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Random|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*InitState)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_1($SEED, ...)"}, {"pattern": "new $CALLEE_1($SEED, ...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:System|Random))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Random|InitState)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-regex": "^[ \\t](?!.*rand\\.Seed).*(?:\\b(?:Random|InitState)\\b).*\\n(?=(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{))){0,1}?(?!.*algoscan\\.).*?)(?:\\.choice\\(|\\.choose\\(|(?:(?:\\b(?:Next|NextInt64|NextDouble|NextSingle|GetItems|GetInt32|Range|value|NewGuid)\\b)(?:::<\\w+>)?\\()(?:0(?:, |\\.\\.))?(?:len\\(|[\\w.]+\\.(?i:size|count|len))))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{)))*+.*)"},
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_2($SEED, ...)"}, {"pattern": "new $CALLEE_2($SEED, ...)"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random|System(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Random|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*InitState)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_2($SEED, ...)"}, {"pattern": "new $CALLEE_2($SEED, ...)"}]},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:(?:System|Random))))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random|InitState)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.rd-2.reseeding.reseeded-draw-ruby",
   "message": "RD-2: The generator is seeded with `$SEED` on every call, so calls give the same draw for as long as that value stays the same. Fix: Seed one generator once, when the program starts, and share it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["ruby"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["ruby"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:determin|reproduc|repeat|stable|test|\\bmain\\b|static \\w.* = |once))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$SEED", "regex": "(?:\\d+L?$|(?:(?:\\(\\w[\\w ]*\\) ?|\\w+(?:<.*>)?\\()?(?:(?:std::)?time\\((?:0|NULL|nullptr)?\\)|time\\.Now\\(\\)\\.Unix\\(\\)|int\\(time\\.time\\(\\)\\)|Time\\.now\\.to_i|System\\.currentTimeMillis\\(\\)|(?:\\(int\\) ?)?DateTime\\.\\w*Now\\.(?:Second|Millisecond)|Environment\\.TickCount)\\)?$))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_1($SEED, ...)"}, {"pattern": "$CALLEE_1 { |...| $SEED }"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:srand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*srand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*srand|Random)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1.new($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Random)(?:<.*>)?$"}}]}]},
        {"pattern-regex": "^(?=(?:[ \\t]*(?:async )?def )).*(?i:pick|draw|choose|winner|roll|lottery|raffle|prize|token|code|otp|audit|assign|spot).*\\{?\\n(?:(?!(?:[ \\t]*(?:async )?def )).*\\n){0,6}(?!(?:[ \\t]*(?:async )?def )).*(?:\\b(?:srand|Random)\\b).*"}]},
      {"patterns": [
        {"pattern-either": [
          {"patterns": [
            {"pattern-either": [{"pattern": "$CALLEE_2($SEED, ...)"}, {"pattern": "$CALLEE_2 { |...| $SEED }"}]},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:srand|Kernel(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*srand|Random(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*srand|Random)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2.new($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Random)(?:<.*>)?$"}}]}]},
        {"pattern-regex": "^[ \\t](?!.*rand\\.Seed).*(?:\\b(?:srand|Random)\\b).*\\n(?=(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def ))){0,1}?(?!.*algoscan\\.).*?)(?:\\.choice\\(|\\.choose\\(|(?:(?:\\b(?:rand|random_number|sample)\\b)(?:::<\\w+>)?\\()(?:0(?:, |\\.\\.))?(?:len\\(|[\\w.]+\\.(?i:size|count|len))))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:async )?def )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:async )?def )))*+.*)"}]}]}]},
  {"id": "algoscan.rd-2.reseeding.reseeded-draw-php",
   "message": "RD-2: The generator is seeded with `$SEED` on every call, so calls give the same draw for as long as that value stays the same. Fix: Seed one generator once, when the program starts, and share it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["php"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["php"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:determin|reproduc|repeat|stable|test|\\bmain\\b|static \\w.* = |once))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
    {"metavariable-regex": {"metavariable": "$SEED", "regex": "(?:\\d+L?$|(?:(?:\\(\\w[\\w ]*\\) ?|\\w+(?:<.*>)?\\()?(?:(?:std::)?time\\((?:0|NULL|nullptr)?\\)|time\\.Now\\(\\)\\.Unix\\(\\)|int\\(time\\.time\\(\\)\\)|Time\\.now\\.to_i|System\\.currentTimeMillis\\(\\)|(?:\\(int\\) ?)?DateTime\\.\\w*Now\\.(?:Second|Millisecond)|Environment\\.TickCount)\\)?$))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-regex": "^(?=(?:[ \\t]*(?:\\w+ )*function \\w)).*(?i:pick|draw|choose|winner|roll|lottery|raffle|prize|token|code|otp|audit|assign|spot).*\\{?\\n(?:(?!(?:[ \\t]*(?:\\w+ )*function \\w)).*\\n){0,6}(?!(?:[ \\t]*(?:\\w+ )*function \\w)).*(?:\\b(?:srand|mt_srand|Mt19937)\\b).*"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_1($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:srand|mt_srand)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_1($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Mt19937|(?:\\w+(?:\\.|::|\\\\))*Engine(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Mt19937)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_1($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:Random.*Engine)[^;]*\\b(?:Mt19937)\\b))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:Mt19937)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-regex": "^[ \\t](?!.*rand\\.Seed).*(?:\\b(?:srand|mt_srand|Mt19937)\\b).*\\n(?=(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w))){0,1}?(?!.*algoscan\\.).*?)(?:\\.choice\\(|\\.choose\\(|(?:(?:\\b(?:rand|mt_rand|random_int|wp_rand|getInt|lcg_value|array_rand|random)\\b)(?:::<\\w+>)?\\()(?:0(?:, |\\.\\.))?(?:len\\(|[\\w.]+\\.(?i:size|count|len))))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:\\w+ )*function \\w)))(?:(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:\\w+ )*function \\w)))*+.*)"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_2($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:srand|mt_srand)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_2($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Mt19937|(?:\\w+(?:\\.|::|\\\\))*Engine(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*Mt19937)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "new $CALLEE_2($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:use .*(?:Random.*Engine)[^;]*\\b(?:Mt19937)\\b))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:Mt19937)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.rd-2.reseeding.reseeded-draw-rust",
   "message": "RD-2: The generator is seeded with `$SEED` on every call, so calls give the same draw for as long as that value stays the same. Fix: Seed one generator once, when the program starts, and share it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["rust"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["rust"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:determin|reproduc|repeat|stable|test|\\bmain\\b|static \\w.* = |once))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"},
    {"metavariable-regex": {"metavariable": "$SEED", "regex": "(?:\\d+L?$|(?:(?:\\(\\w[\\w ]*\\) ?|\\w+(?:<.*>)?\\()?(?:(?:std::)?time\\((?:0|NULL|nullptr)?\\)|time\\.Now\\(\\)\\.Unix\\(\\)|int\\(time\\.time\\(\\)\\)|Time\\.now\\.to_i|System\\.currentTimeMillis\\(\\)|(?:\\(int\\) ?)?DateTime\\.\\w*Now\\.(?:Second|Millisecond)|Environment\\.TickCount)\\)?$))"}},
    {"pattern-either": [
      {"patterns": [
        {"patterns": [
          {"pattern": "$RECEIVER_1.$METHOD_1($SEED, ...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_1", "regex": "(?:seed_from_u64|from_seed)$"}}]},
        {"pattern-regex": "^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )).*(?i:pick|draw|choose|winner|roll|lottery|raffle|prize|token|code|otp|audit|assign|spot).*\\{?\\n(?:(?!(?:[ \\t]*(?:[\\w()]+ )*fn )).*\\n){0,6}(?!(?:[ \\t]*(?:[\\w()]+ )*fn )).*(?:\\b(?:seed_from_u64|from_seed)\\b).*"}]},
      {"patterns": [
        {"patterns": [
          {"pattern": "$RECEIVER_2.$METHOD_2($SEED, ...)"},
          {"metavariable-regex": {"metavariable": "$METHOD_2", "regex": "(?:seed_from_u64|from_seed)$"}}]},
        {"pattern-regex": "^[ \\t](?!.*rand\\.Seed).*(?:\\b(?:seed_from_u64|from_seed)\\b).*\\n(?=(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn ))){0,1}?(?!.*algoscan\\.).*?)(?:\\.choice\\(|\\.choose\\(|(?:(?:\\b(?:gen_range|random_range|random|gen|r\\#gen|gen_bool|random_bool|gen_ratio|random_ratio|next_u32|next_u64|usize|u8|u32|u64|i32|f64|f32|choose|choose_multiple|choose_weighted)\\b)(?:::<\\w+>)?\\()(?:0(?:, |\\.\\.))?(?:len\\(|[\\w.]+\\.(?i:size|count|len))))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[ \\t]*(?:[\\w()]+ )*fn )))(?:(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[ \\t]*(?:[\\w()]+ )*fn )))*+.*)"}]}]}]},
  {"id": "algoscan.rd-2.reseeding.reseeded-draw-cpp",
   "message": "RD-2: The generator is seeded with `$SEED` on every call, so calls give the same draw for as long as that value stays the same. Fix: Seed one generator once, when the program starts, and share it.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["cpp"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "/example", "examples"]},
   "languages": ["cpp"],
   "patterns": [
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:(?:(?i:determin|reproduc|repeat|stable|test|\\bmain\\b|static \\w.* = |once))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
    {"metavariable-regex": {"metavariable": "$SEED", "regex": "(?:\\d+L?$|(?:(?:\\(\\w[\\w ]*\\) ?|\\w+(?:<.*>)?\\()?(?:(?:std::)?time\\((?:0|NULL|nullptr)?\\)|time\\.Now\\(\\)\\.Unix\\(\\)|int\\(time\\.time\\(\\)\\)|Time\\.now\\.to_i|System\\.currentTimeMillis\\(\\)|(?:\\(int\\) ?)?DateTime\\.\\w*Now\\.(?:Second|Millisecond)|Environment\\.TickCount)\\)?$))"}},
    {"pattern-either": [
      {"patterns": [
        {"pattern-regex": "^(?=(?:[\\w:<].*\\()).*(?i:pick|draw|choose|winner|roll|lottery|raffle|prize|token|code|otp|audit|assign|spot).*\\{?\\n(?:(?!(?:[\\w:<].*\\()).*\\n){0,6}(?!(?:[\\w:<].*\\()).*(?:\\b(?:srand|srandom|srand48|qsrand|mt19937|mt19937_64|default_random_engine|minstd_rand)\\b).*"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_1($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:srand|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*srand|srandom|srand48|qsrand|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*mt19937|mt19937|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*mt19937_64|mt19937_64|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*default_random_engine|default_random_engine|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*minstd_rand|minstd_rand)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_1($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_1", "regex": "(?:srand|mt19937|mt19937_64|default_random_engine|minstd_rand)(?:<.*>)?$"}}]}]}]},
      {"patterns": [
        {"pattern-regex": "^[ \\t](?!.*rand\\.Seed).*(?:\\b(?:srand|srandom|srand48|qsrand|mt19937|mt19937_64|default_random_engine|minstd_rand)\\b).*\\n(?=(?:(?:.*+\\n(?!(?:[\\w:<].*\\())){0,1}?(?!.*algoscan\\.).*?)(?:\\.choice\\(|\\.choose\\(|(?:(?:\\b(?:rand|qrand|random|lrand48|mrand48|drand48|arc4random|arc4random_uniform|bounded)\\b)(?:::<\\w+>)?\\()(?:0(?:, |\\.\\.))?(?:len\\(|[\\w.]+\\.(?i:size|count|len))))"},
        {"pattern-not-regex": "(?:(?:\\A|^(?=(?:[\\w:<].*\\()))(?:(?:.*+\\n(?!(?:[\\w:<].*\\()))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:for|foreach|forEach|while|each\\w*|times|upto|downto|reduce)\\b))(?:.*+\\n(?!(?:[\\w:<].*\\()))*+.*)"},
        {"pattern-either": [
          {"patterns": [
            {"pattern": "$CALLEE_2($SEED, ...)"},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:srand|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*srand|srandom|srand48|qsrand|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*mt19937|mt19937|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*mt19937_64|mt19937_64|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*default_random_engine|default_random_engine|std(?:\\.|::|\\\\)(?:\\w+(?:\\.|::|\\\\))*minstd_rand|minstd_rand)(?:<.*>)?$"}}]},
          {"patterns": [
            {"pattern": "$CALLEE_2($SEED, ...)"},
            {"pattern-inside": {"pattern-regex": "^.*?(?:(?:(?:using|#include) .*(?:std)))[\\s\\S]*"}},
            {"metavariable-regex": {"metavariable": "$CALLEE_2", "regex": "(?:srand|mt19937|mt19937_64|default_random_engine|minstd_rand)(?:<.*>)?$"}}]}]}]}]}]},
  {"id": "algoscan.rd-2.sql-draw.rounded-sql-draw-text",
   "message": "RD-2: `$DRAW` is rounded to the nearest whole number, so both ends get half the chance of the rest. Fix: Scale by the number of values, and use `floor`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "sql", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc", "*.sql"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:rand\\(\\)|random\\(\\)))[\\s\\S]*"}},
    {"pattern-not-regex": "(?:(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*))|(?:.*(?i:generate_series|order by).*)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:\\b(?:select|update|insert|default)\\b)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
    {"pattern-not-regex": "\\A[\\s\\S]*?(?:(?:(?i:sqlite)))[\\s\\S]*"},
    {"pattern-either": [
      {"pattern-regex": "(?i)(?<![\\w)])(?P<DRAW>\\(\\s*(?:\\d+\\s*\\+\\s*)?random\\(\\)\\s*\\*\\s*\\d\\d?(?:\\s*\\+\\s*\\d+)?\\s*\\))::(?:int|smallint|bigint)"},
      {"pattern-regex": "(?i)(?<![\\w.])round\\(\\s*(?P<DRAW>rand(?:om)?\\(\\)\\s*\\*\\s*\\d\\d?(?:\\s*\\+\\s*\\d+)?)\\s*\\)"}]}]},
  {"id": "algoscan.rd-2.draw-range.percentage-off-text",
   "message": "RD-2: `$TEST` is not true for that share of the draws: count the values that pass. Fix: Draw a whole number from 0 to 99, and test with `<`.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-inside": {"pattern-regex": "^.*?(?:(?i:rand|rng|rnd)|Next)[\\s\\S]*"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
    {"pattern-either": [
      {"pattern-regex": "(?P<TEST>(?:(?:\\b(?:nextInt|Next|Int[nN]|randrange|randbelow|randomInt|rand)\\((?:0, ?)?|(?:gen|random)_range\\(0\\.\\.(?!=)|Math\\.floor\\(Math\\.random\\(\\) \\* ))(?:100)\\) <= (?:[\\w$@.>]*(?i:percent|pct)\\w*(?:\\(\\))?(?= ?(?:[;:){?]|$))))"},
      {"pattern-regex": "(?P<TEST>(?:(?:(?<!np\\.random\\.|numpy\\.random\\.)\\brandint|\\brandom_int|\\bmt_rand|\\b_\\.random)\\(0, ?)(?:100)\\) <=? (?:[\\w$@.>]*(?i:percent|pct)\\w*(?:\\(\\))?(?= ?(?:[;:){?]|$))))"},
      {"pattern-regex": "(?P<TEST>(?:\\bNext|nextInt|randrange|randomInt)\\(1, ?100\\) <=? (?:[\\w$@.>]*(?i:percent|pct)\\w*(?:\\(\\))?(?= ?(?:[;:){?]|$))))"},
      {"pattern-regex": "(?P<TEST>(?<![*/] )(?<![\\w.])[\\w.]*(?:(?:\\brandom|\\bnextDouble|\\bNextDouble|\\bnextFloat|\\bFloat64)\\(\\)) <=? (?:[2-9]|[1-9]\\d)(?= ?(?:[;:){?]|$)))"}]}]},
  {"id": "algoscan.rd-2.draw-range.bound-off-by-one-text",
   "message": "RD-2: `$DRAW` has one value too many or too few for its use here. Fix: Check whether this call includes its upper bound, and move the bound by one.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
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
      {"pattern-regex": "(?i:hour)[\"']? ?[=:] ?(?:str\\()?[\\w.]*?(?P<DRAW>(?:(?:(?<!np\\.random\\.|numpy\\.random\\.)\\brandint|\\brandom_int|\\bmt_rand|\\b_\\.random)\\(0, ?)(?:24)\\))"},
      {"pattern-regex": "(?i:minute|second)[\"']? ?[=:] ?(?:str\\()?[\\w.]*?(?P<DRAW>(?:(?:(?<!np\\.random\\.|numpy\\.random\\.)\\brandint|\\brandom_int|\\bmt_rand|\\b_\\.random)\\(0, ?)(?:60)\\))"},
      {"pattern-regex": "(?:'[aA]'|\\b97|\\b65) ?\\+ ?[\\w.]*?(?P<DRAW>(?:(?:\\b(?:nextInt|Next|Int[nN]|randrange|randbelow|randomInt|rand)\\((?:0, ?)?|(?:gen|random)_range\\(0\\.\\.(?!=)|Math\\.floor\\(Math\\.random\\(\\) \\* ))(?:25)\\)|(?:(?:(?<!np\\.random\\.|numpy\\.random\\.)\\brandint|\\brandom_int|\\bmt_rand|\\b_\\.random)\\(0, ?)(?:26)\\))"},
      {"pattern-regex": "(?:substr\\(\\$\\w+, |\\$\\w+\\[)(?P<DRAW>(?:(?:(?<!np\\.random\\.|numpy\\.random\\.)\\brandint|\\brandom_int|\\bmt_rand|\\b_\\.random)\\(0, ?)(?:mb_)?strlen\\(\\$\\w+\\)\\))"},
      {"pattern-regex": "\\b(?P<SIZE>\\w+) = [\\w.]+\\.count\\(\\)$(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,4}?(?!.*algoscan\\.).*?)\\K\\[[\\w.]*?(?P<DRAW>(?:(?:(?<!np\\.random\\.|numpy\\.random\\.)\\brandint|\\brandom_int|\\bmt_rand|\\b_\\.random)\\(0, ?)(?P=SIZE)\\))\\]"},
      {"pattern-regex": "(?P<DRAW>floor\\(1(?P<ZEROS>0{3,}) \\+ Math\\.random\\(\\) \\* 9{4,}\\)|floor\\(Math\\.random\\(\\) \\* 9{4,}\\)? \\+ 10{3,}\\b)"},
      {"pattern-regex": "\\.(?:offset|skip|Skip|ElementAt)\\([\\w.]*?(?P<DRAW>(?:(?:\\b(?:nextInt|Next|Int[nN]|randrange|randbelow|randomInt|rand)\\((?:0, ?)?|(?:gen|random)_range\\(0\\.\\.(?!=)|Math\\.floor\\(Math\\.random\\(\\) \\* ))[\\w.]*(?i:count|size|total)(?:\\(\\))? - 1\\)|(?:(?:(?:(?<!np\\.random\\.|numpy\\.random\\.)\\brandint|\\brandom_int|\\bmt_rand|\\b_\\.random)\\(0, ?)|\\brand\\([01]\\.\\.(?!\\.))[\\w$.]*(?i:count|size|total)(?:\\(\\))?\\))\\)"},
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?i:winner|prize|raffle|lotter|lotto|ballot|giveaway|\\bdice|\\bdie\\b|lucky|sweepstake)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
        {"pattern-either": [
          {"pattern-regex": "(?P<DRAW>(?:floor|int)\\((?:Math\\.)?[\\w.]*(?:(?:\\brandom|\\bnextDouble|\\bNextDouble|\\bnextFloat|\\bFloat64)\\(\\)) \\* (?:\\(?(?:[\\w$.]*(?i:max|last|high)\\w*) ?- ?(?:[\\w$.]*(?i:min|first|low)\\w*)\\)(?! ?\\+ ?1\\)))\\)|(?:(?:\\b(?:nextInt|Next|Int[nN]|randrange|randbelow|randomInt|rand)\\((?:0, ?)?|(?:gen|random)_range\\(0\\.\\.(?!=)|Math\\.floor\\(Math\\.random\\(\\) \\* ))(?:\\(?(?:[\\w$.]*(?i:max|last|high)\\w*) ?- ?(?:[\\w$.]*(?i:min|first|low)\\w*)\\)(?! ?\\+ ?1\\)))|(?:nextInt|Next|randomInt|randrange)\\((?:[\\w$.]*(?i:min|first|low)\\w*), (?:[\\w$.]*(?i:max|last|high)\\w*)\\))"},
          {"pattern-regex": "(?P<DRAW>(?:randrange|nextInt|Next|randomInt)\\(1, ?[\\w.]*(?i:sold|count|total|entries|tickets)\\w*\\))"}]}]},
      {"pattern-regex": "\\b(?P<ROLL>\\w+) :?= [\\w$.>-]*?(?P<DRAW>(?:(?:gen|random)_range\\(0\\.\\.=|(?:(?:(?<!np\\.random\\.|numpy\\.random\\.)\\brandint|\\brandom_int|\\bmt_rand|\\b_\\.random)\\(0, ?)|(?:\\bNext|nextInt|randrange|randomInt)\\(1, )\\$?(?:[\\w.]*(?i:total|sum|cum)(?!.*\\+ ?1))(?!.*- ?1).*\\)|(?:(?:\\b(?:nextInt|Next|Int[nN]|randrange|randbelow|randomInt|rand)\\((?:0, ?)?|(?:gen|random)_range\\(0\\.\\.(?!=)|Math\\.floor\\(Math\\.random\\(\\) \\* ))\\w*(?i:total|sum)\\w* \\+ 1\\))(?=(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,5}?(?!.*algoscan\\.).*?)(?:\\b(?P=ROLL) -= |\\+= (?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,1}?(?!.*algoscan\\.).*?)\\b(?P=ROLL) <))(?!(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,5}?(?!.*algoscan\\.).*?)\\b(?P=ROLL) <= )"},
      {"pattern-regex": "\\b(?P<ROLL>\\w+) = [\\w.]*?(?P<DRAW>(?<!np\\.random\\.)(?:randint|random_int|mt_rand)\\(1, \\$?(?:[\\w.]*(?i:total|sum|cum)(?!.*\\+ ?1))\\w*\\))(?=(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,6}?(?!.*algoscan\\.).*?)\\+=(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,1}?(?!.*algoscan\\.).*?)\\bif \\(?\\$?(?P=ROLL) < )"},
      {"pattern-regex": "(?:\\bfor (?P<SEEN>\\w+)(?:, \\w+ in enumerate\\([\\w.]+\\)| in range\\(\\w+, len\\(\\w+\\)\\))|\\bfor \\((?:let|int|var) (?P<AT>\\w+) = (?:0|[a-z]\\w*); \\w+ < )(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,5}?(?!.*algoscan\\.).*?)\\b(?P<SLOT>\\w+) = [\\w.]*?\\K(?P<DRAW>(?:(?:\\b(?:nextInt|Next|Int[nN]|randrange|randbelow|randomInt|rand)\\((?:0, ?)?|(?:gen|random)_range\\(0\\.\\.(?!=)|Math\\.floor\\(Math\\.random\\(\\) \\* ))(?:(?P=SEEN)|(?P=AT))\\)|(?:(?:(?<!np\\.random\\.|numpy\\.random\\.)\\brandint|\\brandom_int|\\bmt_rand|\\b_\\.random)\\(0, ?)(?P=SEEN) - 1\\))(?=(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,2}?(?!.*algoscan\\.).*?)\\bif \\(?(?P=SLOT) < )"}]}]},
  {"id": "algoscan.rd-2.draw-range.byte-by-a-length-text",
   "message": "RD-2: `$PICK` favours the first entries, unless their number divides 256. Fix: Draw below the length with the library's bounded function, which rejects the uneven part.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:randomBytes\\(|new Uint8Array\\((?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:getRandomValues)|getRandomValues\\(new Uint8|urandom\\(|token_bytes\\(|rand\\.Read\\())(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
    {"pattern-not-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:(?:\\b(?:continue|while|25[0-6]|24\\d)\\b|Uint(?:16|32))|(?:(?:(?i:jitter|backoff|retry|delay|animat|particle|confetti|sparkle|colou?r|demo|mock|fake|dummy|fixture|placeholder|lorem|fuzz|user.?agent)))|(?:(?i:random_?str|token(?!_bytes)|secret(?!s\\.)|password|nonce|salt|uid\\b)|Id\\b)))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"},
    {"pattern-either": [
      {"patterns": [
        {"pattern-inside": {"pattern-regex": "^.*?(?:[\"'](?=[^\"'\\n]*(?:789|XYZ|xyz))(?!(?:[^\"'\\n]{16}|[^\"'\\n]{32}|[^\"'\\n]{64})[\"'])[\\w-]{10,}[\"'])[\\s\\S]*"}},
        {"pattern-regex": "\\[(?P<PICK>(?:int\\()?\\$?\\w+(?:\\[\\w+\\])?\\)? ?% ?(?:(?:byte\\()?len\\(\\w+\\)|\\w+\\.[lL]ength))"}]},
      {"pattern-regex": "\\(?\\b(?P<BYTE>\\w+)\\)? => .*?\\K\\b(?P<PICK>(?P=BYTE) % (?:10|26)\\b)"},
      {"pattern-regex": "rand\\.Read\\((?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,5}?(?!.*algoscan\\.).*?)\\K\\b(?P<PICK>\\w+(?:\\[\\w+\\])?\\)? ?% ?(?:10|26)\\b)"}]}]},
  {"id": "algoscan.rd-2.draw-range.totals-searched-from-zero-text",
   "message": "RD-2: `$SEARCH` accepts a total that equals the draw, which starts at 0, so the first entry gains a share and the last loses one. Fix: Search for the first total that is greater than the draw.",
   "severity": "WARNING",
   "metadata": {"category": "correctness",
    "cwe": ["CWE-330: Use of Insufficiently Random Values"],
    "confidence": "MEDIUM",
    "technology": ["javascript", "python", "go", "java", "kotlin", "csharp", "ruby", "php", "rust", "cpp", "typescript"],
    "references": ["https://cwe.mitre.org/data/definitions/330.html"],
    "class": "RD-2",
    "tags": ["algoscan-pack:b8a29c3a26cc5d2f", "external/cwe/cwe-330"]},
   "paths": {"exclude": ["test", "test[-_sduh]*", "*[._]test.*", "spec", "seed[es]*", "vendor", "third_party", "bench[em]*", "node_modules", "dist", "demo", "__tests__", "*.spec.*", "*.min.js", "site-packages", "androidTest", "*Tests", "/example", "examples"],
    "include": ["*.[jt]s", "*.py", "*.java", "*.go", "*.[jt]sx", "*.cs", "*.php", "*.rb", "*.[ch]", "*.[ch][px][px]", "*.kt", "*.rs", "*.vue", "*.[cm][jt]s", "*.cc"]},
   "languages": ["regex"],
   "patterns": [
    {"pattern-inside": {"pattern-regex": "\\A(?!(?s:.{50000}){4})(?:(?!.{2000}.*\\)\\{).*+\\n?)*+\\z"}},
    {"pattern-not-regex": "(?:^[ \\t]*(?:/\\*(?:[^*]++|\\*(?!/))*+|(?://|#|--|\\*).*)|[ \\t](?://|#|--) .*)"},
    {"pattern-inside": {"pattern-regex": "(?:(?:\\A|^(?=(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*?(?!.*algoscan\\.).*?)(?:(?:\\b(?:bisect_left|SearchInts|lower_bound|ceiling(?:Entry|Key)|sortedIndex)\\b))(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b)))*+.*)"}},
    {"pattern-either": [
      {"pattern-regex": "(?P<SEARCH>(?:\\b(?:bisect_left|SearchInts|lower_bound|ceiling(?:Entry|Key)|sortedIndex)\\b))\\((?:[^\\n]*, )?[\\w.]*?(?:(?:\\b(?:nextInt|Next|Int[nN]|randrange|randbelow|randomInt|rand)\\((?:0, ?)?|(?:gen|random)_range\\(0\\.\\.(?!=)|Math\\.floor\\(Math\\.random\\(\\) \\* ))(?:[\\w.]*(?i:total|sum|cum)(?!.*\\+ ?1))"},
      {"pattern-regex": "\\b(?P<ROLL>\\w+) :?= [\\w.]*?(?:(?:\\b(?:nextInt|Next|Int[nN]|randrange|randbelow|randomInt|rand)\\((?:0, ?)?|(?:gen|random)_range\\(0\\.\\.(?!=)|Math\\.floor\\(Math\\.random\\(\\) \\* ))(?:[\\w.]*(?i:total|sum|cum)(?!.*\\+ ?1))(?:(?:.*+\\n(?!(?:(?:export|const|function|async|class|app\\.|router\\.)|[ \\t]*[\\w.]+ = (?:async )?function\\b|[ \\t]*(?:async )?function \\w|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))(?:\\w+ )*\\w+\\(.*\\)(?::.*)? \\{$|[ \\t]*(?:async )?def |func |[ \\t]*(?:public|private|protected|internal|static)\\b|(?:[ \\t]{1,4}(?!(?:if|else|for|while|switch|catch|match|return)\\b))[\\w<>\\[\\],]+ \\w+\\(.*\\) ?\\{|[ \\t]*(?:\\w+ )*fun |[ \\t]*(?:\\w+ )*function \\w|[ \\t]*(?:[\\w()]+ )*fn |[\\w:<].*\\(|(?i:create|select|update|insert|with)\\b))){0,2}?(?!.*algoscan\\.).*?)\\K(?P<SEARCH>(?:\\b(?:bisect_left|SearchInts|lower_bound|ceiling(?:Entry|Key)|sortedIndex)\\b))\\((?:[^\\n]*, )?(?P=ROLL)\\)"}]}]}]}
