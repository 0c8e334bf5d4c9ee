"""mypyc's own steps from Python to C, with ours between them.

The rules wait on the processor's instruction cache, so what makes them quicker is less machine code. None of these
steps changes what a program does. They are for GCC, and any other compiler gets mypyc's C as it comes.
"""

import sys

from mypy.build import BuildResult, sorted_components
from mypy.fscache import FileSystemCache
from mypyc.analysis.capsule_deps import find_implicit_op_dependencies
from mypyc.analysis.dataflow import cleanup_cfg
from mypyc.build import construct_groups, get_mypy_config
from mypyc.codegen.emitmodule import collect_source_dependencies, compile_ir_to_c, parse_and_typecheck
from mypyc.errors import Errors
from mypyc.ir.module_ir import ModuleIRs
from mypyc.irbuild.main import build_ir
from mypyc.irbuild.mapper import Mapper
from mypyc.options import CompilerOptions
from mypyc.transform.copy_propagation import do_copy_propagation
from mypyc.transform.exceptions import insert_exception_handling
from mypyc.transform.flag_elimination import do_flag_elimination
from mypyc.transform.lower import lower_ir
from mypyc.transform.refcount import insert_ref_count_opcodes
from mypyc.transform.spill import insert_spills
from mypyc.transform.uninit import insert_uninit_checks

from optimiser import borrowing, c_text, checks, constants, conversions, inlining, primitives


def c_for(arguments: list[str], library: str) -> tuple[list[list[tuple[str, str]]], list[tuple[str, list[str], bool]]]:
    """The C files and the parts of the runtime that they need, as `mypycify` takes them in place of its own."""
    options, files = CompilerOptions(group_name=library), FileSystemCache()
    sources, all_sources, mypy_options = get_mypy_config(arguments, None, options, files)
    groups = construct_groups(sources, False, True, library)
    typed = parse_and_typecheck(all_sources, mypy_options, options, groups, files)
    stop_at(typed.errors)
    mapper, errors = Mapper({source.module: library for source in sources}), Errors(mypy_options)
    modules = translate(typed, mapper, options, errors)
    short = inlining.short_functions(modules)
    closed = checks.closed_classes(modules)
    optimise(modules, options)
    written = compile_ir_to_c(groups, modules, typed, mapper, options)[library]
    tuned = [(name, c_text.tuned(text, short, closed) if name.endswith(".c") else text) for name, text in written]
    return [tuned], [(it.path, it.include_dirs, it.internal) for it in collect_source_dependencies(modules)]


def translate(typed: BuildResult, mapper: Mapper, options: CompilerOptions, errors: Errors) -> ModuleIRs:
    modules: ModuleIRs = {}
    for circle in sorted_components(typed.graph):
        trees = [
            tree for name in sorted(circle.mod_ids) if name in mapper.group_map and (tree := typed.graph[name].tree)
        ]
        for tree in trees:
            constants.fold(tree)
        modules |= build_ir(trees, typed.graph, typed.types, mapper, options, errors)
        if errors.num_errors:
            stop_at(errors.new_messages())
    return modules


def optimise(modules: ModuleIRs, options: CompilerOptions) -> None:
    functions = [function for module in modules.values() for function in module.functions]
    generators = {it.env_user_function: it for module in modules.values() for it in module.classes}
    for function in functions:
        insert_uninit_checks(function, False)
        conversions.shorten(function)
        cleanup_cfg(function.blocks)
        primitives.replace(function)
        checks.trust_what_is_set(function)
    checks.trust_what_cannot_fail(functions)
    losses = borrowing.Losses(functions)
    for function in functions:
        insert_exception_handling(function, False)
        # A generator's values outlive its calls, so it has to own them.
        if function not in generators:
            borrowing.borrow(function, losses, options)
        insert_ref_count_opcodes(function)
        if function in generators:
            insert_spills(function, generators[function])
        checks.own_unchecked_values(function)
        lower_ir(function, options)
        do_copy_propagation(function, options)
        do_flag_elimination(function, options)
    for module in modules.values():
        module.dependencies.update(*[find_implicit_op_dependencies(it) or () for it in module.functions])


def stop_at(faults: list[str]) -> None:
    if faults:
        sys.exit("\n".join(faults))
