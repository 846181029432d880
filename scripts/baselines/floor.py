"""An empty typer command that imports the libraries named: floor.py sqlalchemy networkx."""

from importlib import import_module

import typer

app = typer.Typer(rich_markup_mode=None, add_completion=False)


@app.command()
def main(libraries: list[str]) -> None:
    for library in libraries:
        import_module(library)


app()
