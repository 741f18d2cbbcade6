# Tidemark on Postgres. docs/api.md has the three commands that start it.
services:
  tidemark:
    build: .
    environment:
      TIDEMARK_STORE: postgres://tidemark@postgres/tidemark
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ports:
      # Keys travel in headers: put TLS in front before you publish this more widely.
      - 127.0.0.1:8433:8433
    depends_on:
      postgres:
        condition: service_healthy
    stop_grace_period: 10m
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: tidemark
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - archive:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "tidemark"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  archive:
