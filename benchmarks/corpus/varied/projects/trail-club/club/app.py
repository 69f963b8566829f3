import sqlite3

from flask import Flask, request

from . import course, entries, results

app = Flask(__name__)


def query(sql):
    with sqlite3.connect("club.db") as db:
        db.row_factory = sqlite3.Row
        return [dict(row) for row in db.execute(sql)]


@app.get("/results")
def table():
    rows = query("SELECT * FROM runners ORDER BY id")
    return {
        "podium": results.podium(rows),
        "fastest": results.fastest_times(rows),
        "bibs": results.by_bib(rows),
        "teams": results.team_totals(query("SELECT team, SUM(minutes) AS minutes FROM runners GROUP BY team")),
        "sizes": results.team_sizes(rows),
        "place": results.place(rows, request.args.get("minutes", 0, int)),
    }


@app.post("/ballot")
def ballot():
    bibs = [row["bib"] for row in query("SELECT bib FROM runners")]
    return {"start": entries.start_order(bibs), "kit": entries.kit_checks(bibs, 5), "lanes": entries.lanes(bibs)}


@app.get("/entry/<bib>")
def entry(bib):
    return {"wave": entries.wave(bib), "bag": entries.bag_drop(bib), "tent": entries.tent(request.args.get("id", 0, int))}


@app.post("/course")
def measure():
    line = request.json["geometry"]
    return {
        "km": course.length_km(line),
        "gap": course.start_to_finish_km(line),
        "corridor": course.corridor(line, 50),
        "extent": course.extent(line),
    }


@app.post("/course/profile")
def profile():
    body = request.json
    return {
        "height": course.height_to_go(body["km"], body["heights"], body["to_go"]),
        "turn": course.is_hairpin(body["bearing_in"], body["bearing_out"]),
        "back": course.back_bearing(body["bearing_in"]),
    }
