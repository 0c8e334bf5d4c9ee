"""Count no reference to a value that is sure to be held elsewhere for as long as it is used.

`state.zones[hand]` is held by `state`, through the field `zones` and a list's item. It can be borrowed if, between the
read and its last use, `state` stays in hand and nothing can set a field named `zones` or drop an item of any list.
"""

from dataclasses import dataclass

from mypyc.analysis.dataflow import analyze_live_regs, cleanup_cfg, get_cfg
from mypyc.ir.func_ir import FuncDecl, FuncIR
from mypyc.ir.ops import Assign, Box, CallC, Cast, GetAttr, LoadLiteral, LoadStatic, Op, SetAttr, Value
from mypyc.ir.rtypes import is_fixed_width_rtype, is_tagged
from mypyc.options import CompilerOptions
from mypyc.transform.copy_propagation import do_copy_propagation

from optimiser.calls import callees, is_call, is_field, ops_of
from optimiser.primitives import LIST_READS, PRIMITIVES, READS

# A link is what one object holds another by: a field's name, or one of these.
ANY_ITEM, OBJECT_ITEM = "[]", "[not an int]"
Links = frozenset[str]

SETS_AN_ITEM = ("CPyList_SetItem", "CPyList_SetItemInt64")
DROPS_ITEMS = (*SETS_AN_ITEM, "CPyList_Pop", "CPyList_PopLast", "CPyList_Clear")
# The starts of the names of C functions that run no Python and let go of nothing.
HARMLESS = (
    *READS,
    *PRIMITIVES.values(),
    *(
        "CPyTagged_",
        "CPyInt64_",
        "CPyFloat_",
        "CPyLong_AsInt64",
        "i64_in",
        "int_from",
        "CPyStr_Equal",
        "CPyStr_IsTrue",
        "PyErr_Occurred",
    ),
    *(
        "PyList_New",
        "appended",
        "CPyList_Copy",
        "CPyList_Insert",
        "CPyList_SetItemUnsafe",
        "CPyList_SetSizeUnsafe",
    ),
    *("PyTuple_New", "CPyTuple_LoadEmpty", "CPy_TypeCheck", "CPy_TYPE", "PyLong_Check", "PyList_Check"),
)


class Losses:
    """The links that an operation can break, with all that it calls."""

    def __init__(self, functions: list[FuncIR]) -> None:
        # Python code, such as a plug-in's, is taken to set any field that compiled code sets after `__init__`.
        changing = [op.attr for it in functions for op in ops_of(it) if isinstance(op, SetAttr) and not begins(it, op)]
        self.all = Links([*changing, ANY_ITEM, OBJECT_ITEM])
        self.of_function: dict[FuncDecl, Links] = {it.decl: Links() for it in functions}
        before = None
        while before != self.of_function:
            before = dict(self.of_function)
            for it in functions:
                self.of_function[it.decl] = Links().union(*[self.of(op) for op in ops_of(it) if not begins(it, op)])

    def of(self, op: Op) -> Links:
        if isinstance(op, SetAttr):
            return self.all if op.is_propset else Links([op.attr])
        if is_call(op):
            run = callees(op)
            return self.all if run is None else Links().union(*[self.of_call(each) for each in run])
        if not isinstance(op, CallC):
            return Links()
        if op.function_name in DROPS_ITEMS:
            return Links([ANY_ITEM] if sets_an_int(op) else [ANY_ITEM, OBJECT_ITEM])
        return Links() if op.function_name.startswith(HARMLESS) else self.all

    def of_call(self, callee: FuncDecl) -> Links:
        made = getattr(callee.sig.ret_type, "class_ir", None)
        if made is not None and callee is made.ctor and made.has_method("__init__"):
            callee = made.method_decl("__init__")
        return self.of_function.get(callee, self.all)


def begins(function: FuncIR, op: Op) -> bool:
    """Whether it gives a new object one of its fields."""
    return isinstance(op, SetAttr) and function.name == "__init__" and op.obj is function.arg_regs[0]


def sets_an_int(op: CallC) -> bool:
    new = op.args[-1]
    if op.function_name not in SETS_AN_ITEM or not isinstance(new, Box):
        return False
    return is_tagged(new.src.type) or is_fixed_width_rtype(new.src.type)


@dataclass
class Hold:
    """What keeps a value alive: a `root` that the function holds, or None for a constant, and the links from it."""

    root: Value | None
    links: Links


def borrow(function: FuncIR, losses: Losses, options: CompilerOptions) -> None:
    # mypyc's own borrowings last one expression, and with copies gone a value may be used for longer.
    for op in ops_of(function):
        if holder_of(op) is not None:
            op.is_borrowed = False
    cleanup_cfg(function.blocks)
    do_copy_propagation(function, options)
    live = analyze_live_regs(function.blocks, get_cfg(function.blocks)).before
    spans: dict[Value, set[Op]] = {}
    for block in function.blocks:
        for at, op in enumerate(block.ops):
            for value in live[block, at]:
                spans.setdefault(value, set()).add(op)
    assigned = {op.dest for op in ops_of(function) if isinstance(op, Assign)}
    holds: dict[Value, Hold] = {it: Hold(None, Links()) for it in function.arg_regs if it not in assigned}
    for op in ops_of(function):
        if isinstance(op, LoadStatic | LoadLiteral):
            holds[op] = Hold(None, Links())
        elif (holder := holder_of(op)) is not None and op.type.is_refcounted:
            hold = extended(holds.get(holder, Hold(holder, Links())), op)
            if all(survives(hold, each, spans, losses) for each in spans.get(op, ())):
                holds[op], op.is_borrowed = hold, True
                if isinstance(op, CallC):
                    op.function_name += "_borrowed"


def holder_of(op: Op) -> Value | None:
    """The object that an operation reads its value from, if it is a read."""
    is_read = is_field(op) or isinstance(op, Cast) or (isinstance(op, CallC) and op.function_name in READS)
    return op.sources()[0] if is_read else None


def extended(hold: Hold, read: Op) -> Hold:
    if isinstance(read, GetAttr):
        return Hold(hold.root, hold.links | {read.attr})
    if isinstance(read, CallC) and read.function_name in LIST_READS:
        return Hold(hold.root, hold.links | {ANY_ITEM})
    if isinstance(read, Cast) and ANY_ITEM in hold.links and not read.type.name.startswith("union"):
        return Hold(hold.root, hold.links - {ANY_ITEM} | {OBJECT_ITEM})
    return hold


def survives(hold: Hold, op: Op, spans: dict[Value, set[Op]], losses: Losses) -> bool:
    root = hold.root
    if root is not None and (
        op not in spans[root] or root in op.stolen() or (isinstance(op, Assign) and op.dest is root)
    ):
        return False
    return not hold.links & losses.of(op)
