"""Which compiled functions an operation can call."""

from collections.abc import Iterator

from mypyc.ir.class_ir import ClassIR
from mypyc.ir.func_ir import FuncDecl, FuncIR
from mypyc.ir.ops import Call, GetAttr, MethodCall, Op


def ops_of(function: FuncIR) -> Iterator[Op]:
    for block in function.blocks:
        yield from block.ops


def is_field(op: Op) -> bool:
    """Whether it reads an attribute that is stored, and not a property."""
    return isinstance(op, GetAttr) and not op.class_type.class_ir.has_method(op.attr)


def is_call(op: Op) -> bool:
    return isinstance(op, Call | MethodCall) or (isinstance(op, GetAttr) and not is_field(op))


def callees(op: Op) -> list[FuncDecl] | None:
    """For a call. None if it could be a plug-in's method."""
    if isinstance(op, Call):
        return [op.fn]
    if isinstance(op, MethodCall):
        return versions_of(op.receiver_type.class_ir, op.method)
    assert isinstance(op, GetAttr)
    return versions_of(op.class_type.class_ir, op.attr)


def versions_of(kind: ClassIR, method: str) -> list[FuncDecl] | None:
    subclasses = set() if kind.is_method_final(method) else kind.subclasses()
    return None if subclasses is None else [each.method_decl(method) for each in (kind, *subclasses)]
