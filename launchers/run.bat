@echo off
rem Starts Nocturne Bridge in the Python beside it. Plain ASCII reads the same in every code page.
setlocal DisableDelayedExpansion
title Nocturne Bridge
if not exist "%~dp0program\python\python.exe" goto incomplete
if not exist "%~dp0program\run.py" goto incomplete

rem Another Python on this computer must not lend its packages.
set PYTHONHOME=
set PYTHONPATH=
set PYTHONSAFEPATH=
set PYTHONNOUSERSITE=1
"%~dp0program\python\python.exe" "%~dp0program\run.py" %*
if not %errorlevel%==0 goto fail
exit /b 0

:incomplete
echo Il manque des fichiers : extrayez tout le zip dans un nouveau dossier, puis relancez.
echo Some files are missing: extract the whole zip into a new folder, then start again.

:fail
echo.
pause
exit /b 1
