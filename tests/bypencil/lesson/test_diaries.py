import hashlib
import json
import shutil
import subprocess
import sys
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import numpy as np
import pytest
import zarr
from zarr.codecs import BloscCodec

from bypencil._support.arguments import line_labels
from bypencil.pusht import describe_diary, diaries, load_diary, save_diary
from bypencil.windows import Diary
from tests.support.browsing import running

STATE, ACTION = np.arange(60.0).reshape(12, 5) + 1, np.arange(24.0).reshape(12, 2) + 1
ARRAYS = {"data/state": STATE, "data/action": ACTION, "meta/episode_ends": np.array([5, 12])}


@pytest.fixture
def store(tmp_path):
    """A diary in the official layout, with images that cannot be read."""
    folder = tmp_path / "my data" / "pusht" / "replay.zarr"
    group = zarr.open_group(folder, mode="w", zarr_format=2)
    for name, values in ARRAYS.items():
        chunks = (4, *values.shape[1:])
        group.create_array(name, data=values, chunks=chunks, compressors={"id": "blosc"})
    (folder / "data/img").mkdir()
    (folder / "data/img/.zarray").write_text("not even JSON")
    return folder


@pytest.fixture
def archive(store, tmp_path):
    return Path(shutil.make_archive(tmp_path / "pusht", "zip", store.parents[1]))


def assert_is_ours(diary):
    assert (diary.situations == STATE).all() and (diary.decisions == ACTION).all()
    assert diary.game_ends.tolist() == [5, 12]


@pytest.mark.parametrize("level", ["../..", "..", ".", "data", "data/state", "meta"])
def test_folder_at_any_level(store, level):
    assert_is_ours(load_diary((store / level).resolve()))


def test_zips_and_paths_as_people_paste_them(store, archive, tmp_path):
    assert_is_ours(load_diary(shutil.make_archive(tmp_path / "replay.zarr", "zip", store)))
    assert_is_ours(load_diary(f' "{archive}" '))
    assert describe_diary(archive) == "the diary in pusht.zip"
    assert "scripted" in describe_diary(" Practice ")


def test_npz_round_trip(tmp_path):
    np.savez(tmp_path / "theirs.npz", state=STATE, action=ACTION, episode_ends=[5, 12])
    save_diary(load_diary(tmp_path / "theirs.npz"), tmp_path / "ours.npz")
    with pytest.raises(FileExistsError):
        save_diary(load_diary(), tmp_path / "ours.npz")
    assert_is_ours(load_diary(tmp_path / "ours.npz"))


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"episode_ends": [5, 12]}, "decisions .* is missing"),
        ({"action": ACTION, "episode_ends": [5, 11]}, "must finish at the number of lines, 12"),
        ({"action": ACTION.astype(object), "episode_ends": [12]}, "allow_pickle=False"),
    ],
)
def test_bad_npz(tmp_path, arrays, message):
    np.savez(tmp_path / "bad.npz", state=STATE, **arrays)
    with pytest.raises(ValueError, match=message):
        load_diary(tmp_path / "bad.npz")


def test_float32_is_saved_and_loaded_as_it_is(tmp_path):
    save_diary(Diary(STATE.astype(np.float32), ACTION, [5, 12]), tmp_path / "small.npz")
    diary = load_diary(tmp_path / "small.npz")
    assert (diary.situations.dtype, diary.decisions.dtype) == (np.float32, np.float64)


def test_a_diary_too_big_to_hold_is_told_the_limit(store, tmp_path, monkeypatch):
    settings = store / "data/state/.zarray"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | {"shape": [10**11, 5]}))
    header = {"descr": "<f8", "fortran_order": False, "shape": (10**15, 5)}
    with zipfile.ZipFile(tmp_path / "big.npz", "w") as file, file.open("state.npy", "w") as array:
        np.lib.format.write_array_header_1_0(array, header)
    np.savez(tmp_path / "fair.npz", state=STATE)
    monkeypatch.setattr(diaries, "MOST_HELD", 50)
    for source in (store, tmp_path / "big.npz", tmp_path / "fair.npz"):
        with pytest.raises(ValueError, match="at most 500,000,000"):
            load_diary(source)


def halve(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda store: shutil.rmtree(store / "data/action"), "data/action is missing"),
        (lambda store: (store / "data/state/1.0").unlink(), "data/state is truncated"),
        (lambda store: halve(store / "data/state/1.0"), "data/state is truncated"),
        (lambda store: halve(store / "meta/episode_ends/0"), "episode_ends is truncated"),
        (lambda store: shutil.copytree(store, store.with_name("other.zarr")), "several diaries"),
    ],
)
def test_damaged_folder(store, damage, message):
    damage(store)
    with pytest.raises(ValueError, match=message):
        load_diary(store.parent)


@pytest.mark.parametrize(
    "codec", [{"compressor": {"id": "pickle"}}, {"filters": [{"id": "pickle"}]}]
)
def test_a_store_cannot_ask_for_pickle(store, codec, monkeypatch):
    settings = store / "data/state/.zarray"
    settings.write_text(json.dumps(json.loads(settings.read_text()) | codec))
    monkeypatch.setattr("pickle.loads", lambda _: pytest.fail("unpickled"))
    with pytest.raises(ValueError, match=r"is pickled|'pickle'"):
        load_diary(store)


def format_3(folder, lines=12, **layout):
    """A store in which only the first `lines` decisions were written."""
    group = zarr.open_group(folder, mode="w")
    group.create_array("data/state", data=STATE, attributes={"note": "made from a pickle"})
    group.create_array("meta/episode_ends", data=ARRAYS["meta/episode_ends"])
    action = group.create_array("data/action", shape=(12, 2), dtype="f8", chunks=(4, 2), **layout)
    action[:lines] = ACTION[:lines]
    return folder


@pytest.mark.parametrize("level", [".", "data", "data/state", "data/action/c", "meta"])
def test_format_3_at_any_level_whatever_its_attributes_say(tmp_path, level):
    zarr.open_group(tmp_path, mode="w")
    format_3(tmp_path / "neighbour")
    assert_is_ours(load_diary(format_3(tmp_path / "ours", shards=(8, 2)) / level))


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    "layout",
    [{}, {"shards": (12, 2)}, {"shards": (8, 2), "fill_value": 1, "compressors": BloscCodec()}],
)
def test_unwritten_chunks_load_only_by_the_line_in_the_message(tmp_path, layout, zipped):
    path = format_3(tmp_path / "it's ours", lines=4, **layout)
    with pytest.raises(ValueError, match=r"data/action.*lost.*all zeros") as refusal:
        load_diary(shutil.make_archive(path, "zip", path) if zipped else path)
    decisions = eval(str(refusal.value).splitlines()[-1]).decisions
    assert (decisions[:4] == ACTION[:4]).all()
    assert (decisions[4:] == layout.get("fill_value", 0)).all()


@pytest.mark.parametrize("index", ["start", "end"])
def test_a_shard_cut_short(tmp_path, index):
    shards = {"shape": (12, 2), "index_location": index}
    assert_is_ours(load_diary(format_3(tmp_path, shards=shards, compressors=BloscCodec())))
    shard = tmp_path / "data/action/c/0/0"
    shard.write_bytes(shard.read_bytes()[:-9])
    with pytest.raises(ValueError, match="cannot read the diary"):
        load_diary(tmp_path, allow_missing_chunks=True)


def test_masked_entries_are_not_taken_for_data():
    assert_is_ours(Diary(np.ma.masked_less(STATE, 0), ACTION, [5, 12]))
    masked = np.ma.masked_equal(STATE, 7)
    for situations in (masked, list(masked)):
        with pytest.raises(ValueError, match="situations must have no masked entries"):
            Diary(situations, ACTION, [5, 12])


class PandasNA:
    """Behaves as pandas.NA does, since the project does not depend on pandas."""

    __hash__ = object.__hash__

    def __eq__(self, other):
        return self

    def __bool__(self):
        raise TypeError("boolean value of NA is ambiguous")


@pytest.mark.parametrize(
    "episodes",
    [[0, PandasNA()], ["a", np.nan], [0, None], np.ma.masked_equal([0, 1], 1), [[0], [1, 2]]],
)
def test_a_line_without_a_game_id_is_refused(episodes):
    with pytest.raises(ValueError, match=r"episodes must .*(line \d has|masked)"):
        line_labels("episodes", episodes)


def test_an_interrupted_save_leaves_nothing_in_the_way(tmp_path, monkeypatch):
    diary = Diary(*ARRAYS.values())

    def interrupt(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("numpy.lib.format.write_array", interrupt)
        save_diary(diary, tmp_path / "ours.npz")
    assert not any(tmp_path.iterdir())
    save_diary(diary, tmp_path / "ours.npz")
    assert_is_ours(load_diary(tmp_path / "ours.npz"))


def test_a_diary_and_its_copier_need_only_numpy():
    program = """
import sys
import zipfile
from bypencil.pusht import Copier, fresh_start, load_diary, play
heavy = lambda: sorted({"pymunk", "shapely", "pooch", "requests", "zarr"} & sys.modules.keys())
copier = Copier(load_diary("practice"))
copier(fresh_start(0))
print(heavy())
play(copier, fresh_start(0), ticks=1)
print(heavy())
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines() == ["[]", "['pymunk', 'shapely']"]


def test_truncated_or_absent_file(archive):
    halve(archive)
    with pytest.raises(ValueError, match="truncated"):
        load_diary(archive)
    for source, error in {"humans": ValueError, "humans.npz": FileNotFoundError}.items():
        with pytest.raises(error, match='Give "practice", "human" or the path'):
            load_diary(source)


@pytest.mark.parametrize("names", [[], ["notes.txt"], ["a.zarr/data/state/.zarray"]])
def test_a_zip_that_is_no_diary(tmp_path, names):
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as archive:
        for name in names:
            archive.writestr(name, "{}")
    with pytest.raises(ValueError, match=r"other\.zip: it is no diary"):
        load_diary(tmp_path / "other.zip")


@pytest.mark.parametrize("name", ["demo.hdf5", "demo.npz"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89HDF\r\n\x1a\n" + bytes(100), "it is an HDF5 file.* h5py"),
        (b"x,y\n1,2\n", "it is not a zip or .npz file$"),
        (b"PK\x03\x04", "it is truncated$"),
        (b"", "it is truncated$"),
    ],
)
def test_only_a_zip_that_was_cut_short_is_called_truncated(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ValueError, match=f"{name}: {cause}"):
        load_diary(tmp_path / name)


@pytest.fixture
def host(archive, tmp_path, monkeypatch):
    """A local stand-in for the download site. `replies` is what it sends, in turn."""
    whole, replies = archive.read_bytes(), []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Length", str(len(whole)))
            self.end_headers()
            self.wfile.write(replies.pop(0)(whole))

    server = HTTPServer(("127.0.0.1", 0), Handler)
    with running(server) as url:
        monkeypatch.setattr(diaries, "HUMAN_URL", f"{url}pusht.zip")
        monkeypatch.setattr(diaries, "HUMAN_SHA256", hashlib.sha256(whole).hexdigest())
        monkeypatch.setattr("pooch.os_cache", lambda _: tmp_path / "cache")
        server.replies = replies
        yield server


def test_download_happens_once(host, capsys):
    host.replies.append(bytes)
    assert_is_ours(load_diary("human"))
    assert "100%" in capsys.readouterr().err
    assert_is_ours(load_diary("human"))


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(lambda whole: whole[::-1], "checksum is wrong"), (lambda whole: whole[:99], "broken")],
)
def test_bad_download_is_not_kept(host, tmp_path, reply, cause):
    host.replies += [reply, bytes]
    with pytest.raises(OSError, match=f"{cause}.*BYPENCIL_DIARY"):
        load_diary("human")
    assert not any((tmp_path / "cache").iterdir())
    assert_is_ours(load_diary("human"))


def test_offline(host):
    host.shutdown()
    host.server_close()
    with pytest.raises(
        OSError, match=r'could not download.*pass its path to load_diary.*"practice"'
    ):
        load_diary("human")
