"""The signals that stop the bridge. Outside Windows, Ctrl+C cancels the main task instead."""

import asyncio
import signal
import sys
import time

WINDOWS_GRACE_SECONDS = 30
_handlers: list[object] = []
"""The console handlers, kept so that Python does not collect what Windows may still call."""


def stop_event() -> asyncio.Event:
    """An event that is set when the bridge's window is closed, or the system ends it."""
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    if sys.platform == "win32":
        import ctypes

        def on_console_event(_event: int) -> bool:
            if loop.is_closed():
                return False
            loop.call_soon_threadsafe(stop.set)
            # Windows ends the process as soon as this returns, which would skip the last backup.
            time.sleep(WINDOWS_GRACE_SECONDS)
            return True

        _handlers.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_console_event))
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_handlers[-1], True)
    else:
        for number in (signal.SIGTERM, signal.SIGHUP):
            # Under nohup, a closed window is not meant to stop it.
            if signal.getsignal(number) != signal.SIG_IGN:
                loop.add_signal_handler(number, stop.set)
    return stop
