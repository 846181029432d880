"""The package's public names, each imported only when it is first used.

Loading libraries is most of a question's time, so no command may pay for another's. The one table
of names is the stub beside the package's `__init__.py`, which type checkers and editors read too.
"""

import ast
import sys
from importlib import import_module
from pathlib import Path


def lazy_exports(
    package: str,
) -> tuple[object, object, list[str]]:
    """`__getattr__`, `__dir__` and `__all__` for a package, from the imports in its stub."""
    module = sys.modules[package]
    stub = ast.parse(Path(module.__path__[0], "__init__.pyi").read_bytes())
    homes = {
        alias.name: line.module
        for line in stub.body
        if isinstance(line, ast.ImportFrom) and line.module
        for alias in line.names
    }

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = vars(module)[name] = getattr(import_module(homes[name]), name)
        return value

    def names() -> list[str]:
        return [*homes, *(name for name in vars(module) if name.startswith("__"))]

    return load, names, sorted(homes)
