"""Each library's spelling of a query gives the same model."""

import pytest
from assessing import open_repository

from algoscan.evidence.queries import query_of
from algoscan.evidence.syntax import Kind

SCHEMA = """
    CREATE TABLE shops (id serial PRIMARY KEY, code text UNIQUE);
    CREATE TABLE items (
      id serial PRIMARY KEY, shop_id int REFERENCES shops (id), sku text, price int, live bool
    );
"""
SPRING = """
    interface Items extends JpaRepository<Item, Long> { %s }
    class A { Items items; void f() { probe(items.%s); } }
"""


def read(root, path, code, others=None):
    """The query that `probe(...)` is given."""
    files = {"migrations/001.sql": SCHEMA, path: code, **(others or {})}
    calls = open_repository(root, files).file(path).root.find(Kind.CALL)
    return query_of(next(call for call in calls if call.name == "probe").items[0])


def from_sql(root, sql):
    return read(root, "a.js", f"probe(pool.query(`{sql}`, [shop, true]))")


def plain(name):
    return name.replace("_", "").lower()


def pinned(query):
    return [plain(pin.column) for pin in query.pins]


def ordered(query):
    return [(plain(each.column), each.descending) for each in query.order]


ONE_SHOP_DEAREST_FIRST = {
    "django": ("a.py", "probe(Item.objects.filter(shop_id=s, sku__in=k).order_by('-price'))"),
    "sqlalchemy": (
        "a.py",
        "q = select(Item).where(Item.shop_id == s, Item.sku.in_(k))\n"
        "probe(session.scalars(q.order_by(Item.price.desc())).all())",
    ),
    "dbapi": (
        "a.py",
        "cur.execute('select * from items where shop_id = %s and sku in %s order by price desc')\n"
        "probe(cur.fetchall())",
    ),
    "prisma": (
        "a.ts",
        "probe(db.item.findMany({where: {shopId, sku: {in: k}}, orderBy: {price: 'desc'}}))",
    ),
    "typeorm": (
        "a.ts",
        "probe(em.find(Item, {where: {shopId, sku: In(k)}, order: {price: 'DESC'}}))",
    ),
    "mikro-orm": (
        "a.ts",
        "probe(em.find(Item, {shopId, sku: {$in: k}}, {orderBy: {price: QueryOrder.DESC}}))",
    ),
    "sequelize": (
        "a.js",
        "probe(Item.findAll({where: {shopId, sku: [a, b]}, order: [['price', 'DESC']]}))",
    ),
    "drizzle": (
        "a.ts",
        "probe(db.select().from(items).where(and(eq(items.shopId, s), inArray(items.sku, k)))"
        ".orderBy(desc(items.price)))",
    ),
    "knex": (
        "a.js",
        "probe(knex('items').where('shop_id', s).whereIn('sku', k).orderBy('price', 'desc'))",
    ),
    "kysely": (
        "a.ts",
        "probe(db.selectFrom('items').selectAll().where('shop_id', '=', s).where('sku', 'in', k)"
        ".orderBy('price', 'desc').execute())",
    ),
    "gorm": (
        "a.go",
        "package a\nfunc f() { var found []Item\n"
        'db.Where("shop_id = ? AND sku IN ?", s, k).Order("price desc").Find(&found)\n'
        "probe(found) }",
    ),
    "spring-derived": ("A.java", SPRING % ("", "findByShopIdAndSkuInOrderByPriceDesc(s, k)")),
    "spring-jpql": (
        "A.java",
        SPRING
        % (
            '@Query("from Item i where i.shopId = ?1 and i.sku in ?2 order by i.price desc") '
            "List<Item> dear(long s, List<String> k);",
            "dear(s, k)",
        ),
    ),
    "rails": ("a.rb", "probe(Item.where(shop_id: shop, sku: skus).order(price: :desc).to_a)"),
    "laravel": (
        "a.php",
        "<?php probe(Item::where('shop_id', $s)->whereIn('sku', $k)->orderByDesc('price')->get());",
    ),
    "entity-framework": (
        "a.cs",
        "class A { void f() { probe(db.Set<Item>().Where(i => i.ShopId == s && k.Contains(i.Sku))"
        ".OrderByDescending(i => i.Price).ToList()); } }",
    ),
    "dapper": (
        "a.cs",
        'class A { void f() { probe(c.Query<Item>("select * from items where shop_id = @s '
        'and sku in @k order by price desc", new { s, k })); } }',
    ),
    "diesel": (
        "a.rs",
        "fn f() { probe(items::table.filter(items::shop_id.eq(s)).filter(items::sku.eq_any(k))"
        ".order(items::price.desc()).load::<Item>(c)); }",
    ),
}


@pytest.mark.parametrize("library", ONE_SHOP_DEAREST_FIRST)
def test_equality_pins_a_column_and_in_does_not(tmp_path, library):
    query = read(tmp_path, *ONE_SHOP_DEAREST_FIRST[library])
    assert (pinned(query), list(map(plain, query.restricted))) == (["shopid"], ["sku"])
    assert ordered(query) == [("price", True)]
    assert query.is_understood


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.js", "probe(items.find((item) => item.id === 1))"),
        ("a.js", "const rows = await db.item.findMany(); probe(rows.sort(byPrice))"),
        ("a.js", "probe(cache.query('items of a shop'))"),
        ("a.py", "probe(sorted(Item.objects.all()))"),
        ("a.rb", "probe(Item.all.select { |item| item.live })"),
        ("a.php", "<?php probe(Item::where('live', 1)->get()->where('sku', $k));"),
    ],
)
def test_work_in_memory_is_no_query(tmp_path, path, code):
    assert read(tmp_path, path, code) is None


def test_a_bound_constant_is_known(tmp_path):
    query = from_sql(tmp_path, "SELECT * FROM items WHERE shop_id = $1 AND live = $2")
    assert [(pin.is_constant, pin.value) for pin in query.pins] == [(False, None), (True, True)]


@pytest.mark.parametrize("test", ["shop_id = ANY($1)", "shop_id = $1 OR live", "shop_id >= $1"])
def test_only_a_plain_equality_pins(tmp_path, test):
    assert from_sql(tmp_path, f"SELECT * FROM items WHERE {test}").pins == ()


@pytest.mark.parametrize(
    ("tables", "multiplies"),
    [
        ("items i JOIN shops s ON s.id = i.shop_id", False),
        ("shops s JOIN items i ON s.id = i.shop_id", True),
        ("shops s JOIN elsewhere e ON s.id = e.shop_id", None),
    ],
)
def test_a_join_multiplies_rows_unless_it_meets_a_unique_column(tmp_path, tables, multiplies):
    (join,) = from_sql(tmp_path, f"SELECT s.code FROM {tables}").joins
    assert join.multiplies is multiplies


def test_labels_and_positions_lead_to_columns(tmp_path):
    query = from_sql(
        tmp_path,
        'SELECT sku AS name, sum(price) total FROM items GROUP BY 1 ORDER BY sku COLLATE "C"',
    )
    assert [query.column_at(part) for part in ("name", 0, "total")] == ["sku", "sku", ""]
    assert (query.group_by, query.order[0].collation) == (("sku",), "C")


def test_no_order_differs_from_an_order_that_is_chosen_at_run_time(tmp_path):
    assert from_sql(tmp_path, "SELECT * FROM items").order == ()
    assert from_sql(tmp_path, "SELECT * FROM items ORDER BY ${column}").order is None


def test_a_clause_that_is_put_together_at_run_time_is_a_doubt(tmp_path):
    assert not from_sql(tmp_path, "SELECT * FROM items WHERE ${filters}").is_understood


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("a.py", "q = Item.objects.all()\nif s:\n  q = q.filter(shop_id=s)\nprobe(q.all())"),
        ("a.js", "const q = knex('items'); if (s) q.where('shop_id', s); probe(q.limit(9))"),
        (
            "a.go",
            'package a\nfunc f() { q := "select * from items where live"\n'
            'if s { q += " and shop_id = $1" }\nprobe(db.Query(q)) }',
        ),
    ],
)
def test_a_filter_on_one_path_may_pin(tmp_path, path, code):
    query = read(tmp_path, path, code)
    assert "shopid" not in pinned(query)
    assert query.perhaps_pinned == ("shop_id",)


def test_django_follows_helpers_managers_and_the_default_order(tmp_path):
    models = """
        from django.db import models

        class Live(models.Manager):
            def get_queryset(self):
                return super().get_queryset().filter(live=True)

        class Item(models.Model):
            live = models.BooleanField()
            price = models.IntegerField()
            objects = Live()

            class Meta:
                ordering = ["-price"]
    """
    code = "from models import Item\ndef base():\n  return Item.objects.all()\n"
    query = read(tmp_path, "a.py", code + "probe(base().filter(sku=k))", {"models.py": models})
    assert (pinned(query), ordered(query)) == (["live", "sku"], [("price", True)])
    assert str(query.order[0].node.location) == "models.py:13"
