"""No spelling of a site may be missed, by a scan or by the written pack in plain Semgrep."""

import pytest
from rule_support import class_text, compiled, plain_semgrep, search, table_text
from support import write_tree

from algoscan.core.languages import LANGUAGES, language_of
from algoscan.generator.idioms import CALL, idioms
from algoscan.generator.pack import pack_files

CALLS = ["kit.arrange", ".arrange", "kit.Point", "Dice.new", ".squash!"]

# Each spelling stands alone in a file, in place of @@.
FRAMES = {
    "java": "class A { void f() {\n@@\n} }",
    "cs": "class A { void F() {\n@@\n} }",
    "go": "package a\nfunc f() {\n@@\n}",
    "kt": "fun f() {\n@@\n}",
    "rs": "fn f() {\n@@\n}",
    "cpp": "void f() {\n@@\n}",
    "php": "<?php\n@@",
    "vue": "<template><p/></template>\n<script setup lang='ts'>\n@@\n</script>",
}
HEADERS = ("import ", "use ", "using ", "typealias ")
SPELLINGS = {
    "calls": {
        "js": [
            *("arrange(a)", "a.b().arrange(c)", "a?.arrange?.(c)", "a\n  .arrange (c)"),
            *("new Point(1)", "new kit.Point;", "x = `${a.arrange()}`", "a['arrange'](c)"),
            *("kit.arrange.call(a)", "import { arrange as tidy } from 'kit'"),
            *("import tidy from 'kit/arrange'", "const tidy = require('kit').arrange"),
            *("const { arrange: tidy, b } = kit", "const tidy = require('kit.arrange')"),
        ],
        "ts": ["a!.arrange<B>(c)", "new Point<Map<A, B>>()", "a.arrange!(c)", "(a as B).arrange()"],
        "tsx": ["const a = <p b={c.arrange()}>{d}</p>", "const a = <p>{c.arrange(d)}</p>"],
        "mts": ["a.arrange()"],
        "cjs": ["a.arrange()"],
        "vue": ["a.arrange()"],
        "py": [
            *("arrange(a)", "kit.sub.arrange(a, key=b)", "x = f'{arrange(a)!r:>4}'"),
            *("from kit import arrange as tidy", "tidy = kit.arrange", "Point[int](1)"),
            *("@kit.arrange\ndef f(): pass", "def f(a=arrange(b)): pass"),
            "x = [b for b in a.arrange() if b]",
        ],
        "go": [
            *("kit.arrange(a)", "p := kit.Point{1, 2}", "p := &kit.Point{X: 1}", "p := Point(a)"),
            *("kit.arrange[int](a)", "tidy := kit.arrange", "defer a.arrange()"),
            "ps := []kit.Point{{1, 2}}",
        ],
        "java": [
            *("arrange(a);", "a.b().arrange(c);", "Kit.<A>arrange(a);", "x = new Point<>(a);"),
            *("x = new kit.Point<A, B<C>>(a) {};", "a.map(Kit::arrange);", "a.map(Point::new);"),
        ],
        "kt": [
            *("arrange(a)", "a?.arrange(b)", "a.arrange { it.b }", "val p = Point<A>(b)"),
            *("a.arrange(b) { it }", "import kit.arrange as tidy", "val c = a arrange b"),
            *("a.map(::arrange)", 'val s = "${a.arrange()}"', "typealias P = kit.Point"),
        ],
        "cs": [
            *("a.arrange(b);", "a?.arrange<B>(c);", "var p = new Point { X = 1 };"),
            *("Point p = new(1, 2);", "using P = Kit.Point;", 'var s = $"{a.arrange()}";'),
            *("var p = new Kit.Point<A>(b);", "a!.arrange(b);"),
        ],
        "rb": ["arrange a", "a&.arrange { |b| b }", "a.squash!", "Dice.new 4", "a.map(&:arrange)"],
        "rake": ["a.arrange"],
        "php": [
            *("arrange($a);", "\\ARRANGE($a);", "$a->arrange();", "$a?->Arrange();"),
            *("Kit::arrange($a);", "$p = new \\Kit\\Point(1);", "use function arrange as tidy;"),
            "array_map('arrange', $a);",
        ],
        "rs": [
            *("a.arrange();", "kit::arrange::<A>(a);", "vec![a.arrange()];", "Point::new(1);"),
            *("let p = Point { x };", "use kit::arrange as tidy;", "a.map(kit::arrange);"),
        ],
        "cpp": [
            *("kit::arrange(a);", "a->arrange();", "kit::Point<A, B> p(a);", "Point p{1, 2};"),
            *("using P = kit::Point;", "typedef kit::Point P;"),
        ],
        "sql": ["SELECT ARRANGE (a) FROM b"],
    },
    "loop": {
        "js": [
            *("while (a < b) a++", "for (;;) {}", "for (let i = 0; i < n; i++) f(i)"),
            *("for (const a of b) {}", "for (a in b) {}", "do { a++ } while (a < b)"),
            *("do a++; while (a < b)", "async function f() { for await (a of b) {} }"),
        ],
        "py": ["while a < b:\n  a += 1", "for a, b in c: pass", "for a in b:\n  f()\nelse:\n  g()"],
        "go": ["for {}", "for a < b {}", "for i := 0; i < n; i++ {}", "for _, a := range b {}"],
        "java": ["while (a) f();", "for (A a : b) {}", "for (;;) {}", "do { f(); } while (a);"],
        "kt": ["for (a in b) {}", "while (a) {}"],
        "cs": ["foreach (var a in b) {}", "for (;;) {}"],
        "php": ["FOREACH ($a as $b) {}", "while ($a): endwhile;"],
        "rb": ["a += 1 until b", "for a in b do end", "a.downto(1) { |i| i }"],
        "rs": ["loop {}", "for(a, b)in c {}", "while let Some(a) = b {}"],
        "cpp": ["for (auto& a : b) {}"],
        "sql": ["WHILE a < b LOOP"],
    },
    "keyed-store": {
        "js": ["m[k] = v", "a.m[b[k]] ??= v", "m[k] += 1", "m[\n  k\n] = v", "f((m[k] = v))"],
        "ts": ["m[k]! = v", "(m[k] as A) ||= v"],
        "py": [
            *("m[k] = v", "m[k] //= 2", "m[k], a = v", "a = m[k] = v", "m[k]: int = v"),
            *("a, m[k] = v", "for k in a: m[k] = v", "m['a'][k] = v", "m[k]['a'] = v"),
            *("m[f'{a}:{b}'] = v", "m['a' + k] = v", "m['%s' % k] = v", "m[k[:3]] = v"),
            *("m[\n  k\n] = v", "m[f(\n  k[0])] = v", "a: int; m[k] = v", "f(a)[1 + k] = v"),
        ],
        "go": ["m[k] = v", "m[k] += v", "m[k], ok = v, true", "ok, m[k] = true, v"],
        "java": ["m[k] = v;", "m[k] >>>= v;"],
        "kt": ["m[k] = v"],
        "cs": ["m[k] ??= v;"],
        "php": ["$m[$k] .= $v;"],
        "rb": ["m[k] ||= v"],
        "rs": ["m[k] += v;"],
        "cpp": ["m[k]=v;"],
    },
    "dict-comprehension": {
        "py": [
            *("{a.k: a for a in b if a}", "{\n  a: {c: {}}.get(d)\n  for a in b\n}"),
            "{f'{a}': {}\n for a in {1}}",
        ]
    },
    "swap": {
        "js": ["[a[i], a[j]] = [a[j], a[i]]", "this.a[i] = this.a[j]", "swap(a, i, j)"],
        "mjs": ["a[i] = second\na[j] = first"],
        "ts": ["[a[i]!, a[j]!] = [a[j]!, a[i]!]", "a[i] = a[j]!"],
        "py": ["a[i], a[j] = a[j], a[i]", "a[i], a[j] = (\n  a[j], a[i])"],
        "go": ["(*h)[i], (*h)[j] = (*h)[j], (*h)[i]", "h.Swap(i, j)"],
        "java": ["Collections.swap(a, i, j);", "a.set(i,\n a.get(j));"],
        "kt": ["a[i] = a[j].also { a[j] = a[i] }"],
        "cs": ["(a[i], a[j]) = (a[j], a[i]);"],
        "php": ["list($a[$i], $a[$j]) = array($a[$j], $a[$i]);", "$this->a[$i] = $this->a[$j];"],
        "rb": ["@a[i], @a[j] = @a[j], @a[i]"],
        "rs": ["a.swap(i, j);"],
        "cpp": ["std::iter_swap(a, b);", "a.at(i) = a.at(j);"],
    },
    "remainder": {
        "js": ["a%b", "f(a)\n  % b", "a %= b", "x = `${a % b}`", "a % /* shards */ b", "a % .5"],
        "py": ["a % -b", "a %= b", "f'{a % b}'", "(a  # why\n % b)"],
        "go": ["x := int(a)%len(b)", "a %= b"],
        "java": ["x = a.b() % c;", "a %= b;"],
        "kt": ["val x = a!! % b", "a %= b"],
        "cs": ["var x = a % b;", 'var x = $"{a % b}";'],
        "php": ["$x = $a % $b;"],
        "rb": ["a % @b"],
        "rs": ["let x = a()? % b;", 'println!("{}", a % *b);'],
        "cpp": ["x = a % b;"],
        "sql": ["SELECT a % :b"],
    },
    "halving": {
        "js": ["a / 2", "a >>> 1", "a * 0.5", "a / 2n", ".5 * a", "a >>= 1"],
        "py": ["a // 2", "a / 2.0"],
        "java": ["x = a / 2L;", "x = Math.floorDiv(a, 2);", "x = a * 0.5f;"],
        "kt": ["val x = a ushr 1", "val x = a.shr(1)"],
        "php": ["intdiv($a + $b, 2);"],
        "rs": ["let x = a / 2_usize;"],
    },
    "doubling": {"js": ["2 * a + 1", "a*2", "a << 1", "a *= 2"], "kt": ["val x = a shl 1"]},
}
QUIET = {
    "quiet.js": "rearrange(a, Pointer); x = a[0] == b / 20 + c * 25",
    "other-package.js": "new Point(1)",
    "quiet.py": "arranged = a[0] == b // 12",
    "typed.py": "a: list[b] = []\nd['e'] = {f for f in g}\ndef h(i: list[j], k: set[m] = n): ...",
}


def _framed(suffix, code):
    frame = FRAMES.get(suffix, "@@")
    if code.startswith(HEADERS) and suffix not in ("php", "vue"):
        frame = "@@"
    # A file that calls a package's function names the package somewhere.
    package = {"javascript": "kit;\n", "python": "kit\n"}.get(language_of(f"a.{suffix}"), "")
    return frame.replace("@@", f"{code}\n{package}") + "\n"


CASES = {
    f"{site}-{number}.{suffix}": (f"trial-{site}", _framed(suffix, code))
    for site, by_suffix in SPELLINGS.items()
    for suffix, spellings in by_suffix.items()
    for number, code in enumerate(spellings)
}
FILES = {name: text for name, (_, text) in CASES.items()} | QUIET


@pytest.fixture(scope="module")
def trial():
    shapes = [
        {
            "id": f"trial-{site}",
            "check": "some-check",
            "sites": [{"calls": "trial"} if site == "calls" else {"idiom": site}],
        }
        for site in SPELLINGS
    ]
    rows = [{"language": language, "call": CALLS} for language in LANGUAGES]
    return compiled(class_text(*shapes), table_text(*rows))


def _assert_all_found(found):
    hits = {(path, rule_id.split(".")[-2]) for path, rule_id in found}
    assert [text for name, (shape, text) in CASES.items() if (name, shape) not in hits] == []
    assert [hit for hit in hits if hit[0] in QUIET] == []


@pytest.mark.parametrize("select", [True, False])
def test_a_scan_finds_every_spelling(trial, tmp_path, select):
    run = search(trial[1], tmp_path, FILES, select=select)
    assert (run.lane.status, run.unread) == ("ran", ())
    _assert_all_found((match.location.path, match.rule_id) for match in run.matches)


def test_plain_semgrep_finds_every_spelling(trial, tmp_path):
    pack = write_tree(tmp_path / "pack", pack_files(*trial))
    answer = plain_semgrep(pack, write_tree(tmp_path / "code", FILES), "--json")
    _assert_all_found((result["path"], result["check_id"]) for result in answer["results"])


def test_every_idiom_has_spellings_here_and_calls_have_them_in_every_language():
    assert set(idioms()) - {CALL} == set(SPELLINGS) - {"calls"}
    assert {language_of(f"a.{suffix}") for suffix in SPELLINGS["calls"]} == set(LANGUAGES)
