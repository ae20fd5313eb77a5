@echo off
rem The packaged app's command line. Run from a batch file, a windowed program is waited for and gives its status.
"%~dp0..\..\Preset Studio.exe" --command-line -- %*
