"""Virtual environments that hold just what a package declares."""

import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

from packaging.requirements import Requirement


def paths_of(environment):
    """Its folders of programs and of packages."""
    paths = sysconfig.get_paths("venv", dict.fromkeys(["base", "platbase"], environment))
    return Path(paths["scripts"]), Path(paths["purelib"])


def required_by(package, extras=()):
    for requirement in map(Requirement, package.requires or []):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ["", *extras]):
            yield requirement


def link_dependencies(packages):
    """Give the wheel just what it declares, by links to what is installed: pip takes a minute."""
    (wheel,) = Distribution.discover(name="bypencil", path=[str(packages)])
    wanted, seen = list(required_by(wheel)), set()
    for requirement in wanted:
        package = distribution(requirement.name)
        assert requirement.specifier.contains(package.version, prereleases=True), requirement
        if (key := (package.name, *requirement.extras)) not in seen:
            seen.add(key)
            wanted += required_by(package, requirement.extras)
            for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                if not (packages / top).exists():
                    (packages / top).symlink_to(package.locate_file(top))
