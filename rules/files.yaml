# Which files are not production source. The user's own word wins over all of this.
#
# A row applies when all of its tests hold. Each is a regular expression, or a list of alternatives:
#   path          the end of the path, from the start of a segment
#   beside        the name of a file in the same folder
#   unless-beside likewise, but there must be none
#   holds         the name of a file in this folder; `text` then tests that file
#   unless-holds  likewise, but there must be none
#   minor-part-of a language: all the folder's source is in it, and is under half of the root's
#   text          somewhere in the file
#   header        somewhere in the comments that the file starts with
#   longer-than   with `text` or `header`: the least number of characters in the file
#   minified      the file's lines are too long for a person to have written
#
# A row's `strength` says what overrules it:
#   weak   a source set, or an import from production code
#   usual  a firm source set, or an import from production code
#   firm   a firm source set alone (the default)
version: 1

# Folders that are not entered.
installed:
  - node_modules
  - bower_components
  - jspm_packages
  - site-packages
  - .yarn
  - .venv
  - .tox
  - .nox
# Nor are these, beside a pyvenv.cfg, unless git tracks something in them.
environment: [bin, Scripts, include, Include, share]

# Where a build or a framework takes code from, whatever the names inside.
source-sets:
  - path: 'src/(main|\w+Main)/(java|kotlin|scala|groovy)'
  - {path: src, beside: 'Cargo\.toml', strength: weak}
  - {holds: '.+\.csproj', strength: weak}
  - strength: weak
    path:
      - 'app/(channels|components|controllers|graphql|helpers|jobs|mailers|models|policies)'
      - 'app/(serializers|services|views|workers|Console|Http|Jobs|Livewire|Models|Services)'
      - 'app/api|src/app|pages|routes'
  - {path: app, beside: 'next\.config\.\w+', strength: weak}

folders:
  - reason: vendored
    path:
      - '_vendor|(?i:third[-_]?party|3rd[-_]?party)|Pods|Carthage'
      - '(assets|public|static|wwwroot)/(.*/)?vendors?'
      - '(public|static|wwwroot)/libs?'
      - '(?<=\A/)vendor'
    unless-holds: &django-app 'apps\.py|urls\.py|models\.py'
  # Elsewhere, `vendor` is as likely to be a shop's own code.
  - reason: vendored
    path: vendor
    beside: 'go\.mod|composer\.json|Gemfile|Cargo\.toml|package\.json|CMakeLists\.txt'
    unless-holds: *django-app
  - {reason: vendored, path: vendor, holds: 'autoload\.php|modules\.txt'}
  - reason: vendored
    path: '(vendors?|libs|deps|extern(al)?|[cC]ontrib)/[^/]+'
    holds: &licence '(?i:licen[cs]e|copying)([.-]\w+)*'
    unless-holds: 'package\.json|Cargo\.toml|pyproject\.toml|setup\.py|go\.mod|composer\.json|.+\.(gemspec|csproj)|build\.gradle.*|pom\.xml'
  # C and C++ have no one place for copies. The project's own parts bring a build of their own.
  - reason: vendored
    holds: *licence
    minor-part-of: cpp
    unless-holds: 'CMakeLists\.txt|(GNU)?[mM]akefile(\.\w+)?|meson\.build|BUILD(\.\w+)?|.+\.(pro|vcxproj|ino|ini|toml|json|properties)'

  - {reason: build output, path: '\.(next|nuxt|svelte-kit|output|angular)'}
  # `src/build/` is a package that someone wrote; `build/` is what a compiler wrote.
  - reason: build output
    path: '(?<=\A/)((?!(app|internal|java|kotlin|lib|pkg|src)/)[^/]+/)*dist'
  - reason: build output
    path: '(?<=\A/)((?!(app|internal|java|kotlin|lib|pkg|src)/)[^/]+/)*(build|coverage|target)'
    unless-holds: '__init__\.py'
    strength: weak

  - {reason: tests, path: 'src/(\w*[tT]est\w*|it|jmh)/(java|kotlin|scala|groovy)'}
  - {reason: tests, holds: '.+\.csproj', text: 'Microsoft\.NET\.Test\.Sdk|<IsTestProject>true'}
  - {reason: tests, path: '__(tests|mocks|fixtures)__|(?i:cypress|test[ _-]?data)'}
  - reason: tests
    path: '(?i:tests?|e2e|playwright|(unit|e2e)[-_]?tests|androidtest|integration-tests|mocks)|[^/]*(\.Tests?|UnitTests)'
    strength: usual
  - {reason: tests, path: '(?i:spec|fixtures)', unless-holds: *django-app, strength: weak}

  - {reason: migrations, path: '(?i:migrations|migrate)', strength: weak}
  - {reason: seed data, path: '(?i:seeds|seeders)', unless-holds: *django-app, strength: weak}
  - {reason: documentation, path: '(?i:docs)', unless-holds: *django-app, strength: weak}
  - {reason: generated, path: '__generated__|(?i:generated)'}
  - {reason: build script, path: 'buildSrc|build-logic|\.github|\.storybook|\.husky|\.mvn'}

files:
  - reason: tests
    path:
      - '[^/]*\.(spec|test|e2e-spec|fuzz-spec|test-data|stories|fixture|bench)\.\w+'
      - '[^/]*_test\.go|conftest\.py|tests?\.rs'
      - '(setupTests|test-setup|(jest|vitest)[.-]setup)\.\w+'
  - {reason: tests, path: 'tests?\.\w+', strength: weak}
  # `test_results.py` and `ab_test.rb` are as likely to be a product's own code.
  - reason: tests
    path: '(test_[^/]*|[^/]*_(test|spec))\.\w+'
    text:
      - '(?i:unittest|pytest|minitest|rspec|gtest|testing|testify|phpunit|assert|testcase)'
      - 'def test|\b(expect|test|it|describe|TEST\w*) ?[.("'']|\btest[\])]|_helper["'']'
    strength: usual
  - reason: migrations
    path: '(?i:migrations|migrate)/(.*/)?([mvV]?\d[^/]*(/.*)?|[^/]*\.sql)'
  - {reason: generated, path: '[^/]*(\.(d|pb|Designer)|_pb2(_grpc)?)\.\w+'}
  - {reason: vendored, path: '(assets|public|static|webapp|wwwroot)/(.*/)?[^/]*\d\.\d+\.\d+/.*\.[cm]?js'}
  - {reason: build output, path: '[^/]*\.min\.[cm]?js'}
  - reason: translations
    path: '(i18n|l10n|locales?|translations)/([^/]*[._-])?[a-z]{2}([-_][A-Za-z]{2,4})?(\.\w+|/.*)'
    strength: usual
  - reason: build script
    path:
      - '[^/]*\.gradle(\.kts)?|(noxfile|conanfile)\.py|magefile\.go|mix\.exs|Package\.swift|build\.zig'
      - '(?i:gruntfile|gulpfile)\.[\w.]+|\.(eslint|prettier|stylelint|babel|mocha)rc\.\w+'
      - '(babel|cypress|eslint|jest|karma|playwright|postcss|prettier|rollup|tailwind|tsup|vite|vitest|webpack)(\.\w+)?\.conf(ig)?\.[\w.]+'
  - {reason: build script, path: 'setup\.py', text: 'setuptools|distutils'}
  - {reason: build script, path: 'build\.rs', beside: 'Cargo\.toml'}

# Tried on what is production source so far.
texts:
  - reason: generated
    header:
      - '@generated\b|<auto-?generated'
      - '(?is:\b(auto-?)?generated\b.{0,300}\bdo(n''t| not) (edit|modify|change)\b)'
      - '(?is:\bdo not (edit|modify)\b.{0,300}\b(auto-?)?generated\b)'
  - {reason: translations, path: '[^/]*\.ts', text: '\A\s*<(\?xml|!DOCTYPE TS)'}
  - reason: build output
    path: &script '[^/]*\.[cm]?js'
    text: '\n//# sourceMappingURL=\S+\s*\Z|function __webpack_require__\(|\["webpack(Jsonp|Chunk)'
  # What Rollup, Browserify and esbuild write before the first module.
  - reason: build output
    path: *script
    longer-than: &large 50000
    text:
      - '\A(?s:.{0,4000}?)\(function \(global, factory\) \{\s+typeof exports === .object. && '
      - '\A(?s:.{0,4000}?)typeof require ?== ?.function. ?&& ?require'
      - '\A(?s:.{0,4000}?)"function"==typeof require&&require'
      - '\A(?s:.{0,4000}?)\bvar __(commonJS|toESM|toCommonJS) = '
  - {reason: build output, path: &served '(assets|public|static|wwwroot)/.*\.[cm]?js', minified: true}
  # A library's banner gives its version and its terms.
  - reason: vendored
    path: *served
    header: &banner '(?is:\A(?=.*?(\bv ?|version:? |\s)\d+\.\d+\.\d+).*?(licen[cs]e|\(c\)|copyright))'
  - {reason: vendored, path: *served, longer-than: 200000, header: '(?i:licen[cs]e|copyright)'}
  # A library's own repository keeps such a file beside its manifest, or in its `src` or `lib`.
  - reason: vendored
    path: '(?<=\A/)(?!((packages/[^/]+/)?(src|lib)/)?[^/]*\Z).*\.[cm]?js'
    unless-beside: 'package\.json'
    longer-than: *large
    header: *banner
