# `make up` writes the secrets to .env and starts this. `make stack` and the stack tests read the
# commands and the environment from here too.

x-pensdown: &pensdown
  build: .
  init: true
  # Docker's default keeps a log without limit.
  logging: { driver: local, options: { max-size: 10m } }
  restart: unless-stopped
  environment:
    DATABASE_URL: "postgresql://pensdown:${POSTGRES_PASSWORD:?run make up}@postgres:5432/pensdown"
    REDIS_URL: "redis://:${REDIS_PASSWORD:?run make up}@redis:6379/0"
    PENSDOWN_SECRET_KEY: "${PENSDOWN_SECRET_KEY:?run make up}"
    PENSDOWN_URL: "${PENSDOWN_URL:-}"
    PENSDOWN_TRUSTED_PROXIES: "${PENSDOWN_TRUSTED_PROXIES:-}"
    PENSDOWN_LOG_LEVEL: "${PENSDOWN_LOG_LEVEL:-}"
    PENSDOWN_JUDGE_URL: "${PENSDOWN_JUDGE_URL:-}"
    PENSDOWN_JUDGE_MODEL: "${PENSDOWN_JUDGE_MODEL:-}"
    PENSDOWN_JUDGE_KEY: "${PENSDOWN_JUDGE_KEY:-}"
    PENSDOWN_JUDGE_REQUESTS_PER_HOUR: "${PENSDOWN_JUDGE_REQUESTS_PER_HOUR:-}"
    PENSDOWN_JUDGE_EXTRA: "${PENSDOWN_JUDGE_EXTRA:-}"
    PENSDOWN_JUDGE_LANGUAGES: "${PENSDOWN_JUDGE_LANGUAGES:-}"
    PENSDOWN_SMTP_URL: "${PENSDOWN_SMTP_URL:-}"
    PENSDOWN_MAIL_FROM: "${PENSDOWN_MAIL_FROM:-}"
    PENSDOWN_LIMIT_WRONG_CODES_PER_PLAYER: "${PENSDOWN_LIMIT_WRONG_CODES_PER_PLAYER:-}"
    PENSDOWN_LIMIT_WRONG_CODES_PER_ADDRESS: "${PENSDOWN_LIMIT_WRONG_CODES_PER_ADDRESS:-}"
    PENSDOWN_LIMIT_PEOPLE: "${PENSDOWN_LIMIT_PEOPLE:-}"
    PENSDOWN_LIMIT_BIG_ROOM: "${PENSDOWN_LIMIT_BIG_ROOM:-}"
    PENSDOWN_LIMIT_ROOMS: "${PENSDOWN_LIMIT_ROOMS:-}"
    PENSDOWN_LIMIT_ROOMS_PER_PLAYER: "${PENSDOWN_LIMIT_ROOMS_PER_PLAYER:-}"
    PENSDOWN_LIMIT_ROOMS_PER_ADDRESS: "${PENSDOWN_LIMIT_ROOMS_PER_ADDRESS:-}"
    PENSDOWN_LIMIT_SHEETS_PER_PLAYER: "${PENSDOWN_LIMIT_SHEETS_PER_PLAYER:-}"
    PENSDOWN_LIMIT_SHEETS_PER_ADDRESS: "${PENSDOWN_LIMIT_SHEETS_PER_ADDRESS:-}"
    PENSDOWN_LIMIT_MESSAGES_PER_SOCKET: "${PENSDOWN_LIMIT_MESSAGES_PER_SOCKET:-}"
    PENSDOWN_LIMIT_SOCKETS_PER_PLAYER: "${PENSDOWN_LIMIT_SOCKETS_PER_PLAYER:-}"
    PENSDOWN_LIMIT_SHARE_PER_ADDRESS: "${PENSDOWN_LIMIT_SHARE_PER_ADDRESS:-}"
    PENSDOWN_LIMIT_FLOODS_PER_PLAYER: "${PENSDOWN_LIMIT_FLOODS_PER_PLAYER:-}"
    PENSDOWN_LIMIT_FLOODS_PER_ADDRESS: "${PENSDOWN_LIMIT_FLOODS_PER_ADDRESS:-}"
    PENSDOWN_LIMIT_WRONG_PASSWORDS_PER_BROWSER: "${PENSDOWN_LIMIT_WRONG_PASSWORDS_PER_BROWSER:-}"
    PENSDOWN_LIMIT_ACCOUNT_FORMS_PER_ADDRESS: "${PENSDOWN_LIMIT_ACCOUNT_FORMS_PER_ADDRESS:-}"
    PENSDOWN_LIMIT_WRONG_PASSWORDS_PER_ADDRESS: "${PENSDOWN_LIMIT_WRONG_PASSWORDS_PER_ADDRESS:-}"
    PENSDOWN_LIMIT_WRONG_PASSWORDS_PER_ACCOUNT: "${PENSDOWN_LIMIT_WRONG_PASSWORDS_PER_ACCOUNT:-}"
    PENSDOWN_LIMIT_MAILS_PER_RECIPIENT: "${PENSDOWN_LIMIT_MAILS_PER_RECIPIENT:-}"
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-checked: &checked
  interval: 10s
  timeout: 5s
  retries: 3
  start_period: 90s

x-alive: &alive
  <<: *checked
  test: ["CMD-SHELL", "find /tmp/alive -newermt '-20 seconds' | grep -q ."]

services:
  web:
    <<: *pensdown
    command: ["pensdown", "serve", "--host", "0.0.0.0", "--metrics", "0.0.0.0:9100"]
    ports:
      - "${PENSDOWN_PUBLISH:-127.0.0.1:8000}:8000"
    healthcheck:
      <<: *checked
      test: ["CMD", "python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]

  worker:
    <<: *pensdown
    command: ["pensdown", "worker", "--metrics", "0.0.0.0:9100", "--alive-file", "/tmp/alive"]
    healthcheck: *alive

  beat:
    <<: *pensdown
    command: ["pensdown", "beat", "--alive-file", "/tmp/alive"]
    healthcheck: *alive

  postgres:
    image: postgres:17
    restart: unless-stopped
    # The timeout frees a room that a frozen process has locked. Every vote compresses its room.
    command: ["postgres", "-c", "idle_in_transaction_session_timeout=30s", "-c", "default_toast_compression=lz4"]
    environment:
      POSTGRES_USER: pensdown
      POSTGRES_DB: pensdown
      POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?run make up}"
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *checked
      # Over TCP, which stays shut while the image is still creating the database.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "pensdown"]

  redis:
    image: redis:7
    restart: unless-stopped
    # It holds nothing worth keeping, so it writes nothing to disk and has no volume.
    command: ["redis-server", "--save", "", "--requirepass", "${REDIS_PASSWORD:?run make up}"]
    environment:
      REDISCLI_AUTH: "${REDIS_PASSWORD:?run make up}"
    healthcheck:
      <<: *checked
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]

  # One more worker, which runs the AI judge. COMPOSE_PROFILES=judge in .env switches it on.
  judge:
    <<: *pensdown
    profiles: [judge]
    build: { context: ., args: { EXTRA: "[ai]" } }
    command: ["pensdown", "worker", "--ai", "--metrics", "0.0.0.0:9100", "--alive-file", "/tmp/alive"]
    # Low priority counts only within a container, so the container has it too.
    cpu_shares: 2
    volumes:
      - judge:/home/pensdown/.cache
    healthcheck: *alive

volumes:
  judge:
  postgres:
