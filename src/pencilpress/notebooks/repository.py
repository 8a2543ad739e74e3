"""Finding the public repository that Binder and Colab should launch, and the book's site."""

import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import quote

from pencilpress.notebooks.contents import BookError, is_book, read_yaml

# Any user name or token before the host is matched only to be left out.
ADDRESS = re.compile(
    r"(?:[\w+]+://)?(?:[^/]*@)?(?:www\.)?(github\.com|gitlab\.com)(?::\d+(?=/[^/]+/))?[:/]"
    r"([\w.-]+/[\w.-]+?)(?:\.git)?/?",
    re.IGNORECASE,
)


def public_url(setting: str | None, book: Path) -> str:
    """The repository named by `setting`, or else by the book's git remote, or else ""."""
    found = ADDRESS.fullmatch((setting or _git(book, "config", "remote.origin.url")).strip())
    if setting and not found:
        raise BookError(
            "repository.url in _config.yml must look like https://github.com/OWNER/NAME "
            "or https://gitlab.com/OWNER/NAME"
        )
    return f"https://{found[1].lower()}/{found[2]}" if found else ""


def git_address(book: Path) -> str:
    """What pip installs the book's package from, or "" if its repository is not known."""
    settings = read_yaml(book / "_config.yml") or {}
    chosen = settings.get("repository") or {}
    url, branch = public_url(chosen.get("url"), book), str(chosen.get("branch", "HEAD"))
    return url if not url or branch == "HEAD" else f"{url}@{quote(branch)}"


def site_address(book: Path) -> str:
    """Where the site is published, ending in a slash, or "" if that is not known."""
    settings = read_yaml(book / "_config.yml") if is_book(book) else {}
    address = ((settings or {}).get("html") or {}).get("baseurl")
    return f"{address.strip().rstrip('/')}/" if address else ""


def branch_name(setting: str | None, book: Path) -> str:
    """The branch to launch, by name: nothing shows that Colab can resolve `HEAD`."""
    if setting and setting != "HEAD":
        return str(setting)
    default = _git(book, "symbolic-ref", "--short", "refs/remotes/origin/HEAD")
    return default.removeprefix("origin/") or _git(book, "branch", "--show-current") or "main"


def _git(book: Path, *arguments: str) -> str:
    # Binder installs from a repository's root, so a repository further up would be wrong.
    if not ((book / ".git").exists() and shutil.which("git")):
        return ""
    command = ["git", "-C", str(book), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
