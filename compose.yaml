# Untested: see docs/operators.md. Start it with: POSTGRES_PASSWORD=<letters and digits> docker compose up
services:
  countersign:
    build: .
    init: true
    restart: unless-stopped
    # Long enough for a slow mail server to answer a send that is under way.
    stop_grace_period: 180s
    ports: ["127.0.0.1:3000:3000"]
    environment:
      DATABASE_URL: postgresql://countersign:${POSTGRES_PASSWORD:?Choose a password}@postgres/countersign
      APP_URL: ${APP_URL:-http://localhost:3000}
      SMTP_URL: ${SMTP_URL:-}
      METRICS_TOKEN: ${METRICS_TOKEN:-}
    volumes: ["keys:/data"]
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: postgres -c log_error_verbosity=terse -c log_min_error_statement=panic
    environment:
      POSTGRES_USER: countersign
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password}
      POSTGRES_INITDB_ARGS: --data-checksums
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username countersign
      interval: 2s
      retries: 30

volumes:
  keys:
  database:
