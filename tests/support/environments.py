"""Real virtual environments, filled by uv because pip takes minutes."""

import inspect
import os
import subprocess
import sys
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

import nbformat
from uv import find_uv_bin

from pencilpress.notebooks import nbclient_setup

# uv compiles nothing, so without bytecode each start would compile every library again.
NOT_PASSED = {"PYTHONPATH", "PYTHONDONTWRITEBYTECODE"}
# Without our patch, nbclient can wait for ever on a cell with a widget.
RUN_NOTEBOOK = f"""{inspect.getsource(nbclient_setup)}
import json, sys, nbformat
keep_nbclient_awake()
notebook = nbformat.read(sys.stdin, 4)
json.dump(nbclient.execute(notebook, timeout=600), sys.stdout)"""


class Environment:
    def __init__(self, folder, python=sys.executable):
        self.folder = folder
        subprocess.run([find_uv_bin(), "venv", "-q", "--seed", "-p", python, folder], check=True)
        self.programs = Path(sysconfig.get_path("scripts", "venv", {"base": folder}))
        self.settings = {name: os.environ[name] for name in os.environ.keys() - NOT_PASSED}
        self.settings["PATH"] = os.pathsep.join([str(self.programs), os.environ["PATH"]])
        # A notebook's install cell runs pip, which would compile many modules that nothing imports.
        self.settings["PIP_COMPILE"] = "no"
        self.packages = Path(
            self.run("python", "-c", "import sysconfig as s; print(s.get_path('purelib'))").strip()
        )

    def install(self, *requirements):
        command = [find_uv_bin(), "pip", "install", "-q", "-p", self.folder, *requirements]
        subprocess.run(command, check=True)

    def run(self, program, *arguments, **options):
        """What the program prints, when run beside the environment's folder."""
        return subprocess.check_output(
            [self.programs / program, *arguments],
            cwd=self.folder.parent,
            env=self.settings,
            encoding="utf-8",
            **options,
        )

    def run_notebook(self, text):
        """The notebook with its outputs. The environment needs ipykernel and nbclient."""
        return nbformat.reads(self.run("python", "-c", RUN_NOTEBOOK, input=text), 4)

    def versions(self):
        return {
            package.name.lower(): package.version
            for package in distributions(path=[str(self.packages)])
        }
