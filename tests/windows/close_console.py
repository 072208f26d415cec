"""Run by the zip's Python: starts a bridge in a console, and on a line of input breaks it off.

Windows tells of a closed console and of Ctrl+Break in the same way; only the second can be sent.
"""

import ctypes
import subprocess
import sys

CTRL_BREAK_EVENT = 1

kernel = ctypes.windll.kernel32
bridge = subprocess.Popen(
    [sys.executable, "-m", "bridge", *sys.argv[1:]],
    stdout=sys.stdout,
    stderr=sys.stdout,
    creationflags=subprocess.CREATE_NO_WINDOW,
)
input()
kernel.FreeConsole()
assert kernel.AttachConsole(bridge.pid)
ignore = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(lambda _: True)
kernel.SetConsoleCtrlHandler(ignore, True)
assert kernel.GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, 0)
sys.exit(bridge.wait())
