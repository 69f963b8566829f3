"""`scan --prove` and `--write-tests`: from a site to a call, with no configuration."""

import json
import os
import shlex
import subprocess
import sys

import pytest
from prover_support import need_runtime
from sarif_support import catalogue, installed
from support import algoscan, write_tree

from algoscan._pipeline.proving import prove_results, settling_tests
from algoscan.core.model import Location, Result, Severity, Verdict
from algoscan.core.tree import Tree
from algoscan.evidence.repository import Repository

APPLICATION = {
    "requirements.txt": "flask\n",
    "app.py": """
        import math
        import random

        from flask import Flask, request

        app = Flask(__name__)
        open(__file__ + ".imported", "w")

        def deal(entrants):
            for at in range(len(entrants)):
                other = random.randrange(len(entrants))
                entrants[at], entrants[other] = entrants[other], entrants[at]
            return entrants

        def prize_number(highest):
            return round(random.random() * highest)

        def price_arm(user_id):
            return hash("price" + user_id) % 100

        def find_tier(limits, amount):
            low, high = 0, len(limits) - 1
            while low < high:
                middle = (low + high) // 2
                if limits[middle] <= amount:
                    low = middle
                else:
                    high = middle - 1
            return low

        def delivery_km(shop, door):
            return math.hypot(shop["lat"] - door["lat"], shop["lng"] - door["lng"]) * 111

        @app.post("/order")
        def order():
            body = request.get_json()
            fee = delivery_km(body["shop"], body["door"]) * find_tier([0, 10, 50], body["total"])
            return [deal(body["entrants"]), prize_number(9), price_arm(request.args["user"]), fee]
    """,
}
# The site is on the line that says so.
CALLABLE = {
    "RD-1 service.ts": """
        import { Injectable } from '@nestjs/common';
        import { coin } from './coin';
        @Injectable()
        export class Raffle {
          constructor(private readonly db: Database) {}
          winners(entrants: Entrant[], count: number) {
            return entrants.filter((each) => each.active).sort(coin).slice(0, count); // site
          }
        }
    """,
    "RD-2 dice.js": """
        const express = require('express');
        const PRIZES = ['mug', 'cap', 'pen'];
        const spin = () => PRIZES[Math.round(Math.random() * 2)]; // site
        express().listen(80);
    """,
    "RD-3 Shards.java": """
        package shop;
        import org.springframework.stereotype.*;
        @Service
        class Shards {
            private final Repository repository;
            Shards(Repository repository) { this.repository = repository; }
            private int shardOf(String customer, int shards) {
                return customer.hashCode() % shards; // site
            }
        }
    """,
    "OC-1 days.py": """
        from itertools import groupby
        def by_day(visits):
            return {day: len(list(g)) for day, g in groupby(visits, lambda v: v.day)}  # site
    """,
    "OC-2 bids.go": """
        package main
        import (
            "sort"
            "example.test/absent/router"
        )
        type bid struct { bidder string; cents int }
        type desk struct{}
        func (d *desk) winner(bids []bid) bid {
            sort.Slice(bids, func(i, j int) bool { return bids[i].cents > bids[j].cents }) // site
            return bids[0]
        }
        func main() { router.Serve(desk{}) }
    """,
    "OC-3 lines.mjs": """
        export const byOrder = (lines) => new Map(lines.map((l) => [l.orderId, l])); // site
    """,
    "OC-4 lru.ts": """
        export class LruCache<V> {
          private values = new Map<string, V>();
          constructor(private limit: number) {}
          get(key: string) { return this.values.get(key); } // site
          set(key: string, value: V) {
            this.values.set(key, value);
            if (this.values.size > this.limit) this.values.delete([...this.values.keys()][0]);
          }
        }
    """,
    "GE-1 legs.py": """
        def apart(start, end):
            lon1, lat1 = start
            lon2, lat2 = end
            return ((lat2 - lat1) ** 2 + (lon2 - lon1) ** 2) ** 0.5  # site
    """,
    "GE-1 shops.py": """
        import math
        def closest(shops, lat, lng):
            return min(shops, key=lambda s: math.hypot(s["lat"] - lat, s["lng"] - lng))  # site
    """,
    "GE-1 around.js": """
        exports.around = (user, shops, km) => shops.filter((s) => // site
          Math.hypot(s.lat - user.home.lat, s.lon - user.home.lon) * 111 < km);
    """,
    "GE-2 pin.js": """
        exports.pin = ({ lat, lng }) => ({ type: 'Point', coordinates: [lat, lng] }); // site
    """,
    "GE-3 view.py": """
        def visible(places, box):
            return [p for p in places if box.min_lon <= p.lon <= box.max_lon]  # site
    """,
}
COIN = {"coin.ts": "import 'reflect-metadata';\nexport const coin = () => Math.random() - 0.5;"}
NOT_CALLABLE = {
    "RD-1 view.py": ("def view(request):\n    return mix(request.items)  # site", "web request"),
    "RD-1 mix.py": ("from gone import mix\ndef f(xs):\n    return mix(xs)  # site", "No module"),
    "RD-1 mix.rb": ("def f(xs) = xs.sort_by { rand(2) } # site", "Ruby has no runner"),
    "RD-2 roll.py": ("def f(x, y, z):\n    return x  # site", "roles of the parameters"),
    "RD-3 ring.js": (
        "class Ring { constructor(n) { this.n = n; }\n at(key) { return key % this.n; } } // site",
        "needs its object's n",
    ),
}
SHUFFLES = {
    "deck.py": (
        "import random\ndef deal(xs):\n    return sorted(xs, key=lambda _: %s)  # site",
        "random.randint(0, 1)",
        "random.random()",
    ),
    "deck.mjs": (
        "export const deal = (xs) => // site\n"
        "  xs.map((x) => [%s, x]).sort((a, b) => a[0] - b[0]).map((pair) => pair[1]);",
        "Math.round(Math.random())",
        "Math.random()",
    ),
    "deck.go": (
        'package deck\nimport "math/rand"\nfunc Deal(xs []string) { // site\n'
        "for i := range xs { j := rand.Intn(%s); xs[i], xs[j] = xs[j], xs[i] } }",
        "len(xs)",
        "i + 1",
    ),
    "Deck.java": (
        "import java.util.*;\nclass Deck { static void deal(List<String> xs, Random r) { // site\n"
        "for (int i = 1; i < xs.size(); i++) Collections.swap(xs, i, r.nextInt(%s)); } }",
        "i",
        "i + 1",
    ),
}


def site_in(root, key, source, verdict=Verdict.UNCONFIRMED):
    class_id, path = key.split()
    need_runtime(path)
    write_tree(root, {path: source})
    lines = enumerate((root / path).read_text().splitlines(), 1)
    line, text = next((number, text) for number, text in lines if text.endswith(" site"))
    column = len(text.rsplit(None, 2)[0].rstrip(";} ")) - 1
    place = Location(path, line, column, line, column + 1)
    result = Result(class_id, "", place, verdict, Severity.HIGH, "Wrong.", settling_test="Run it.")
    return [result], Repository(Tree(root), catalogue()), catalogue()


def test_scan_confirms_five_defects_unaided_and_each_replays(tmp_path):
    write_tree(tmp_path, APPLICATION)
    algoscan("scan", "--write-tests", "settle", cwd=tmp_path)
    algoscan("scan", "--prove", "--sarif", "out.sarif", cwd=tmp_path)
    results = json.loads((tmp_path / "out.sarif").read_text())["runs"][0]["results"]
    rows = {each["ruleId"]: each["properties"] for each in results}
    seen = {name: (row["verdict"], row["proof"]["outcome"]) for name, row in rows.items()}
    assert seen == dict.fromkeys(("RD-1", "RD-2", "RD-3", "OC-4", "GE-1"), ("finding", "failed"))
    assert algoscan(*shlex.split(rows["RD-3"]["proof"]["replay"])[1:], cwd=tmp_path).returncode == 1
    assert len(list((tmp_path / "settle").glob("test_*.py"))) >= 4
    assert not (tmp_path / "app.py.imported").exists()


@pytest.mark.parametrize("key", CALLABLE)
def test_roles_are_worked_out_and_frameworks_left_behind(tmp_path, key):
    write_tree(tmp_path, COIN)
    [proof] = prove_results(*site_in(tmp_path, key, CALLABLE[key]))
    assert proof.outcome == "failed", proof


@pytest.mark.parametrize("key", NOT_CALLABLE)
def test_a_function_that_cannot_be_called_says_why(tmp_path, key):
    source, reason = NOT_CALLABLE[key]
    [proof] = prove_results(*site_in(tmp_path, key, source))
    assert (proof.outcome, reason in proof.detail) == ("not-run", True), proof


def test_input_that_nothing_shows_to_occur_is_no_proof(tmp_path):
    key = "OC-3 lines.mjs"
    [proof] = prove_results(*site_in(tmp_path, key, CALLABLE[key], Verdict.UNREVIEWED))
    assert proof.outcome == "not-run"
    assert prove_results(*site_in(tmp_path, key, CALLABLE[key], Verdict.REFUTED)) == [None]


def commands(framework, folder):
    if framework == "junit":
        jar = installed("lib/junit-platform-console-standalone.jar")
        sources = list(folder.glob("*.java"))
        subprocess.run(["javac", "-cp", jar, "-d", folder, *sources], check=True)
        return ["java", "-jar", jar, "execute", "-cp", folder, "--scan-classpath"]
    if framework == "vitest":
        program = installed("vitest")
        (folder / "node_modules").symlink_to(program.resolve().parents[1])
        return [program, "run", "--no-cache"]
    plain = {"pytest": [sys.executable, "-m", "pytest", "-q"], "node": ["node", "--test"]}
    return plain.get(framework, ["go", "test", "-v"])


@pytest.mark.parametrize(
    ("file", "framework"),
    [*zip(SHUFFLES, ("pytest", "node", "go", "junit"), strict=True), ("deck.mjs", "vitest")],
)
def test_the_settling_test_fails_on_the_defect_and_passes_after_the_fix(tmp_path, file, framework):
    source, defect, fix = SHUFFLES[file]
    write_tree(tmp_path, {"package.json": json.dumps({"devDependencies": {framework: "*"}})})
    folder = tmp_path / "settle"
    write_tree(folder, settling_tests(*site_in(tmp_path, f"RD-1 {file}", source % defect), folder))
    command = commands(framework, folder)

    def run():
        env = {**os.environ, "NO_COLOR": "1"}
        done = subprocess.run(
            command, cwd=folder, env=env, capture_output=True, text=True, check=False
        )
        return done.returncode, done.stdout + done.stderr

    code, said = run()
    assert (code, "breaks V603" in said) == (1, True), said
    write_tree(tmp_path, {file: source % fix})
    code, said = run()
    passed = ("1 passed", "# pass 1", "--- PASS", "1 tests successful")
    assert (code, any(each in said for each in passed)) == (0, True), said
