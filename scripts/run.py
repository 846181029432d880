"""Runs a command in the project's own environment, making that first if need be.

    python3 scripts/run.py wordgraph chain cat dog
    python3 scripts/run.py pytest

It needs nothing but Python. The environment is the checkout's .venv folder.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
EXTRAS = {"pytest": "test", "ruff": "lint", "mypy": "lint", "lint-imports": "lint"}


def prepare(extra: str | None) -> None:
    """Install the project, again only when pyproject.toml has changed or the checkout moved."""
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = ENVIRONMENT / f"installed-{extra or 'base'}"
    if stamp.exists() and stamp.read_text() == state:
        return
    print(f"Setting up {ENVIRONMENT}; this happens once.", file=sys.stderr)
    if not (PROGRAMS / "pip").exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    project = f"{ROOT}[{extra}]" if extra else str(ROOT)
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--editable", project]
    subprocess.run(pip, check=True, stdout=sys.stderr)
    stamp.write_text(state)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before anything is installed)
        sys.exit("wordgraph needs Python 3.11 or later.")
    if not arguments:
        sys.exit(__doc__)
    program, *rest = arguments
    try:
        prepare(EXTRAS.get(program))
        command = [str(PROGRAMS / program), *rest]
        if os.name != "nt":
            os.execv(command[0], command)
        return subprocess.run(command).returncode
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not run {program}: {error}")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
