"""Split a cell into top-level statements, so that one bad line costs only itself."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

# Magics that run the code after them. All others, such as %pip and !ls, do nothing here.
_WRAPPER = re.compile(r"\A\s*%%(time|capture|prun)\b.*|(?<!%)%(time|prun) +(?=[\w(\[])")
# A line in the first column begins a statement, unless it continues one.
_BEGINNING = re.compile(r"^(?![\s#)\]}]|(else|elif|except|finally)\b)(?=.)", re.MULTILINE)
_SCOPES = ast.Lambda | ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass(frozen=True)
class Statement:
    """A statement, or the reason why it could not be parsed, and the names that it sets."""

    code: ast.stmt | SyntaxError
    binds: frozenset[str]

    @property
    def is_placeholder(self) -> bool:
        """Whether this is `name = ...`, or a function whose body is still `...`."""
        match self.code:
            case ast.Assign(value=ast.Constant(value=value)):
                return value is ...
            case ast.FunctionDef(body=[ast.Expr(value=ast.Constant(value=value))]):
                return value is ...
        return False

    @property
    def reads(self) -> set[str]:
        nodes = ast.walk(self.code) if isinstance(self.code, ast.stmt) else ()
        names = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
        return names | self.binds if isinstance(self.code, ast.AugAssign) else names


def statements(cell: str) -> list[Statement]:
    """The statements of a cell, which may hold IPython's syntax and syntax errors."""
    try:
        return _parse(cell)
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager

    cell = _WRAPPER.sub("", cell)
    try:
        return _parse(TransformerManager().transform_cell(cell))
    except SyntaxError:
        return list(_salvage(cell))


def _parse(source: str) -> list[Statement]:
    return [Statement(node, frozenset(_bound(node))) for node in ast.parse(source, "cell").body]


def _salvage(cell: str) -> Iterator[Statement]:
    """From each line that may begin a statement, take the shortest stretch that parses."""
    cuts = sorted({0, len(cell), *(match.start() for match in _BEGINNING.finditer(cell))})
    done = 0
    for place, start in enumerate(cuts[:-1]):
        if start < done:
            continue
        errors = []
        for end in cuts[place + 1 :]:
            try:
                yield from _parse("\n" * cell.count("\n", 0, start) + cell[start:end])
            except SyntaxError as error:
                errors.append(error)
            else:
                done = end
                break
        else:
            meant = re.match(r"\s*(?:def\s+(\w+)|(\w+)\s*=)", cell[start:])
            yield Statement(errors[0], frozenset(filter(None, meant.groups() if meant else ())))


def _bound(node: ast.AST) -> Iterator[str]:
    """The notebook's variables that a statement may set; "*" stands for a star import."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        yield node.name
    elif isinstance(node, ast.alias):
        yield node.asname or node.name.partition(".")[0]
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, _SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from _bound(child)
