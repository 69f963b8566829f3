"""How to keep what a map loses, in the site's own names and language."""

from algoscan.aggregator.checks.keys.identity import amount_stored
from algoscan.aggregator.checks.keys.index import Reading

# For each language: how to group, and how to add up.
_WAYS = {
    "javascript": ("`Map.groupBy`", "`(sums.get(key) ?? 0) + value`"),
    "python": ("a `defaultdict(list)`", "a `Counter` and `+=`"),
    "go": ("`append` on a `map[K][]V`", "`+=`"),
    "java": ("`Collectors.groupingBy`", "`Map.merge` or a merge function that adds"),
    "kotlin": ("`groupBy`", "`groupingBy` and `fold`"),
    "csharp": ("`ToLookup`", "`GroupBy` and `Sum`"),
    "ruby": ("`group_by`", "`Hash.new(0)` and `+=`"),
    "php": ("`$map[$key][] = $row`", "`($sums[$key] ?? 0) + $value`"),
    "rust": ("`entry(key).or_default().push(..)`", "`*entry(key).or_default() +=`"),
    "cpp": ("a `std::multimap`", "`+=`"),
}


def keeping_all(reading: Reading, language: str) -> str:
    """A clause that starts in lower case."""
    grouping, adding = _WAYS[language]
    if amount := amount_stored(reading):
        return f"add up `{amount}` for each {reading.label} with {adding}"
    return f"keep all the elements of each {reading.label} with {grouping}"


def fix_for(reading: Reading, language: str, otherwise: str = "") -> str:
    clause = keeping_all(reading, language)
    otherwise = otherwise or "add what tells them apart to the key"
    return f"{clause[0].upper()}{clause[1:]}, or {otherwise}."
