import pytest
from schemas.schema_support import keys, schema_of

PLAIN = "CREATE TABLE orders (id int PRIMARY KEY, ref text);"
UNIQUE = "CREATE TABLE orders (id int PRIMARY KEY, ref text UNIQUE);"
ENTITY = """
    @Entity @Table(name = "orders")
    class Order { @Id Long id; @Column(unique = %s) String ref; }
"""


@pytest.mark.parametrize(
    "manifests",
    [{"services/a/go.mod": "module a", "services/b/go.mod": "module b"}, {"go.mod": "module m"}],
)
@pytest.mark.parametrize("own", [True, False])
def test_one_service_never_gets_the_index_of_another(tmp_path, manifests, own):
    files = {**manifests, "services/a/migrations/1.sql": UNIQUE}
    files |= {"services/b/migrations/1.sql": PLAIN} if own else {}
    table = schema_of(tmp_path, {**files, "services/b/api/main.go": "package api"}).table("orders")
    assert (keys(table) if table else None) == (["*(id)"] if own else None)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        (
            ("package.json", '{"name": "@x/db"}'),
            ("package.json", '{"dependencies": {"@x/db": "*"}}'),
        ),
        (("Cargo.toml", 'name = "x_db"'), ("Cargo.toml", 'name = "api"\nx_db.workspace = true')),
        (("Db.csproj", ""), ("Api.csproj", '<ProjectReference Include="..\\store\\Db.csproj" />')),
        (("build.gradle", ""), ("build.gradle", "implementation project(':store')")),
        (("go.mod", "module x.io/db"), ("go.mod", "module x.io/api\nrequire x.io/db v0.0.0")),
    ],
)
def test_a_dependency_shares_its_schema(tmp_path, theirs, ours):
    files = {f"store/{theirs[0]}": theirs[1], f"api/{ours[0]}": ours[1]}
    schema = schema_of(tmp_path, {**files, "store/migrations/1.sql": UNIQUE, "api/q.sql": ""})
    assert "(ref)" in keys(schema.table("orders"))


@pytest.mark.parametrize(("root", "shared"), [('{"workspaces": ["api"]}', True), ("{}", False)])
def test_a_parent_shares_only_as_a_workspace(tmp_path, root, shared):
    files = {
        "package.json": root,
        "db/schema.sql": UNIQUE,
        "api/package.json": "{}",
        "api/a.js": "",
    }
    assert (schema_of(tmp_path, files).table("orders") is not None) == shared


def test_an_application_migrates_its_librarys_models(tmp_path):
    files = {
        "app/pom.xml": "<artifactId>app</artifactId><artifactId>domain</artifactId>",
        "app/src/main/resources/db/migration/V1__a.sql": UNIQUE,
        "domain/pom.xml": "<artifactId>domain</artifactId>",
        "domain/src/Order.java": ENTITY % "false",
    }
    assert "(ref)" in keys(schema_of(tmp_path, files).model("Order"))


def test_dialects_that_disagree_keep_what_they_share(tmp_path):
    files = {"migrations/mysql/1.sql": UNIQUE, "migrations/sqlite/1.sql": PLAIN, "a.go": ""}
    table = schema_of(tmp_path, files).table("orders")
    assert (keys(table), table.understood) == (["*(id)"], False)


@pytest.mark.parametrize(
    ("scripts", "expected", "understood"),
    [
        ([], ["(ref)", "*(id)"], True),
        ([PLAIN], ["*(id)"], False),
        ([UNIQUE, "ALTER TABLE orders DROP CONSTRAINT orders_ref_key;"], ["*(id)"], True),
    ],
)
def test_migrations_outrank_the_model(tmp_path, scripts, expected, understood):
    files = {f"db/migration/V{n}__a.sql": script for n, script in enumerate(scripts, 1)}
    table = schema_of(tmp_path, {**files, "src/Order.java": ENTITY % "true"}).model("Order")
    assert (keys(table), table.understood) == (expected, understood)


def test_a_test_schema_is_not_the_schema(tmp_path):
    assert schema_of(tmp_path, {"tests/schema.sql": UNIQUE, "a.py": ""}).table("orders") is None


def test_a_new_migration_would_change_the_answer(tmp_path):
    schema = schema_of(tmp_path, {"migrations/1.sql": PLAIN, "a.py": ""})
    with schema.repository.recording() as record:
        schema.table("orders")
    lookups = {lookup for each in record.closure() for lookup in each.lookups}
    later = schema_of(tmp_path, {"migrations/2.sql": "", "a.py": ""}).repository
    assert any(later.outdates("migrations/2.sql", x, ()) for x in lookups if x[0] == "paths")
