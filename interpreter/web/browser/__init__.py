"""The workbench under Pyodide, in a browser's worker. The scripts are in `static/site/`."""
