"""Leave out the checks that no caller and no plug-in can make fail."""

from mypyc.common import TOP_LEVEL_NAME
from mypyc.ir.func_ir import FuncDecl, FuncIR
from mypyc.ir.module_ir import ModuleIRs
from mypyc.ir.ops import ERR_NEVER, BasicBlock, Branch, Call, GetAttr, Goto, IncRef, LoadStatic, Op, RegisterOp, SetAttr
from mypyc.namegen import NameGenerator

from optimiser.calls import callees, is_call, is_field, ops_of

# Stands in a read's `borrow_scope`, which mypyc has done with by now.
UNCHECKED = -1


def trust_what_is_set(function: FuncIR) -> None:
    """Our own classes set all their fields, and our modules their constants. The interpreted tests show any miss."""
    for op in ops_of(function):
        if isinstance(op, GetAttr) and is_field(op) and is_ours(op) and not op.allow_error_value:
            op.error_kind, op.allow_error_value, op.borrow_scope = ERR_NEVER, True, UNCHECKED
        elif isinstance(op, SetAttr) and not op.is_propset:
            op.error_kind = ERR_NEVER
    if function.name == "__init__":
        mark_first_settings(function)
    for block in function.blocks if function.name != TOP_LEVEL_NAME else ():
        end = block.ops[-1]
        if isinstance(end, Branch) and end.rare and end.op == Branch.IS_ERROR and isinstance(end.value, LoadStatic):
            block.ops[-1] = Goto(end.false)


def is_ours(read: GetAttr) -> bool:
    """Whether the object can't be a plug-in's, nor a closure, whose variables may be unset."""
    kind = read.class_type.class_ir
    return kind.subclasses() is not None and not kind.is_generated and not kind.is_deletable(read.attr)


def closed_classes(modules: ModuleIRs) -> set[str]:
    """Those that no plug-in can derive from, by their names in C."""
    names = NameGenerator([list(modules)])
    return {it.name_prefix(names) for each in modules.values() for it in each.classes if it.subclasses() is not None}


def mark_first_settings(init: FuncIR) -> None:
    """A field that `__init__` sets before any loop, and that no base class has set, holds nothing to let go of."""
    is_fresh, already = True, set()
    for op in [op for block in before_any_loop(init.blocks) for op in block.ops]:
        is_fresh = is_fresh and not (isinstance(op, Call) and op.fn.name == "__init__")
        if isinstance(op, SetAttr) and op.obj is init.arg_regs[0] and not op.is_propset and op.attr not in already:
            already.add(op.attr)
            kind = op.class_type.class_ir
            if op.attr not in kind.attrs_with_defaults and (is_fresh or kind.attr_details(op.attr)[1] is kind):
                op.mark_as_initializer()


def before_any_loop(blocks: list[BasicBlock]) -> list[BasicBlock]:
    places = {block: at for at, block in enumerate(blocks)}
    heads = [places[it] for block in blocks for it in block.terminator.targets() if places[it] <= places[block]]
    return blocks[: min(heads, default=len(blocks))]


def trust_what_cannot_fail(functions: list[FuncIR]) -> None:
    """A call can fail only if something that it runs can."""
    sure: set[FuncDecl] = set()
    while found := {it.decl for it in functions if not any(op.can_raise() for op in ops_of(it))} - sure:
        sure |= found
        for op in [op for function in functions for op in ops_of(function) if op.can_raise() and is_call(op)]:
            run = callees(op) or []
            if isinstance(op, RegisterOp) and len(run) == 1 and run[0] in sure:
                op.error_kind = ERR_NEVER


def own_unchecked_values(function: FuncIR) -> None:
    """Take the references that unchecked reads need. mypyc would look for an unset value first."""
    for block in function.blocks:
        ops: list[Op] = []
        for op in block.ops:
            ops.append(op)
            is_unchecked = isinstance(op, GetAttr) and op.borrow_scope == UNCHECKED
            if is_unchecked and op.type.is_refcounted and not op.is_borrowed:
                op.is_borrowed = True
                ops.append(IncRef(op))
        block.ops = ops
