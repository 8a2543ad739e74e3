"""A handed-in notebook's plain numbers are read in JavaScript. They must mean what Python means."""

import json
import subprocess

import pytest
from books import notebook_of

from bypencil.site.assets import STATIC

READ_ROW = """
const [folder, text] = process.argv.slice(1);
const { readSubmission } = await import(`${folder}/report/submission.mjs`);
const { read } = await import(`${folder}/exercises/reading.mjs`);
const exercises = new Map([["it", { variants: [{ key: "" }] }]]);
const { work } = await readSubmission({ name: "a.ipynb", text: () => text }, exercises);
console.log(JSON.stringify(read(work.get("it").attempts[0].typed.row, "row")));
"""


@pytest.mark.parametrize("row", ["[2,5,3]", "[2,5, 3]", "[2 ,5,3]", "[\n  2,5,\n  3\n]"])
def test_a_list_is_read_however_it_is_spaced(npm, row):
    notebook = json.dumps(notebook_of(f"mine = {row}\ncheck('it', row=mine)"))
    command = ["node", "--input-type=module", "-e", READ_ROW, STATIC.as_uri(), notebook]
    assert json.loads(subprocess.check_output(command)) == [2, 5, 3]
