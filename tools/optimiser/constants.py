"""Work out each `Final` int. mypy does so only from the same module's names, and the rest are loaded at every use."""

from mypy.constant_fold import constant_fold_binary_int_op, constant_fold_unary_op
from mypy.nodes import AssignmentStmt, Expression, IntExpr, MypyFile, OpExpr, RefExpr, UnaryExpr, Var


def fold(module: MypyFile) -> None:
    """Those that it imports have been folded already."""
    for statement in module.defs:
        if isinstance(statement, AssignmentStmt) and statement.is_final_def:
            name, value = statement.lvalues[0], value_of(statement.rvalue)
            if value is not None and isinstance(name, RefExpr) and isinstance(name.node, Var):
                name.node.final_value = value


def value_of(expression: Expression) -> int | None:
    value: object = None
    if isinstance(expression, IntExpr):
        value = expression.value
    elif isinstance(expression, RefExpr) and isinstance(expression.node, Var):
        value = expression.node.final_value
    elif isinstance(expression, UnaryExpr) and (operand := value_of(expression.expr)) is not None:
        value = constant_fold_unary_op(expression.op, operand)
    elif isinstance(expression, OpExpr):
        left, right = value_of(expression.left), value_of(expression.right)
        value = None if left is None or right is None else constant_fold_binary_int_op(expression.op, left, right)
    return value if type(value) is int else None
