"""What a bucket is for: a place in memory, or an assignment that must last."""

import re

from algoscan.core.model import Fact
from algoscan.evidence.calls import classes_of, type_of
from algoscan.evidence.chance.amounts import fixed, operands
from algoscan.evidence.chance.numbers import dressed, remainder_of
from algoscan.evidence.chance.relevance import named, stake
from algoscan.evidence.chance.sweeps import loop_around
from algoscan.evidence.flow import conditions
from algoscan.evidence.names import field_read, length_of, name_of, vocabulary, words
from algoscan.evidence.purpose import says
from algoscan.evidence.scopes import all_bindings, occurrences
from algoscan.evidence.syntax import NOTHING, Kind, Node
from algoscan.evidence.values import Value, consumers, origin, origins

_MAX_USES = 24
_IN_MEMORY = vocabulary("latch lock mutex semaphore stripe striped")
_STRUCTURES = vocabulary(
    "bloom bloomfilter countmin hashmap hashset hashtable hyperloglog sketch striped stripedlock"
)
_STRUCTURE_ENDINGS = vocabulary("dict dictionary lock map set")
_MEMORY_TYPES = re.compile(
    r"Lock|[Mm]utex|Semaphore|\bchan\b|Channel|Sender|Executor|Thread|Atomic|HashMap|\bmap\[|"
    r"Dictionary|LinkedList|BlockingQueue|\bQueue\(|Queue\.new|deque|unordered_map"
)
_HASH_METHODS = vocabulary("__hash__ GetHashCode hash hashCode")
_EXPERIMENTS = vocabulary("abtest arm cohort experiment treatment variant variation")
_OWNERS = _EXPERIMENTS | {"shard"}
_LASTING = _EXPERIMENTS | vocabulary("archive directory disk folder persist rollout storage volume")
_STICKY = _LASTING | vocabulary(
    "affinity assign assigned assignment backend broker cache cluster database datasource db home "
    "host ledger memcache memcached node owner partition peer plan redis replica server session "
    "shard sticky store tenant"
)
_SETTINGS = re.compile(
    r"(?i)\b(?:get|lookup)?env(?:iron(?:ment)?)?\b|GetEnvironmentVariable|getProperty|\bviper\.|"
    r"\bconfig(?:uration)?\s*[(\[]|\bconfig(?:uration|service)?(?:\.|::)get"
)
_LOADING = vocabulary(
    "active alive available discover discovery enabled fetch filter find glob healthy "
    "iterdir listdir live objects online pluck "
    "query readdir scandir reject select where"
)
_RESIZING = vocabulary("add Add append delete erase push push_back remove Remove splice")
_JOINING = vocabulary(
    "add attach deregister detach down drain drop grow join leave refresh register reload remove "
    "replace resize retire scale set sync unregister update"
)
_VOLATILE = vocabulary("active alive available healthy live online")
_CONFIGURED = vocabulary("cfg conf config configuration setting")
_SETTING = vocabulary("hset put record remember set setdefault setnx")
_STORING = vocabulary("get hget hset insert load put save set")
_SAVING = vocabulary("create insert persist save upsert")


def uses_of(bucket: Node) -> list[Node]:
    """Where the bucket goes, through variables and returns."""
    uses = [dressed(bucket)]
    for use in uses:
        holder = use.left if use.kind is Kind.ASSIGN else NOTHING
        fresh = [dressed(each) for each in (*consumers(use), *occurrences(holder))]
        uses += [each for each in fresh if each not in uses][: max(0, _MAX_USES - len(uses))]
    return uses


def indexed(bucket: Node) -> list[Node]:
    """The collections that the bucket is an index into."""
    found = []
    for use in uses_of(bucket):
        parent = use.parent
        if parent.kind is Kind.INDEX and use is parent.right:
            found.append(parent.target)
        elif parent.kind is Kind.CALL and parent.name in ("get", "at") and use in parent.items:
            found.append(parent.receiver)
    return found


def in_memory(bucket: Node) -> Fact | None:
    """Signs of a hash table, a striped lock or a worker's queue."""
    function, owner = bucket.function, bucket.owner
    if function.name in _HASH_METHODS and not function.items:
        return function.fact(f"`{function.name}` serves hash tables")
    if says(owner, _STRUCTURES) or _STRUCTURE_ENDINGS.intersection(words(owner)[-1:]):
        return bucket.fact(f"`{owner}` is a structure in memory")
    for collection in indexed(bucket):
        made = [each.node for each in origins(collection)]
        parts = [field.type for kind in classes_of(collection.parent) for field in kind.body.items]
        said = " ".join([type_of(collection), *parts, *(each.brief for each in made)])
        is_named = says(name_of(collection), _IN_MEMORY)
        if is_named or _MEMORY_TYPES.search(said) or any(map(_is_blank_table, made)):
            return collection.fact(f"`{collection.brief}` lives in this process")
    if says(function.name, _IN_MEMORY) and not re.search(r"(?i)advisory|redis", function.text):
        return function.fact(f"`{function.name}` picks a lock")
    return None


def _is_blank_table(made: Node) -> bool:
    """A collection that is allocated empty, to be filled by this process."""
    if made.kind is Kind.COMPREHENSION:
        return made.body.kind in (Kind.LIST, Kind.DICT, Kind.CONST) or not made.body.items
    if made.kind is Kind.BINARY and made.op == "*":
        return made.left.kind is Kind.LIST
    if made.kind is Kind.CALL and made.name in ("Array", "defaultdict", "make", "zeros", "vector"):
        return not any(call.items for each in made.items[1:] for call in each.find(Kind.CALL))
    return made.op in ("array", "repeat")


def sticky(bucket: Node) -> Fact | None:
    return stake(bucket) or named(bucket, _STICKY) or _counts_places(bucket) or _holds_data(bucket)


def owning(bucket: Node) -> Fact | None:
    """Signs that the bucket is a shard or an experiment's arm, not a mere spreading of load."""
    return named(bucket, _OWNERS)


def _holds_data(bucket: Node) -> Fact | None:
    """What is put into the chosen place must be found there again."""
    chosen = [use.parent for use in uses_of(bucket) if use.parent.right is use]
    for use in (each for place in chosen if place.kind is Kind.INDEX for each in uses_of(place)):
        call = use.parent.parent
        if call.receiver is use and call.items and _STORING.intersection(words(call.name)[:1]):
            return call.fact(f"`{call.name}` keeps or seeks data there")
    return None


def _counts_places(bucket: Node) -> Fact | None:
    """The divisor's own source may say what it counts, as `config("db.shards")` does."""
    remainder = remainder_of(bucket)
    for operand in operands(remainder.other) if remainder else ():
        made = origin(operand.at(length_of(operand.node) or operand.node)).node
        if made.kind in (Kind.CALL, Kind.MEMBER, Kind.INDEX) and says(made.brief, _STICKY):
            return made.fact(f"the buckets are `{made.brief}`")
    return None


def lasting(bucket: Node) -> Fact | None:
    """Signs that the assignment outlives a release."""
    return stake(bucket) or named(bucket, _LASTING)


def stored(bucket: Node) -> Fact | None:
    """A save of the chosen value, so that it is not computed again."""
    chosen = uses_of(bucket)
    chosen += [use for each in chosen if each.parent.right is each for use in uses_of(each.parent)]
    for use in chosen:
        holder = use.parent.parent.parent if use.parent.kind is Kind.PAIR else use.parent
        holder = holder.parent.parent if holder.kind is Kind.PAIR else holder
        is_field = use.parent.kind is Kind.PAIR or use in holder.keywords.values()
        is_last = len(holder.items) > 1 and use is holder.items[-1]
        if holder.kind is Kind.CALL and is_last and says(holder.name, _SAVING | _SETTING):
            return holder.fact(f"`{holder.name}` saves the choice")
        if holder.kind is Kind.CALL and is_field and says(holder.name, _SAVING | {"update"}):
            return holder.fact(f"`{holder.name}` saves the choice")
        if holder.kind is Kind.ASSIGN and holder.left.kind is Kind.MEMBER and use is holder.right:
            later = (call for call in use.function.find(Kind.CALL) if call.start >= holder.end)
            if save := next((call for call in later if says(call.name, _SAVING)), None):
                return save.fact(f"`{save.name}` saves the choice")
    return None


def changing_count(divisor: Node) -> Fact | None:
    """Why the number of buckets can differ from one day to the next."""
    if fixed(divisor) is not None:
        return None
    for operand in operands(divisor):
        collection = length_of(operand.node)
        subject = operand.at(collection) if collection else operand
        fact = _loaded(subject, bool(collection)) or (_resized(collection) if collection else None)
        if fact:
            return fact
        if collection and says(name_of(collection), _EXPERIMENTS):
            return collection.fact(f"`{collection.brief}` changes whenever an arm is added")
        if collection and says(name_of(collection), _VOLATILE):
            return collection.fact(f"`{collection.brief}` holds only those that are up now")
    return None


def _loaded(subject: Value, is_collection: bool, depth: int = 3) -> Fact | None:
    configured = f"`{subject.node.brief}` comes from the deployment's settings"
    for made in origins(subject, through_callers=True):
        node = made.node
        for declaration in (node, *(each.source for each in all_bindings(node))):
            if any(each.name in ("Value", "ConfigProperty") for each in declaration.decorators):
                return declaration.fact(configured)
        if node.kind in (Kind.PARAMETER, Kind.CONST, Kind.LIST, Kind.DICT):
            continue
        is_setting = node.kind in (Kind.MEMBER, Kind.CALL) and _is_settings(node)
        counts_owners = is_collection or says(name_of(node), _OWNERS)
        if _SETTINGS.search(node.text) or (counts_owners and is_setting):
            return node.fact(configured)
        calls = [each.name for each in node.find(Kind.CALL, Kind.MEMBER)]
        is_filtered = node.kind is Kind.COMPREHENSION and len(node.items) > 1
        if is_collection and (is_filtered or any(says(name, _LOADING) for name in calls)):
            return node.fact(f"`{subject.node.brief}` is selected at run time")
        for part in (node.receiver, *node.items[:2]) if depth and node.kind is Kind.CALL else ():
            is_variable = part.kind in (Kind.NAME, Kind.MEMBER)
            if is_variable and (fact := _loaded(made.at(part), is_collection, depth - 1)):
                return fact
    return None


def _is_settings(read: Node) -> bool:
    """Whether a field is read from an object of settings, by its name or its type."""
    holder = field_read(read)[0]
    if says(read.target.text, _CONFIGURED):
        return True
    typed = [type_of(each) for each in (holder, holder.target) if each]
    is_bound = any(
        d.name == "ConfigurationProperties" for c in classes_of(holder) for d in c.decorators
    )
    return is_bound or any(each.startswith("IOptions") for each in typed)


def _resized(collection: Node) -> Fact | None:
    """A query or a filter that fills the list, or a method such as `addNode` that changes it."""
    for use in occurrences(collection):
        call = use.enclosing(Kind.CALL)
        resizes = (call.name in _RESIZING and use in (call.receiver, call.argument(0))) or (
            use.parent.op == "<<" or (use.parent.kind is Kind.INDEX and not use.parent.right)
        )
        is_filled = (
            use in call.items and says(call.name, _LOADING) and call.start < collection.start
        )
        is_sifted = (
            resizes
            and use.function is collection.function
            and any(loop_around(use).contains(test) for test, _ in conditions(use))
        )
        if is_filled or is_sifted:
            return call.fact(f"`{collection.brief}` is selected at run time")
        resizes |= use.parent.kind is Kind.ASSIGN and use is use.parent.left
        if (
            resizes
            and use.function is not collection.function
            and says(use.function.name, _JOINING)
        ):
            return use.fact(f"`{use.function.name}` changes the size of `{collection.brief}`")
    return None
