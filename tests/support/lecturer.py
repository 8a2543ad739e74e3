"""A page as a lecturer writes one, with a little of all that JupyterLab and Jupyter Book allow."""

import base64
import io
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import Image

from pencilpress.commands import file_tree

FORMULAS = r"""
\begin{align}
g &= r + h \\
k &= 1
\end{align}

Straight under a line,
$$
\begin{aligned}
\delta &= \boxed{r + \gamma\,\hat v(s')} - \cancel{u} \\
\mathbf{w} &\leftarrow \boldsymbol\theta
\end{aligned}
$$
and on, with $\operatorname*{arg\,max}_a q$.

$$
y = \begin{cases} r & \text{if over} \\
\underbrace{r + v}_{\text{target}} & \text{if not} \end{cases}
$$ (target)

$$
p = 2 \tag{7}
$$

$$
b &= 1 \\
c &= 2
$$

See {eq}`target`.
"""
LINKS = """Read [the runs](../data/a.csv), [the rates][rates], [the plan](<week plan.txt>) and
<a href="notes/b c.txt">the notes</a>. We skip [the
lab](pusht-lab.ipynb), but not <a href="state-aggregation.ipynb#recap">the chapter</a>.

<p align="center"><img src="images/my arm.png" width="40" alt="An arm"></p>

![Pasted](attachment:image.png) ![Spaced](images/my%20arm.png)

`[Only code](../data/grades.csv)`
"""
DIRECTIVES = """:::{note}
Read {cite}`book` first.

```{figure} images/figure.png
:alt: A figure

A caption.
```
:::

[rates]: ../data/rates.csv

```{bibliography}
```"""
WIDGET = """from ipywidgets import interact
print("Drag it.")
@interact(window=(1, 16))
def show(window=8):
    print(int(sum(runs)) - window, "pairs")"""
BIBLIOGRAPHY = (
    "@book{book, author={Sutton, R.}, title={An Introduction}, publisher={MIT}, year={2018}}"
)
LINKED = [
    *("data/a.csv", "data/rates.csv", "chapters/week plan.txt", "chapters/notes/b c.txt"),
    *("chapters/images/my arm.png", "chapters/images/figure.png"),
]


def add_page(book):
    """Write chapters/week.ipynb and its files. It still needs its line in the contents."""
    picture = io.BytesIO()
    Image.new("RGB", (40, 20), "teal").save(picture, "png")
    files = {name: picture.getvalue() if ".png" in name else b"10\n20\n" for name in LINKED}
    files |= {"data/grades.csv": b"0", "sources.bib": BIBLIOGRAPHY.encode()}
    file_tree.write_all(book, {Path(name): content for name, content in files.items()})
    with (book / "_config.yml").open("a") as settings:
        settings.write("bibtex_bibfiles: [sources.bib]\n")

    pasted = {"image.png": {"image/png": base64.b64encode(picture.getvalue()).decode()}}
    cells = [
        new_markdown_cell("# Week 3\n\nDue on 14 March, in room 207."),
        new_code_cell("import numpy as np, os\nfrom bypencil.exercises import check"),
        new_markdown_cell(FORMULAS),
        new_markdown_cell(LINKS, attachments=pasted),
        new_code_cell("%xmode Plain\nruns=np.loadtxt('../data/a.csv')\nprint(runs.mean())"),
        new_code_cell(WIDGET),
        new_code_cell('check("write-group")'),
        new_code_cell("print('Yours gives', end=' ', flush=True)\nprint(group(337, 50))"),
        new_markdown_cell(DIRECTIVES),
        new_code_cell(""),
    ]
    kernel = {"name": "my-conda-env", "display_name": "Mine", "language": "python"}
    nbformat.write(
        new_notebook(cells=cells, metadata={"kernelspec": kernel}), book / "chapters/week.ipynb"
    )
