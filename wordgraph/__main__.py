"""The `wordgraph` command."""

import gc
import os
import sys


def main() -> None:
    # A query is mostly start-up, which makes many objects and no garbage. Collecting rarely,
    # and not at all on the way out, saves about a quarter of the run.
    gc.set_threshold(1_000_000, 50, 100)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start threads that go unused.
    from wordgraph.cli.app import run_process

    status = run_process(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


if __name__ == "__main__":
    main()
