"""Run by the zip's Python: starts a bridge in a console, and on a line of input interrupts it.

The bridge has one handler for a closed console and for Ctrl+C, and wine can send only the second.
"""

import ctypes
import subprocess
import sys

CTRL_C_EVENT = 0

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
assert kernel.GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0)
sys.exit(bridge.wait())
