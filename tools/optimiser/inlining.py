"""Which functions to ask GCC to inline. By itself it would count their error paths against them."""

from mypyc.ir.module_ir import ModuleIRs
from mypyc.ir.ops import Assign, Goto, KeepAlive
from mypyc.namegen import NameGenerator

from optimiser.calls import ops_of

MOST_OPERATIONS = 24


def short_functions(modules: ModuleIRs) -> set[str]:
    """By their names in C."""
    names = NameGenerator([list(modules)])
    return {
        function.cname(names)
        for module in modules.values()
        for function in module.functions
        if sum(not isinstance(op, Assign | Goto | KeepAlive) for op in ops_of(function)) <= MOST_OPERATIONS
    }
