"""Shorten the ways between `int` and `i64`. mypyc spells each out as a fork, with no word of which branch is usual."""

from collections import Counter

from mypyc.ir.func_ir import FuncIR
from mypyc.ir.ops import ERR_MAGIC_OVERLAPPING, ERR_NEVER, Assign, BasicBlock, Branch, CallC, Goto, IntOp, Op, Unbox

from optimiser.calls import ops_of

# The fork reads the int for its tag, for each branch, and to keep it alive.
USES_IN_A_FORK = 4


def shorten(function: FuncIR) -> None:
    uses = Counter(source for op in ops_of(function) for source in op.sources())
    for block in function.blocks:
        fork = block.ops[-1]
        if not isinstance(fork, Branch):
            continue
        if large := call_in(fork.false, "CPyTagged_FromInt64"):
            join(block, fork.false, CallC("int_from", large.args, large.type, False, False, ERR_NEVER, large.line))
        elif (large := call_in(fork.false, "CPyLong_AsInt64")) and isinstance(untag := fork.false.ops[0], IntOp):
            number = untag.lhs
            if isinstance(number, Unbox) and block.ops[-4:-3] == [number] and uses[number] == USES_IN_A_FORK:
                # It is read from an object only to become an i64.
                del block.ops[-4:-1]
                read = CallC("i64_in", [number.src], large.type, False, False, ERR_MAGIC_OVERLAPPING, large.line)
                join(block, fork.false, read)
            else:
                fork.true, fork.false, fork.negated, fork.rare = fork.false, fork.true, True, True


def call_in(block: BasicBlock, name: str) -> CallC | None:
    return next((op for op in block.ops if isinstance(op, CallC) and op.function_name == name), None)


def join(block: BasicBlock, branch: BasicBlock, value: Op) -> None:
    """End a block with one operation that does the work of both its branches."""
    result, onward = [op for op in branch.ops if isinstance(op, Assign)][-1], branch.ops[-1]
    assert isinstance(onward, Goto)
    block.ops[-1:] = [value, Assign(result.dest, value), Goto(onward.label)]
