import json
import os
import signal

import psutil
import pytest

from tests.cli.calls import call, finish, start
from tests.paths import ROOT

KEEPER = str(ROOT / "game" / "lab" / "yardsticks" / "keeper.py")


def plug_in(folder, body):
    path = folder / "bot.py"
    path.write_text(f"import os, sys, time\ndef choose(view):\n    {body}\n")
    return path


def test_records_show_rotated_deals_and_add_up_to_the_report(tmp_path):
    bots = [KEEPER, "greedy", "novice"]
    arguments = ("arena", "vri", "--bots", ",".join(bots), "--rounds", 7, "--rule", "pairs=all", "--json")
    (report,) = call(*arguments, "--records", tmp_path, "--jobs", 2).data
    files = sorted(tmp_path.iterdir())
    records = [json.loads(file.read_bytes()) for file in files]
    assert [record["players"].index(KEEPER) for record in records] == [0, 1, 2, 0, 1, 2, 0]
    deals = [record["rounds"][0]["hands"] for record in records]
    assert deals[0] == deals[1] == deals[2] != deals[3] == deals[5] != deals[6]
    assert all(record["rules"]["pairs"] == "all" and "save" not in record for record in records)
    assert any("call" in record["rounds"][0]["moves"] for record in records)
    ends = call("replay", "--json", *files).data
    winners = [record["players"][end["winners"][0]] for record, end in zip(records, ends, strict=True)]
    assert [(bot["name"], bot["wins"]) for bot in report["bots"]] == [
        (bot, winners.count(bot)) for bot in bots
    ]

    call(*arguments, "--records", tmp_path, "--jobs", 1)
    again = sorted(set(tmp_path.iterdir()) - set(files))
    assert [file.read_bytes() for file in again] == [file.read_bytes() for file in files]


def test_what_a_plug_in_prints_stays_out_of_the_report(tmp_path):
    bot = plug_in(tmp_path, "print('hm', os.environ['OMP_NUM_THREADS']); return view['legal'][0]")
    reply = finish(start("arena", "elfer", "--bots", f"{bot},greedy", "--rounds", 1))
    assert [line.split()[0] for line in reply.out.splitlines()] == ["Elfer", "bot", str(bot), "greedy"]
    assert "hm 1" in reply.err


def test_records_need_a_folder(tmp_path):
    file = plug_in(tmp_path, "pass")
    for place in (file, file / "records"):
        status, _, err = call("arena", "vri", "--bots", "greedy,greedy", "--rounds", 1, "--records", place)
        assert (status, err.count("\n")) == (1, 1)
        assert err.startswith(f"{place}: ")


@pytest.mark.parametrize(
    ("body", "words"), [("return 1 / 0", "raised ZeroDivisionError"), ("os._exit(0)", "ended abruptly")]
)
def test_a_failing_plug_in_stops_the_run_by_name(tmp_path, body, words):
    bot = plug_in(tmp_path, body)
    status, out, err = call("arena", "elfer", "--bots", f"greedy,{bot}", "--rounds", 9, "--jobs", 1)
    assert (status, out) == (1, "")
    assert err.splitlines()[-1].startswith(f"{bot}: round 1, move ")
    assert words in err


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize("ctrl_c", [True, False])
def test_a_hanging_plug_in_ends_with_ctrl_c_or_with_its_parent(tmp_path, ctrl_c):
    bot = plug_in(tmp_path, "print(os.getpid(), flush=True); time.sleep(300)")
    process = start("arena", "vri", "--bots", f"{bot},greedy", "--rounds", 1, start_new_session=True)
    worker = psutil.Process(int(process.stderr.readline()))
    if ctrl_c:
        os.killpg(process.pid, signal.SIGINT)
    else:
        process.kill()
    # The worker holds standard error open, so this returns only once it has ended.
    reply = finish(process)
    if ctrl_c:
        assert reply == (130, "", "elevens arena: interrupted after 0 of 1 rounds\n")
        assert not worker.is_running()
    else:
        assert reply.err == ""
