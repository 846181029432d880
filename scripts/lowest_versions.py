"""Prints the lowest version of each dependency that pyproject.toml declares, as pip pins."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text())["project"]
for requirement in [*project["dependencies"], *project["optional-dependencies"]["test"]]:
    floor = re.match(r"([\w-]+)>=([\d.]+)", requirement)
    if not floor:
        raise SystemExit(f"{requirement} has no lowest version.")
    print(f"{floor[1]}=={floor[2]}")
