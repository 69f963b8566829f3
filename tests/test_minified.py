from scanning import scan

FLAT = "exports.far=(a,b)=>Math.sqrt((a.lat-b.lat)**2+(a.lng-b.lng)**2)*111;"


def test_a_minified_bundle_is_listed_as_unread(tmp_path):
    files = {"bundle.js": FLAT + "x=1;" * 6000, "source.js": FLAT + "\nx=1;" * 6000}
    done = scan(tmp_path, "--class", "GE-1", files=files)
    assert done.run["properties"]["unread"] == [{"path": "bundle.js", "reason": "it is minified"}]
    assert len(done.rows) == 1
