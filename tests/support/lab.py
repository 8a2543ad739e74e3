"""A real JupyterLab server."""

import json
import subprocess
import time
from contextlib import contextmanager

FOLDERS = ["JUPYTER_RUNTIME_DIR", "JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"]
OPTIONS = [
    *("--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"),
    *("--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


@contextmanager
def jupyterlab(command, folder, own, settings):
    """Serves `folder`, with its own files in `own`. Gives a function from a path to its address."""
    settings = settings | dict.fromkeys(FOLDERS, str(own))
    with subprocess.Popen([*command, *OPTIONS], cwd=folder, env=settings) as lab:
        try:
            while not any(own.glob("jpserver-*.html")):
                assert lab.poll() is None
                time.sleep(0.1)
            server = json.loads(next(own.glob("jpserver-*.json")).read_bytes())
            yield lambda path: f"{server['url']}{path}?token={server['token']}"
        finally:
            lab.terminate()
