"""The `bypencil` command. It exits with 0 on success, 1 on failure and 2 on wrong usage."""

from pathlib import Path
from typing import Any

import click

from bypencil import __version__
from pencilpress.commands import builder, file_tree, http_server
from pencilpress.commands.preconditions import require_book, require_extra
from pencilpress.notebooks.contents import BookError, book_of, chapter_named, is_book

FOLDER = click.Path(file_okay=False, path_type=Path)
OWN_COMMAND = "from pencilpress.commands.cli import main; main()"


class Commands(click.Group):
    """Reports trouble with files, ports and sources in one line."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (OSError, BookError) as error:
            raise click.ClickException(str(error)) from error


book_argument = click.argument(
    "book",
    metavar="[DIR]",
    type=click.Path(path_type=Path),
    default=lambda: book_of(Path()),
    callback=lambda _context, _parameter, folder: require_book(folder),
)


def _book_and_pages(paths: tuple[Path, ...]) -> tuple[Path, list[str]]:
    first = paths[0] if paths else Path()
    is_page = first.suffix == ".ipynb" or (is_book(book_of(Path())) and not is_book(first))
    book = require_book(book_of(first) if is_page or not paths else first)
    pages = paths if is_page else paths[1:]
    return book, [str(chapter_named(book, page)) for page in pages]


pages_argument = click.argument(
    "paths", metavar="[DIR] [PAGE]...", nargs=-1, type=click.Path(path_type=Path)
)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="bypencil")
def main() -> None:
    """Learning by Pencil: copy the book, build it, serve it, or hand out its notebooks."""


@main.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
def new(folder: Path) -> None:
    """Write the book's sources to DIR. Nothing is overwritten."""
    from pencilpress.commands import copies  # slow to import

    file_tree.write_all(folder, copies.project_files())
    click.echo(f'Wrote the book. Next: bypencil serve "{folder}"')


@main.command()
@book_argument
@click.option("--pdf", is_flag=True, help="Write _build/pdf/book.pdf, and leave the site alone.")
def build(book: Path, pdf: bool) -> None:
    """Build the book in DIR into _build/html. Warnings are errors."""
    require_extra("site")
    if pdf:
        require_extra("teach")
        click.echo(f"Built {builder.build_pdf(book)}")
    else:
        click.echo(f'Built {builder.build(book)}\nTo read it, run: bypencil serve "{book}"')


@main.command()
@book_argument
def edit(book: Path) -> None:
    """Open the book in DIR in JupyterLab, with its own exercises."""
    require_extra("teach")
    builder.run_in(book, "-m", "jupyterlab")


@main.command()
@book_argument
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option("--no-build", is_flag=True, help="Serve the last build as it is.")
def serve(book: Path, port: int, no_build: bool) -> None:
    """Build the book in DIR and serve it, to this computer only."""
    site = builder.site_of(book)
    if not no_build:
        require_extra("site")
    elif not (site / "index.html").is_file():
        raise click.ClickException(f"nothing is built in {site}. Leave out --no-build.")
    # The port is claimed first, so that a busy one is reported before the wait.
    with http_server.server(site, port) as server:
        if not no_build:
            builder.build(book)
        click.echo(f"Serving the book at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)")
        try:
            server.serve_forever()
        except KeyboardInterrupt:
            click.echo("Stopped.")


@main.command()
@click.argument("folder", metavar="DIR", type=FOLDER)
@click.argument("book", type=click.Path(path_type=Path), required=False)
@click.option("--solutions", is_flag=True, help="Fill in every YOUR TURN cell.")
def notebooks(folder: Path, book: Path | None, solutions: bool) -> None:
    """Write BOOK's notebooks to DIR for students. Nothing is overwritten.

    BOOK is by default the one that you are in, or else the installed one.
    """
    from pencilpress.commands import copies, handouts  # slow to import

    book = require_book(book or next(filter(is_book, [book_of(Path())]), copies.home()))
    if (book / "src/bypencil").is_dir() and (book / "src").resolve() != copies.SOURCES:
        # Its exercises are in its own package, so that package's command must do the work.
        options = ["--solutions"] if solutions else []
        builder.run_in(book, "-c", OWN_COMMAND, "notebooks", str(folder.resolve()), *options)
        return
    file_tree.write_all(folder, handouts.handout_files(book, solutions))
    whose = "the installed book" if book == copies.CARRIED else book
    click.echo(f"Wrote the notebooks of {whose} to {folder}")


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def practice(file: Path) -> None:
    """Have the scripted pusher play the practice diary again, into a new .npz FILE."""
    from bypencil.pusht import save_diary
    from pencilpress.commands import pusher  # slow to import

    if file.suffix != ".npz":
        raise click.BadParameter("it must end in .npz", param_hint="FILE")
    save_diary(pusher.practice_diary(), file)
    click.echo(f"Wrote {file}")


@main.command()
@pages_argument
def refresh(paths: tuple[Path, ...]) -> None:
    """For authors: update the YOUR TURN cells and store fresh outputs. Typing is kept.

    A PAGE is a notebook's path or name. With none, every notebook in the book is run.
    """
    book, pages = _book_and_pages(paths)
    require_extra("site")
    builder.run_python(book, "-m", "pencilpress.commands.refresher", str(book), *pages)


@main.command()
@pages_argument
def blank(paths: tuple[Path, ...]) -> None:
    """For authors: blank the YOUR TURN cells and delete try-outs. Other edits are kept.

    A PAGE is a notebook's path or name. With none, every notebook in the book is blanked.
    """
    book, pages = _book_and_pages(paths)
    builder.run_in(book, "-m", "pencilpress.commands.blanker", str(book), *pages)
