# Other analyzers: how to recognise their logs, their quirks, and the class that each rule feeds.
# A mapped result is judged as one of ours. A rule that only resembles a class is left out, so
# that its results pass through under their own tool's name.
version: 1
analyzers:
  - name: semgrep
    driver: "^(semgrep|opengrep)"
    source: https://semgrep.dev/docs/cli-reference
    quirks: [byte-columns, raw-uris]

  - name: spotbugs
    driver: "^(spotbugs|findbugs)"
    source: https://spotbugs.readthedocs.io/en/latest/bugDescriptions.html
    quirks: [package-paths, generic-text]
    manifests: &jvm-manifests [pom.xml, build.gradle, build.gradle.kts]
    languages: [java, kotlin]
    configured-by: 'spotbugs(?![-\w:.]*annotations|</groupId)'
    rules:
      DMI_RANDOM_USED_ONLY_ONCE: RD-2
      DM_NEXTINT_VIA_NEXTDOUBLE: RD-2
      EQ_COMPARETO_USE_OBJECT_EQUALS: OC-3
      IM_AVERAGE_COMPUTATION_COULD_OVERFLOW: OC-4
      RV_01_TO_INT: RD-2
      RV_ABSOLUTE_VALUE_OF_HASHCODE: RD-3
      RV_ABSOLUTE_VALUE_OF_RANDOM_INT: RD-2
      RV_REM_OF_HASHCODE: RD-3
      RV_REM_OF_RANDOM_INT: RD-2

  - name: errorprone
    driver: "^error[ _-]?prone"
    source: https://errorprone.info/bugpatterns
    manifests: *jvm-manifests
    languages: [java]
    configured-by: 'error_prone_core|net\.ltgt\.errorprone|Xplugin:ErrorProne|plugins\.error\.?[pP]rone'
    rules:
      ArrayAsKeyOfSetOrMap: OC-3
      DuplicateMapKeys: OC-3
      MathAbsoluteNegative: &draw-or-hash {class: RD-2, if-line: "(?i)hash", then: RD-3}
      MathAbsoluteRandom: *draw-or-hash
      RandomCast: RD-2
      RandomModInteger: RD-2

  - name: staticcheck
    driver: "^staticcheck"
    source: https://staticcheck.dev/docs/checks
    quirks: [byte-columns, paths-from-working-directory, omits-empty-results]
    failure-rules: [compile, config]
    manifests: [go.mod]
    languages: [go]
    configured-by: 'honnef\.co/go/tools'
    rules:
      SA4029: OC-1
      SA4030: RD-2

  - name: ruff
    driver: "^ruff$"
    source: https://docs.astral.sh/ruff/rules/
    rules:
      B035: OC-3
      F601: OC-3
      F602: OC-3

  - name: roslyn
    driver: "visual c# compiler|^roslyn"
    source: https://learn.microsoft.com/dotnet/fundamentals/code-analysis/quality-rules/ca2244
    rules:
      CA2244: OC-3

  - name: codeql
    driver: "^codeql"
    source: https://codeql.github.com/codeql-query-help/
    rules:
      java/abs-of-random: RD-2
      java/inconsistent-compareto-and-equals: OC-3
      java/random-used-once: RD-2
      js/biased-cryptographic-random: RD-2

  - name: clippy
    driver: "clippy"
    source: https://rust-lang.github.io/rust-clippy/master/index.html
    rule-prefix: "clippy::"
    rules:
      derive_ord_xor_partial_ord: OC-3
      manual_midpoint: OC-4
      mutable_key_type: OC-3

  - name: sonar
    driver: "^sonar"
    source: https://rules.sonarsource.com/java/
    rules:
      java:S2119: RD-2
      java:S2140: RD-2
      java:S2676: RD-3
