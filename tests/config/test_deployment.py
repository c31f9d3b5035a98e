import logging

import pytest
from django.core.exceptions import ImproperlyConfigured

from config import deployment, services
from config.logs import RedactingFormatter
from tests.support.server import run_pensdown

FULL = {
    "DATABASE_URL": "postgresql://pensdown:hunter22@127.0.0.1/pensdown",
    "REDIS_URL": "redis://:hunter%4033@127.0.0.1/0",
    "PENSDOWN_SECRET_KEY": "hunter44" * 8,
    "PENSDOWN_JUDGE_URL": "http://127.0.0.1:11434/v1",
    "PENSDOWN_JUDGE_MODEL": "small",
    "PENSDOWN_JUDGE_KEY": "hunter55",
}


def test_the_setting_follows_from_the_two_urls():
    assert not deployment.Deployment({"DATABASE_URL": "", "PENSDOWN_URL": ""}).is_full_stack
    assert deployment.Deployment(FULL).is_full_stack


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", ""),
        ("DATABASE_URL", "mysql://root:hunter22@localhost/db"),
        ("DATABASE_URL", "postgresql://me:hunter/22@localhost/db"),
        ("DATABASE_URL", "postgresql://me:12#hunter@localhost/db"),
        ("DATABASE_URL", "postgresql://me:12?hunter@localhost/db"),
        ("REDIS_URL", ""),
        ("REDIS_URL", "localhost:6379"),
        ("PENSDOWN_SECRET_KEY", ""),
        ("PENSDOWN_SECRET_KEY", "hunter44"),
        ("PENSDOWN_SECRET_KEY", "x" * 64),
        ("PENSDOWN_URL", "play.example.com"),
        ("PENSDOWN_URL", "http://*"),
        ("PENSDOWN_URL", "http://example.com/game"),
        ("PENSDOWN_TRUSTED_PROXIES", "*"),
        ("PENSDOWN_TRUSTED_PROXIES", "127.0.0.1, 0.0.0.0/0"),
        ("PENSDOWN_TIME_SCALE", "0"),
        ("PENSDOWN_TIME_SCALE", "nan"),
        ("PENSDOWN_TIME_SCALE", "fast"),
        ("PENSDOWN_LOG_LEVEL", "loud"),
        ("PENSDOWN_JUDGE_URL", ""),
        ("PENSDOWN_JUDGE_URL", "localhost:11434"),
        ("PENSDOWN_JUDGE_MODEL", " "),
        ("PENSDOWN_JUDGE_EXTRA", "temperature=0"),
        ("PENSDOWN_JUDGE_EXTRA", '["hunter"]'),
        ("PENSDOWN_JUDGE_FILE", "beside-a-url.gguf"),
        ("PENSDOWN_JUDGE_LANGUAGES", "en, english"),
        ("PENSDOWN_JUDGE_KEY", "hunter\n55"),
        ("PENSDOWN_JUDGE_REQUESTS_PER_HOUR", "-1"),
    ],
)
def test_a_bad_setting_is_named_and_no_secret_is_shown(name, value):
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        deployment.Deployment(FULL | {name: value})
    assert "hunter" not in str(refusal.value)


def test_https_needs_to_know_its_proxy():
    with pytest.raises(ImproperlyConfigured, match="PENSDOWN_TRUSTED_PROXIES"):
        deployment.Deployment({"PENSDOWN_URL": "https://play.example.com"})


@pytest.mark.parametrize("command", ["serve", "worker", "beat"])
def test_a_half_given_stack_stops_with_one_line(command):
    result = run_pensdown(command, DATABASE_URL=FULL["DATABASE_URL"])
    [line] = result.stderr.splitlines()
    assert (result.returncode, "REDIS_URL and PENSDOWN_SECRET_KEY" in line) == (1, True)


@pytest.mark.parametrize("command", ["worker", "beat"])
def test_celery_has_no_place_in_the_embedded_setting(command, tmp_path):
    assert "needs DATABASE_URL" in run_pensdown(command, PENSDOWN_DATA_DIR=tmp_path).stderr


def test_a_secret_in_a_librarys_traceback_is_blanked():
    error = OSError(f"{FULL} hunter@33")
    record = logging.makeLogRecord({"msg": "failed", "exc_info": (OSError, error, None)})
    line = RedactingFormatter(deployment.Deployment(FULL).secrets).format(record)
    assert ("127.0.0.1" in line, "hunter" in line) == (True, False)


def test_a_password_in_a_urls_query_is_a_secret_too():
    env = FULL | {"DATABASE_URL": "postgresql://me@127.0.0.1/db?sslmode=require&password=hunter55"}
    assert "hunter55" in deployment.Deployment(env).secrets


def test_celery_verifies_the_certificate_of_redis():
    show = "from config.celery import app; print(app.connection_for_write().ssl)"
    result = run_pensdown("shell", "-c", show, **FULL | {"REDIS_URL": "rediss://127.0.0.1:1/0"})
    assert "CERT_REQUIRED" in result.stdout


def test_a_key_that_begins_with_a_dollar_is_kept():
    key = "$" + FULL["PENSDOWN_SECRET_KEY"]
    assert deployment.Deployment(FULL | {"PENSDOWN_SECRET_KEY": key}).secret_key == key


def test_a_database_url_is_read_as_libpq_reads_it():
    database = services.postgresql("postgres://me:p%40s+s@%2Frun%2FPg:5433/a+b?sslmode=require")
    read = [database[part] for part in ("PASSWORD", "HOST", "PORT", "NAME")]
    assert (read, database["OPTIONS"]["sslmode"]) == (["p@s+s", "/run/Pg", 5433, "a+b"], "require")


@pytest.mark.parametrize(
    ("scheme", "expected"),
    [
        ("smtp", [25, False, False]),
        ("smtps", [465, False, True]),
        ("smtp+starttls", [587, True, False]),
    ],
)
def test_each_kind_of_mail_server_has_its_port_and_its_tls(scheme, expected):
    mail = services.mail(f"{scheme}://mail.example.com")
    assert [mail[f"EMAIL_{name}"] for name in ("PORT", "USE_TLS", "USE_SSL")] == expected
