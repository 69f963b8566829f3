import pytest
from rule_support import class_text

from algoscan.core.definitions import load_catalogue
from algoscan.core.documents import parse_yaml
from algoscan.core.errors import AlgoscanError

BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
SHAPE = {"id": "trial", "sites": [{"words": "x"}]}
ROW = "version: 1\ntable: entry-points\nrows:\n  - {language: go, call: F, source: s, kimd: job}\n"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "t.yaml: is empty"),
        ("a: [\n", "is not valid YAML"),
        ("a: 1\na: 2\n", "t.yaml:2: the key 'a' is given twice"),
        (BOMB, "expands past the limit"),
        ("a: &a [*a]", "contains itself"),
        ("[" * 5000, "nest"),
        ("a: !!python/object/apply:os.getcwd []", "is not valid YAML"),
        ("- 1\n", "is not a definition"),
        (ROW, "t.yaml:4: unknown key 'kimd' (did you mean 'kind'?)"),
        (class_text(SHAPE, class_id="RD-1"), "t.yaml:2: the class 'RD-1' is already defined"),
        (class_text({**SHAPE, "sites": [{"words": "("}]}), "bad regular expression"),
        (class_text({**SHAPE, "sites": [{"calls": "entry-point"}]}), "did you mean 'entry-points'"),
        (class_text(SHAPE, version=2), "format version 2 is not known"),
    ],
    ids=range(13),
)
def test_a_broken_definition_is_refused_by_file_and_line(text, said):
    with pytest.raises(AlgoscanError) as refusal:
        load_catalogue([parse_yaml(text, "t.yaml")])
    assert said in str(refusal.value)
