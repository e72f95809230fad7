"""The docstrings of classes and of their fields, as descriptions."""

import ast
import inspect
import re
import sys
from functools import cache
from itertools import pairwise


def of_class(cls: type) -> str | None:
    return _unwrapped(cls.__doc__) if cls.__doc__ else None


@cache
def of_fields(cls: type) -> dict[str, str]:
    """Python keeps no field's docstring, so they are read from the source."""
    module = sys.modules[cls.__module__]
    definition = _classes_in(cls.__module__)[cls.__name__]
    found: dict[str, str] = {}
    # The bases are looked up by their names in the source, because a TypedDict forgets them.
    for base in (getattr(module, ast.unparse(name)) for name in definition.bases):
        if base.__module__.startswith("popejoan"):
            found |= of_fields(base)
    for pair in pairwise(definition.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = _unwrapped(text)
    for name, member in vars(cls).items():
        if isinstance(member, property) and member.__doc__:
            found[name] = _unwrapped(member.__doc__)
    return found


@cache
def _classes_in(module: str) -> dict[str, ast.ClassDef]:
    source = ast.parse(inspect.getsource(sys.modules[module]))
    return {each.name: each for each in source.body if isinstance(each, ast.ClassDef)}


def _unwrapped(text: str) -> str:
    return re.sub(r"(?<!\n)\n(?!\n)", " ", inspect.cleandoc(text))
