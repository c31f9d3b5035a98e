"""The curators' commands, each in a process of its own, on the shipped lists."""

import subprocess

import pytest

from tests.support.endpoint import SLOW_DOWN, StandIn
from tests.support.server import PENSDOWN, environment

pytestmark = pytest.mark.long


@pytest.fixture
def run(data_folder):
    def run(*arguments, given="", **settings):
        command = [PENSDOWN, *map(str, arguments), "--data-dir", str(data_folder)]
        # A terminal that knows only ASCII must not matter.
        env = environment(LC_ALL="C", PYTHONUTF8=0, PYTHONCOERCECLOCALE=0, **settings)
        return subprocess.run(command, env=env, input=given, capture_output=True, encoding="utf-8")

    return run


def table(*rows):
    return "".join("\t".join(row) + "\n" for row in rows)


def test_checkwords_adds_a_status_and_a_key(run):
    rows = [
        ("answer", "note", "language", "category", "letter", "status", "key"),
        ("Mice", '"x', "en", "animal", "M", "listed", "mouse"),
        (" ", "", "en", "animal", "M", "blank", ""),
        ("cat", "", "en", "animal", "m", "wrong-letter", "cat"),
        ("Mug", "", "en", "animal", "M", "unlisted", "mug"),
        ("cilek", "", "tr", "plant", "Ç", "listed", "çilek"),
        ("Ёж", "", "ru", "", "Е", "listed", "еж"),
        ("까치", "", "ko", "animal", "", "listed", "까치"),
        ("cat", "", "en", "Things in a loft", "C", "unlisted", "cat"),
    ]
    done = run("checkwords", given=table(*(row[:-2] for row in rows)))
    assert done.stdout == table(*rows)
    assert "“Things in a loft” has no list" in done.stderr.encode().decode("unicode_escape")


def judged(run, rows, *flags, **settings):
    given = table(("language", "category", "letter", "answer"), *rows)
    done = run("checkwords", "--judge", *flags, given=given, **settings)
    header, *lines = [line.split("\t") for line in done.stdout.splitlines()]
    assert header[4:] == ["status", "key", "verdict", "reason"]
    return [tuple(line[6:]) for line in lines], done.stderr


def test_checkwords_asks_the_built_in_judge(run):
    rows = {
        ("tr", "Hayvan", "", "kedi"): ("valid", "it is on the list"),
        ("en", "animal", "E", "elepphant"): ("valid", "a slip for “elephant”"),
        ("en", "animal", "M", "cat"): ("invalid", "wrong letter"),
        ("en", "animal", "M", ""): ("invalid", "blank"),
        ("en", "Tunes", "M", "Muse"): ("unsure", "this category has no list"),
        ("en", "", "M", "Muse"): ("unsure", "no category was given"),
    }
    verdicts, said = judged(run, rows)
    assert verdicts == list(rows.values())
    assert "The built-in judge ruled" in said


def test_checkwords_scores_an_endpoint_and_tells_of_its_failures(run):
    rows = {
        ("en", "Tunes", "", "Yes"): ("valid", "it fits the category"),
        ("fr", "Tunes", "", "Busy"): (
            "unsure",
            f"judge failed: the endpoint answered HTTP 429 {SLOW_DOWN}",
        ),
        ("es", "Tunes", "", "Trickle"): ("unsure", "judge timed out"),
        ("ru", "animal", "", "кот"): ("valid", "it is on the list"),
        ("tr", "Tunes", "", "Nay"): ("invalid", "it does not fit the category"),
    }
    with StandIn() as model:
        capped = model.env | {"PENSDOWN_JUDGE_REQUESTS_PER_HOUR": 1}
        verdicts, said = judged(run, rows, "--judge-timeout", 2, **capped)
    assert verdicts == list(rows.values())
    assert "AI judge (stand-in): 2 of 4 requests failed" in said


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("language\tword\nen\tcat\n", "Row 1: The header has no column"),
        ("language\tanswer\nen\tcat\nit\tgatto\n", "Row 3: "),
    ],
)
def test_checkwords_refuses_an_unclear_table(run, given, message):
    done = run("checkwords", given=given)
    assert (done.returncode, done.stdout) == (1, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_checkwords_reads_a_table_as_a_spreadsheet_saves_it(run):
    done = run("checkwords", given='Round 1\r\n\r\n"Language";"Answer"\r\n"EN";"Mice"\r\n')
    assert done.stdout == "Language\tAnswer\tstatus\tkey\nEN\tMice\tlisted\tmouse\n"


def test_checkwords_reads_a_named_encoding(run, tmp_path):
    (tmp_path / "in.tsv").write_bytes("language\tanswer\nru\tёж\n".encode("cp1251"))
    assert "ёж\tlisted" in run("checkwords", tmp_path / "in.tsv", "--encoding", "cp1251").stdout


def test_words_go_in_and_come_out_beside_a_running_server(run, server, tmp_path):
    its_list = ["--language", "ru", "--category", "sport"]
    (tmp_path / "in.txt").write_bytes("квиддичбол\n".encode("cp1251"))
    assert (
        "Would import: 1 new"
        in run("importwords", tmp_path / "in.txt", *its_list, "--dry-run").stdout
    )
    assert "Imported: 1 new" in run("importwords", tmp_path / "in.txt", *its_list).stdout
    assert "квиддичбол,,,,listed,import\n" in run("exportwords", *its_list).stdout
    run("exportwords", tmp_path / "out.xlsx", *its_list)
    assert "0 new, 0 changed" in run("importwords", tmp_path / "out.xlsx", *its_list).stdout


def test_an_import_asks_for_a_column_lists_what_it_leaves_out_and_is_undone(run):
    its_list = ["--language", "en", "--category", "color"]
    given = "Shade,Mood\nblurple2,calm\n123,none\n"
    asked = run("importwords", "-", *its_list, given=given)
    assert (asked.returncode, "  1  Shade: blurple2, 123\n" in asked.stderr) == (1, True)
    dry = run("importwords", "-", *its_list, "--column", "shade", "--dry-run", given=given)
    assert dry.stdout.startswith("new     en/color  blurple2\nWould import: 1 new")
    done = run("importwords", "-", *its_list, "--column", "shade", given=given)
    assert (done.returncode, "Row 3 is left out: " in done.stderr) == (0, True)
    assert run("importwords", "--undo").stdout.startswith("Undone: 1 removed")


def test_only_someone_who_signed_up_can_become_a_curator(run):
    done = run("addcurator", "nobody")
    assert (done.returncode, "Sign up on the site first" in done.stderr) == (1, True)
