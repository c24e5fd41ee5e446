"""Make a cell ready to run one statement at a time, so that a bad line costs only itself."""

import ast
import re
from contextlib import suppress

from ..statements import Statement, split

# Magics that run the code after them. All others, such as %pip and !ls, do nothing here.
_WRAPPER = re.compile(r"\A\s*%%(time|capture|prun)\b.*|(?<!%)%(time|prun) +(?=[\w(\[])")
_MEANT_TO_SET = re.compile(r"\s*(?:def\s+(\w+)|(\w+)\s*=)")


def statements(cell: str) -> list[Statement]:
    """The statements of a cell, which may hold IPython's syntax and syntax errors."""
    found = split(cell)
    if all(statement.node for statement in found) or not re.search(r"[%!?]|>>>", cell):
        return found
    from IPython.core.inputtransformer2 import TransformerManager

    with suppress(SyntaxError):
        return split(TransformerManager().transform_cell(_WRAPPER.sub("", cell)))
    return found


def binds(statement: Statement) -> set[str]:
    """The notebook's variables that a statement sets, or was meant to; "*" for a star import."""
    match statement.node:
        case None:
            meant = _MEANT_TO_SET.match(statement.source)
            return {meant[1] or meant[2]} if meant else set()
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return {name}
    return {name.partition(".")[0] for name in statement.names(ast.Store)}


def is_placeholder(statement: Statement) -> bool:
    """Whether it is `name = ...`, or a function whose body is still `...`."""
    match statement.node:
        case (
            ast.Assign(value=ast.Constant(value=value))
            | ast.FunctionDef(body=[ast.Expr(value=ast.Constant(value=value))])
        ):
            return value is ...
    return False
