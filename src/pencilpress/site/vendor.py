"""Third-party scripts and fonts: fetched once into a cache, then copied into each site."""

import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pooch
from sphinx.errors import ExtensionError
from sphinx.util import logging

from pencilpress.commands.file_tree import zipped

# Each face of the page's type: (family, weight, style)
FACES = [
    ("Literata", 400, "normal"),
    ("Literata", 400, "italic"),
    ("Literata", 600, "normal"),
    ("STIX Two Math", 400, "normal"),
]

# name: (version, the files that pages use)
SCRIPTS = {
    "@fontsource/literata": ("5.3.0", ["LICENSE", "files/literata-latin-[46]00-*.woff2"]),
    "@fontsource/stix-two-math": ("5.3.0", ["LICENSE", "files/*.woff2"]),
    "@zip.js/zip.js": ("2.25.1", ["LICENSE", "index-native.min.js"]),
    "csv-parse": ("7.0.3", ["LICENSE", "dist/esm/sync.js"]),
    "prism-code-editor": (
        "5.4.0",
        [
            "LICENSE",
            "dist/*.js",
            "dist/layout.css",
            "dist/extensions/commands/index.js",
            "dist/**/languages/python.js",
        ],
    ),
    "pyodide": ("314.0.8", ["pyodide*.mjs", "*.wasm", "*.zip", "pyodide-lock.json"]),
}
NUMPY = "2.6.0"
IPYTHON = "9.19.1"
# These must match the Python inside Pyodide.
WHEEL_TAGS = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]

log = logging.getLogger(__name__)


def install(static: Path) -> dict[str, str]:
    """Fill `static`/vendor. Returns each script's address, relative to `static` if it is there."""
    shutil.rmtree(static / "vendor", ignore_errors=True)
    addresses = {"numpy": f"vendor/numpy-{NUMPY}/numpy.zip"}
    shutil.copytree(numpy().parent, (static / addresses["numpy"]).parent)
    if not shutil.which("npm"):
        log.info(f"npm is not on PATH, so pages will load {', '.join(SCRIPTS)} from jsDelivr.")
        return addresses | {
            name: f"https://cdn.jsdelivr.net/npm/{name}@{version}/"
            for name, (version, _) in SCRIPTS.items()
        }
    for name, (version, patterns) in SCRIPTS.items():
        addresses[name] = f"vendor/{name}-{version}/"
        package = npm_package(name, version)
        for file in (file for pattern in patterns for file in package.glob(pattern)):
            copy = static / addresses[name] / file.relative_to(package)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
    return addresses


def font_faces(addresses: dict[str, str]) -> str:
    """CSS for the faces, in a stylesheet one folder below `static`."""
    rules = []
    for family, weight, style in FACES:
        name = family.lower().replace(" ", "-")
        folder = addresses[f"@fontsource/{name}"]
        folder = folder if "://" in folder else f"../{folder}"
        rules.append(
            f'@font-face{{font-family:"{family}";font-weight:{weight};font-style:{style};'
            f'font-display:swap;src:url("{folder}files/{name}-latin-{weight}-{style}.woff2")}}'
        )
    return "\n".join(rules)


def numpy() -> Path:
    """The zip of NumPy for the browser, without its tests and type stubs, but with its licences."""

    def keeps(file: str) -> bool:
        return "/tests/" not in file and not file.endswith((".pyi", ".h", ".a"))

    return cached(f"numpy-{NUMPY}", partial(_fetch_wheel, "numpy", NUMPY, keeps)) / "numpy.zip"


def ipython() -> dict[str, bytes]:
    """The two files of IPython that turn a cell into Python, and its licence."""

    def keeps(file: str) -> bool:
        return file.endswith(("/inputtransformer2.py", "/tokenutil.py")) or "/licenses/" in file

    folder = cached(f"ipython-{IPYTHON}", partial(_fetch_wheel, "ipython", IPYTHON, keeps))
    with zipfile.ZipFile(folder / "ipython.zip") as archive:
        return {file: archive.read(file) for file in archive.namelist()}


def npm_package(name: str, version: str) -> Path:
    """The unpacked folder of one npm package."""

    def fetch(folder: Path) -> None:
        _run([shutil.which("npm") or "npm", "pack", f"{name}@{version}"], folder)
        (archive,) = folder.glob("*.tgz")
        # Unlike the tarfile of Debian 12's Python, tar never writes outside its folder.
        subprocess.run(["tar", "-xzf", archive.name], cwd=folder, check=True)
        archive.unlink()

    return cached(f"{name.rpartition('/')[2]}-{version}", fetch) / "package"


def _fetch_wheel(name: str, version: str, keeps: Callable[[str], bool], folder: Path) -> None:
    """Write `name`.zip, with those files of a browser's wheel that it `keeps`."""
    download = [
        "download",
        "--no-deps",
        "--only-binary",
        ":all:",
        *WHEEL_TAGS,
        f"{name}=={version}",
    ]
    _run([sys.executable, "-m", "pip", *download], folder)
    (wheel,) = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as whole:
        kept = {file: whole.read(file) for file in filter(keeps, whole.namelist())}
    (folder / f"{name}.zip").write_bytes(zipped(kept))
    wheel.unlink()


def cached(name: str, fetch: Callable[[Path], None]) -> Path:
    """A folder that `fetch` has filled. It appears only once it is complete."""
    folder = Path(pooch.os_cache("bypencil")) / name
    if not folder.exists():
        log.info(f"Preparing {name} for the site, once")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            (filling := Path(scratch) / name).mkdir()
            fetch(filling)
            if not folder.exists():  # another build may have got there first
                filling.rename(folder)
    return folder


def _run(command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise ExtensionError(
            f"could not fetch {command[-1]}. The first build needs a network.\n{done.stderr}"
        )
