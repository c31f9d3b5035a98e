"""`pensdown serve --ai`, with a stand-in hub and model, and with the real llama.cpp."""

import asyncio
import os

import psutil
import pytest

from tests.support import disputes
from tests.support.endpoint import StandIn
from tests.support.local_model import (
    READY,
    Hub,
    model_processes,
    stand_in_file,
    write_tiny_model,
)
from tests.support.server import Server, run_pensdown, wait_until

pytestmark = pytest.mark.long

OFFER = "For an AI judge on this computer (a download of 1.9 GB), start with:"
CARRIES_ON = "The built-in judge carries on."


@pytest.fixture
def folder(data_folder):
    yield data_folder
    (data_folder / "ai-judge-is-on").unlink(missing_ok=True)


def said(server, text, times=1):
    return wait_until(lambda: server.output.count(text) >= times, what=text)


async def table_after(server, word):
    async with disputes.clients([server.url], 2) as [host, guest]:
        await disputes.dispute(host, guest, word)
        return (await disputes.outcome(guest))[0]


async def lobby_comes_to_say(person, text):
    await person.until(lambda: any(text in frame for frame in person.frames))


async def test_the_model_is_fetched_once_behind_the_game_and_stays_on_until_no_ai(folder, tmp_path):
    with Hub(tmp_path) as hub:
        with Server(folder, "--ai", **hub.env) as server:
            said(server, "Downloading SmolLM3-3B (1.9 GB)")
            async with disputes.clients([server.url], 1) as [host]:
                await host.create_room()
                await host.send("options", rule_set="stop")
                await lobby_comes_to_say(host, "Built-in judge.")
                hub.may_send.set()
                await lobby_comes_to_say(host, "language model SmolLM3-3B")
                await host.send("options", language="es")
                await lobby_comes_to_say(host, "only throws out words")
                await host.send("options", language="tr")
                await lobby_comes_to_say(host, "so it does not rule here")
            assert server.output.index("Downloading") < server.output.index("100%|")
        assert hub.requests == [("HEAD", None), ("GET", None)]

        with Server(folder, **hub.env) as server:
            said(server, READY)
        assert (len(hub.requests), "Downloading" in server.output) == (2, False)

        with StandIn() as hosted, Server(folder, **hub.env, **hosted.env) as server:
            said(server, "The AI judge (stand-in) answered a test question in")
            assert model_processes(server) == []

        with StandIn() as hosted, Server(folder, "--no-ai", **hub.env, **hosted.env) as server:
            said(server, "answered a test question")

        with Server(folder, **hub.env) as server:
            said(server, OFFER)
            assert model_processes(server) == []


def test_a_download_that_was_stopped_leaves_nothing_behind_the_next(folder, tmp_path):
    with Hub(tmp_path) as hub:
        with Server(folder, "--ai", **hub.env) as server:
            wait_until(lambda: list(tmp_path.rglob("*.incomplete")))
        assert CARRIES_ON not in server.output
        hub.may_send.set()
        with Server(folder, **hub.env) as server:
            said(server, READY)
    assert list(tmp_path.rglob("*.incomplete")) == []


async def test_the_model_runs_at_low_priority_is_restarted_and_ends_with_the_game(folder, tmp_path):
    with Server(folder, time_scale=0.3, **stand_in_file(tmp_path)) as server:
        said(server, READY)
        [first] = model_processes(server)
        assert first.nice() == 19
        assert "AI judge:" not in await table_after(server, "crash")
        await asyncio.to_thread(said, server, READY, 2)
        assert "it fits the category" in await table_after(server, "yes")
        [second] = model_processes(server)
        server.kill()
        wait_until(lambda: not second.is_running() or second.status() == psutil.STATUS_ZOMBIE)
    assert "Traceback" not in server.output


def a_refused_download(tmp_path, hub):
    hub.status = 403
    return hub.env, "the download failed"


def a_missing_file(tmp_path, hub):
    return {"PENSDOWN_JUDGE_FILE": tmp_path / "none.gguf"}, "there is no file"


def a_file_cut_short(tmp_path, hub):
    os.truncate(path := write_tiny_model(tmp_path / "cut.gguf"), 30_000)
    return {"PENSDOWN_JUDGE_FILE": path}, "cut.gguf cannot be loaded"


def too_little_memory(tmp_path, hub):
    (path := tmp_path / "sparse.gguf").touch()
    os.truncate(path, 2 * psutil.virtual_memory().total)
    return {"PENSDOWN_JUDGE_FILE": path}, "GB of memory, and"


def no_extra(tmp_path, hub):
    (tmp_path / "xllamacpp.py").write_text("raise ImportError('No module named xllamacpp')")
    return hub.env | {"PYTHONPATH": tmp_path}, "pensdown[ai]"


@pytest.mark.parametrize(
    "mishap", [a_refused_download, a_missing_file, a_file_cut_short, too_little_memory, no_extra]
)
async def test_a_failed_start_is_one_line_and_the_built_in_judge_rules(folder, tmp_path, mishap):
    with Hub(tmp_path / "hub") as hub:
        env, cause = mishap(tmp_path, hub)
        with Server(folder, "--ai", time_scale=0.1, **env) as server:
            said(server, CARRIES_ON)
            assert "Built-in judge:" in await table_after(server, "yes")
    lines = server.output.partition("COMMAND")[2].strip().splitlines()[1:]
    lines = [each for each in lines if each and not each.startswith(("Download", "Stopped"))]
    assert [cause in line for line in lines] == [True], lines


def test_an_endpoint_that_refuses_the_test_question_is_reported_with_its_cause(folder):
    with StandIn() as hosted:
        hosted.status, hosted.reply = 400, '{"error": "sk-sesame may not use this model"}'
        with Server(folder, **hosted.env, PENSDOWN_JUDGE_KEY="sk-sesame") as server:
            said(server, 'HTTP 400 {"error": "*** may not use this model"}')


def checked(folder, tmp_path, rows, **env):
    (path := tmp_path / "answers.tsv").write_text("\n".join(["language\tcategory\tanswer", *rows]))
    flags = ["--judge", "--judge-timeout", 60, "--data-dir", folder]
    done = run_pensdown("checkwords", path, *flags, **env)
    return [line.split("\t")[5] for line in done.stdout.splitlines()[1:]], done.stderr


def test_checkwords_asks_a_file_of_ones_own_in_the_languages_chosen(folder, tmp_path):
    rows = ["en\tTunes\tOh yes", "en\tTunes\tOh nay", "en\tTunes\tOh well", "tr\tTunes\tOh yes"]
    verdicts, notes = checked(folder, tmp_path, rows, **stand_in_file(tmp_path))
    assert verdicts == ["valid", "invalid", "unsure", "unsure"]
    assert "does not rule in “tr”" in notes
    only_turkish = stand_in_file(tmp_path) | {"PENSDOWN_JUDGE_LANGUAGES": "tr"}
    assert checked(folder, tmp_path, rows, **only_turkish)[0] == [*["unsure"] * 3, "valid"]


def test_the_real_llama_cpp_takes_our_requests_and_a_model_that_babbles_is_unsure(folder, tmp_path):
    file = write_tiny_model(tmp_path / "tiny.gguf")
    verdicts, notes = checked(folder, tmp_path, ["en\tTunes\tMuse"], PENSDOWN_JUDGE_FILE=file)
    assert verdicts == ["unsure"]
    assert "AI judge (tiny): 0 of 1 requests failed" in notes
