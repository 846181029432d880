"""Export tables that import a module only when one of its names is first used.

Loading libraries is most of a query's time, so no command may pay for another's.
"""

import sys
from collections.abc import Callable
from importlib import import_module


def lazy_exports(package: str, table: dict[str, list[str]]) -> Callable[[str], object]:
    """A module `__getattr__` for `package`, from a table of submodule -> names."""
    homes = {name: module for module, names in table.items() for name in names}

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        value = getattr(import_module(f"{package}.{homes[name]}"), name)
        setattr(sys.modules[package], name, value)
        return value

    return load
