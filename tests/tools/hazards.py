"""Code on which a careless optimiser would go wrong. Compiled, it must do as it does interpreted."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

BASE: Final = 3
LARGE: Final = (BASE << 70) + 1


@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Holder:
    def __init__(self, number: int) -> None:
        self.number = number
        self.items = [number + 1, number + 2]
        self.rows = [[number + 3], [number + 4]]

    def hook(self) -> None:
        pass


def renew(holder: Holder) -> None:
    holder.items, holder.rows, holder.number = [0], [[0]], 0


def after_setting(holder: Holder) -> list[int]:
    items, number = holder.items, holder.number
    holder.items, holder.number = [1], 1
    return [*[7, 7], number + 1, *items]


def after_a_call(holder: Holder) -> list[int]:
    row, number = holder.rows[0], holder.items[1]
    renew(holder)
    return [*[7, 7], number + 1, *row]


def after_a_hook(holder: Holder) -> list[int]:
    row = holder.rows[1]
    holder.hook()
    return [*[7, 7], *row]


def after_dropping_an_item(holder: Holder) -> list[int]:
    row, number = holder.rows[-1], holder.items[0]
    holder.rows.pop()
    holder.items[0] = 5
    return [*[7, 7], number + 1, *row]


def after_its_holder_is_gone(number: int) -> list[int]:
    holder = Holder(number)
    items = holder.items
    holder = Holder(0)
    return [*holder.items, *items]


def sums(a: int, b: int) -> list[int]:
    shifts = [a << b, a >> b] if 0 <= b < 200 else []
    quotients = [a // b, a % b] if b else []
    return [
        a + b,
        a - b,
        a * b,
        a & b,
        a | b,
        int(a < b),
        int(a >= b),
        int(a == b),
        int(a != LARGE),
        *shifts,
        *quotients,
    ]


def narrowed(numbers: list[int], at: int) -> int:
    number: i64 = numbers[at]
    return number


def in_order(numbers: list[int]) -> list[int]:
    found: list[int] = []
    for number in numbers:
        found.append(number + 1)
    found.sort()
    return found


def one_more(row: bytearray, at: int) -> list[int]:
    row[at] = row[at] + 1
    return list(row)


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    def __init__(self, seat: int = 0, large: int = LARGE) -> None:
        self.to_act: tuple[int, ...] = (seat,)
        self.large = large + 1
        self.large += seat


class Dealt(State):
    def seats(self) -> int:
        return len(self.to_act)


class Later(Dealt):
    pass


class Driven(Holder):
    def legal(self) -> list[int]:
        return self.items.copy()


def lists(size: int) -> list[int]:
    numbers = list(range(size))
    doubled = numbers.copy() + [each * 300 for each in numbers]
    doubled.extend(doubled)
    for at in (0, 1, -1, size, 99):
        numbers.insert(at, 1000 * at)
    numbers += numbers if tuple(doubled) else []
    doubled += [*numbers[:0], size]
    doubled += numbers
    return [doubled.pop(), doubled.pop(0), *doubled] if doubled else doubled
