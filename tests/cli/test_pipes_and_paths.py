"""The command as a real process, where systems differ: pipes, devices, paths, and files that are open."""

import os
import subprocess
import sys

import pytest

import wildhand

COMMAND = [sys.executable, "-m", "wildhand"]
HANDS = "黑A 黑K 黑Q 黑J 鬼\nA♠ A♥ 2♦ 3♣ 4♣\n"


def run(*arguments, given=""):
    """In the system's own encoding on Windows, and in UTF-8 elsewhere."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"}
    environment |= {} if sys.platform == "win32" else {"PYTHONUTF8": "1"}
    ran = subprocess.run(
        [*COMMAND, *arguments], input=given.encode(), capture_output=True, env=environment, timeout=120
    )
    return ran.returncode, ran.stdout.decode(), ran.stderr.decode()


def test_a_file_with_spaces_and_chinese_in_its_path_replaces_itself(tmp_path):
    path = tmp_path / "我的 牌局" / "周五 hands.csv"
    path.parent.mkdir()
    path.write_text(HANDS, "utf-8")
    assert run("rank", path, "-o", path) == (0, "", "")
    assert "黑A 黑K 黑Q 黑J 鬼,7462" in path.read_text("utf-8")
    assert os.listdir(path.parent) == [path.name]


def test_chinese_and_suit_symbols_go_through_pipes():
    assert "A♠ A♥ 2♦ 3♣ 4♣," in run("rank", "-", given=HANDS)[1]
    assert "皇家同花顺" in run("best", "黑A,黑K,黑Q,黑J,鬼", "--language", "zh")[1]
    assert "'♠♠'" in run("best", "♠♠")[2]
    assert "As Kd" in run("play", given="黑A K♦\n")[1]


def test_rows_for_the_null_device_do_not_reach_a_pipe():
    assert run("rank", "-", "-o", os.devnull, given=HANDS) == (0, "", "")


@pytest.mark.parametrize("arguments", [["tables", "dump"], ["rank", "FILE"]])
def test_a_closed_pipe_ends_the_command_quietly(tmp_path, arguments):
    (path := tmp_path / "many.txt").write_text(HANDS * 50_000, "utf-8")
    arguments = [path if word == "FILE" else word for word in arguments]
    with subprocess.Popen([*COMMAND, *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 1)


def test_the_version_is_the_installed_one():
    assert run("--version")[1].split()[-1] == wildhand.__version__
