"""§2: the key is the id of one collection's elements."""

from algoscan.aggregator.checks.base import Assessment, closed
from algoscan.core.model import Basis
from algoscan.evidence.domains.collections import Key
from algoscan.evidence.domains.keys.identity import (
    amount_stored,
    is_exact,
    is_identifier,
    losses,
    plain,
    referred_to,
)
from algoscan.evidence.domains.keys.model import Index, Reading
from algoscan.evidence.domains.keys.parts import held
from algoscan.evidence.domains.keys.records import nouns
from algoscan.evidence.program.names import canonical, field_read, spelling, spellings, words
from algoscan.evidence.program.scopes import bindings
from algoscan.evidence.signals import words_for
from algoscan.evidence.syntax import Kind


def by_own_id(index: Index, reading: Reading, *, is_model: bool) -> Assessment | None:
    """`reading` is of the earliest that were seen."""
    is_led_to = reading.keys != index.reading.keys and all(key.path[1:] for key in reading.keys)
    if is_led_to and index.repeat == "throws" and all(map(is_identifier, index.reading.keys)):
        return None  # many elements may lead to one thing, and such a map minds even that repeat
    # `{id: line.productId, quantity}` is only called by the id of something else.
    is_borrowed = all(map(referred_to, reading.keys)) and amount_stored(index)
    spelt = reading.keys if is_borrowed else (*reading.keys, *index.reading.keys)
    own = next(filter(is_identifier, spelt), None)
    if not is_borrowed:
        own = own or next((key for key in index.reading.keys if _is_of_the_value(index, key)), None)
    if not is_model:  # whose schema would say so
        own = own or next((key for key in reading.keys if _is_named_for_it(index, key)), None)
    if own is None:
        return None
    fact = (own.node or index.node).fact("the key is the element's own id", Basis.CONVENTION)
    return closed(index.node, "§2", "One collection is keyed by its elements' ids.", fact)


def by_locator(index: Index) -> Assessment | None:
    """A file's path or a user's slug stands for it as an id does. A visit's path does not."""
    key = plain(index.reading.keys[0])
    thing, field = field_read(held(key.node))
    is_own = len(key.path) == 1 or (thing and spelling(thing) == spelling(index.stored))
    if not is_own or losses(key) or canonical(key.field or field) not in spellings("locators"):
        return None
    events = words_for(index.node, "occasion")
    if amount_stored(index) or any(events.intersection(noun) for noun in nouns(index, key)):
        return None
    fact = (key.node or index.node).fact("the element is found by its key", Basis.CONVENTION)
    return closed(index.node, "§2", "Only copies of one element share such a key.", fact)


def _is_of_the_value(index: Index, key: Key) -> bool:
    """`found[thing.id] = thing`, or what is made of the thing alone, wherever that comes from."""
    thing, field = field_read(held(key.node))
    loop = index.node.enclosing(Kind.EACH, Kind.LOOP, Kind.FUNCTION)
    names = (each for each in index.stored.find(Kind.NAME) if bindings(each))
    varying = {each.name for each in names if loop.contains(bindings(each)[0].source)}
    is_stored = thing and (spelling(thing) == spelling(index.stored) or varying == {thing.name})
    is_own = is_identifier(Key((field,))) or referred_to(Key((field,))) == words(thing.name)[-1:]
    return bool(is_stored and field and is_own) and index.repeat != "throws"


def _is_named_for_it(index: Index, key: Key) -> bool:
    """`stop.stop_id`, `line_info.line.id` and `trait.trait_key`, but not `order_line.order_id`."""
    *owner, last = words(key.field) or ("",)
    is_key = last == "key" and is_exact(key) and index.repeat != "throws"
    if not (thing := tuple(owner) if is_key else referred_to(key)):
        return is_key
    is_wrapped = words_for(index.node, "wrapper").issuperset(thing)  # `feature.properties.id`
    is_other = not words_for(index.node, "related").isdisjoint(thing)
    # A user's `portal_user_id` is its own too, though its `parent_user_id` is not.
    return is_wrapped or any(
        noun[-len(thing) :] == thing or (noun and not is_other and thing[-len(noun) :] == noun)
        for noun in nouns(index, key)
    )
