"""Starts Nocturne Bridge in the Python that comes in the Windows zip."""

import sys
from pathlib import Path

from bridge.cli.main import main
from launchers.options import arguments

if __name__ == "__main__":
    main(arguments(Path(__file__).absolute().parents[1], sys.argv[1:]), prog_name="Windows.bat")
