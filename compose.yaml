# Untested: this file has never been run. See docs/installing.md.
name: trialhead

services:
  app:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 40s
    depends_on:
      database:
        condition: service_healthy
    env_file:
      - path: trialhead.env
        required: false
    environment:
      DATABASE_URL: postgres://trialhead@database/trialhead
      # Apart from the address, so that it may hold any character.
      PGPASSWORD: ${DATABASE_PASSWORD:?set DATABASE_PASSWORD in .env}
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:8080}
    ports:
      - 127.0.0.1:8080:8080
    volumes:
      - data:/data
      - backups:/backups

  database:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: trialhead
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set DATABASE_PASSWORD in .env}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=trialhead]
      interval: 5s
      retries: 20
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  backups:
  data:
  database:
