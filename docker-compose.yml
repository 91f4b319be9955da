# cp .env.example .env, fill it in, then: docker compose up --detach --build
name: solitaire

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  environment:
    SECRET_KEY: ${SECRET_KEY:?Set it in .env to the output of openssl rand -hex 32}
    DATABASE_URL: postgres://solitaire:${POSTGRES_PASSWORD}@postgres:5432/solitaire
    REDIS_URL: redis://redis:6379/0
    SOLITAIRE_HEARTBEAT_FILE: /tmp/alive
    # These are passed on from .env, if it has them.
    ALLOWED_HOSTS:
    EMAIL_FROM:
    EMAIL_URL:
    SECRET_KEY_FALLBACKS:
    SOLITAIRE_DAILIES:
    SOLITAIRE_TIME_ZONE:
    SOLITAIRE_DATABASE_CONNECTIONS:
    SOLITAIRE_FLAGS:
    SOLITAIRE_LOG:
    SOLITAIRE_LOG_LEVEL:
    SOLITAIRE_METRICS_TOKEN:
    SOLITAIRE_MINING:
    SOLITAIRE_POOL_CPU:
    SOLITAIRE_PROXIES:
    SOLITAIRE_PUSH:
    SOLITAIRE_THROTTLE:
    SOLITAIRE_URL:
    SOLITAIRE_WEBHOOKS:
    SOLITAIRE_WEBHOOK_NETWORKS:
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-checked: &checked
  interval: 10s
  timeout: 5s
  start_period: 30s

x-jobs: &jobs
  <<: *app
  healthcheck:
    <<: *checked
    test: ["CMD-SHELL", 'find "$$SOLITAIRE_HEARTBEAT_FILE" -mmin -1 | grep -q .']

services:
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: solitaire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env to the output of openssl rand -hex 32}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      <<: *checked
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=solitaire"]

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: ["redis-server", "--save", ""] # it holds nothing that cannot be lost
    healthcheck:
      <<: *checked
      test: ["CMD", "redis-cli", "ping"]

  migrate:
    <<: *app
    command: solitaire migrate
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *app
    command: solitaire serve --web-only
    ports:
      - ${PUBLISH:-127.0.0.1:8000}:8000
    ulimits:
      nofile: 65536 # one for each websocket
    healthcheck:
      <<: *checked
      test:
        - CMD
        - python
        - -c
        - |
          import http.client, os, sys
          web = http.client.HTTPConnection("127.0.0.1", int(os.environ["PORT"]))
          web.request("GET", "/readyz")
          sys.exit(web.getresponse().status != 200)

  worker:
    <<: *jobs
    command: celery --quiet --app solitaire.server.celery worker --queues celery --pool threads --concurrency 4

  solver:
    <<: *jobs
    # Its threads only wait for child processes: three hints, an analysis, the miner, and one for the rest.
    command: celery --quiet --app solitaire.server.celery worker --queues solver --pool threads --concurrency 6

  beat:
    <<: *jobs
    command: celery --quiet --app solitaire.server.celery beat

volumes:
  postgres:
