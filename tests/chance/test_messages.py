import pytest
from assessing import judge_everything

COUNTER_OF_AN_EARLIER_LOOP = """
void mix(int* line, int total) {
    int c;
    for (c = 0; c < total; c++) line[c] = c;
    for (int top = total - 1; top > 0; top--) std::swap(line[top], line[(int)(c * drand48())]);
}
"""
COPY_OF_A_QUERY = """
import random
def host(db):
    hosts = list(db.hosts)
    return hosts[random.randint(0, len(hosts))]
"""
SHORT_DIE = "import random\ndef roll_die():\n    return random.randrange(1, 6)\n"


@pytest.mark.parametrize(
    ("path", "source", "phrase"),
    [
        ("a.cpp", COUNTER_OF_AN_EARLIER_LOOP, "0 to `c - 1` inclusive"),
        ("a.py", COPY_OF_A_QUERY, "Indexes run from 0 to `len(hosts) - 1`"),
        ("a.py", SHORT_DIE, "runs from 1 to 6"),
    ],
)
def test_a_range_is_told_in_the_names_of_the_site(tmp_path, path, source, phrase):
    (tmp_path / path).write_text(source)
    (alert,) = [result for result in judge_everything(tmp_path) if result.verdict.alerts]
    assert phrase in alert.message


def test_a_shuffle_is_fixed_in_the_name_of_its_list(tmp_path):
    source = "import random\ndef mix(names):\n    names.sort(key=lambda _: random.randint(0, 1))\n"
    (tmp_path / "a.py").write_text(source)
    (alert,) = [result for result in judge_everything(tmp_path) if result.verdict.alerts]
    assert "`random.shuffle(names)`" in alert.fix


def test_a_hash_is_found_beside_an_argument_with_many_callers(tmp_path):
    relays = "".join(f"void relay{n}(long id) {{ byUser(id); }}\n" for n in range(120))
    (tmp_path / "Flags.java").write_text(
        "public class Flags {\n"
        "private boolean isOn(long key) { return key % 10 < 3; }\n"
        "boolean byUser(long id) { return isOn(id); }\n"
        "public boolean byDevice(String id) { return isOn(id.hashCode()); }\n"
        f"{relays}}}\n"
    )
    (alert,) = [result for result in judge_everything(tmp_path) if result.verdict.alerts]
    assert "`key` is negative" in alert.message
