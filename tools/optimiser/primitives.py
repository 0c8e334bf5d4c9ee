"""Turn some of mypyc's operations into calls of shortcuts.h, which has shorter ways to do them."""

from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import CallC, Op, PrimitiveOp, RegisterOp, Unbox, Value
from mypyc.ir.rtypes import is_int_rprimitive

from optimiser.calls import ops_of

PRIMITIVES = {
    "int_eq": "is_equal",
    "int_ne": "is_unequal",
    "int_lt": "is_less",
    "int_le": "is_at_most",
    "int_gt": "is_more",
    "int_ge": "is_at_least",
    "list_get_item_unsafe": "item_in_range",
}
FUNCTIONS = {
    "CPyList_GetItem": "item",
    "CPyList_GetItemBorrow": "item",
    "CPyList_GetItemShort": "item",
    "CPyList_GetItemShortBorrow": "item",
    "CPyList_GetItemInt64": "item_at",
    "CPyList_GetItemInt64Borrow": "item_at",
    "PyList_Append": "appended",
    "CPyByteArray_GetItem": "get_byte",
    "CPyByteArray_SetItem": "set_byte",
    "CPySequenceTuple_GetItem": "member",
    "CPySequenceTuple_GetItemUnsafe": "member_in_range",
}
# These give a reference of the caller's own. With `_borrowed` after its name, each gives none.
LIST_READS = {"item", "item_at", "item_in_range"}
READS = {*LIST_READS, "member", "member_in_range", "int_in"}


def replace(function: FuncIR) -> None:
    calls: dict[Value, CallC] = {}
    for op in ops_of(function):
        if isinstance(op, RegisterOp) and (name := shortcut_for(op)):
            steals = [False, True] if name == "appended" else False
            needs = op.dependencies if isinstance(op, CallC) else None
            calls[op] = CallC(name, op.sources(), op.type, steals, False, op.error_kind, op.line, dependencies=needs)
    for block in function.blocks:
        block.ops = [calls.get(op, op) for op in block.ops]
        for op in block.ops:
            if any(source in calls for source in op.sources()):
                op.set_sources([calls.get(source, source) for source in op.sources()])


def shortcut_for(op: Op) -> str | None:
    if isinstance(op, PrimitiveOp):
        return PRIMITIVES.get(op.desc.name)
    if isinstance(op, CallC):
        return FUNCTIONS.get(op.function_name)
    return "int_in" if isinstance(op, Unbox) and is_int_rprimitive(op.type) else None
