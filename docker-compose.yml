# The site, PostgreSQL, HTTPS and a mail catcher. Put DOMAIN and any of the site's settings in .env.
name: first-faith

services:
  app:
    build: .
    restart: unless-stopped
    init: true
    stop_grace_period: 1m
    env_file:
      - path: .env
        required: false
    environment:
      HOST: 0.0.0.0
      PORT: 3000
      DATA_DIR: /data
      TRUST_PROXY: 1
      PUBLIC_URL: https://${DOMAIN:-localhost}
      DATABASE_URL: postgres://church@localhost/church?host=/var/run/postgresql
      SMTP_URL: ${SMTP_URL:-smtp://mail:1025}
    volumes:
      - data:/data
      - database-socket:/var/run/postgresql
    depends_on:
      database:
        condition: service_healthy

  # It has no network at all. Only the app shares its socket, so there is no password to choose or to leak.
  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    network_mode: none
    shm_size: 256mb
    environment:
      POSTGRES_USER: church
      POSTGRES_HOST_AUTH_METHOD: trust
      POSTGRES_INITDB_ARGS: --encoding=UTF8 --locale-provider=icu --icu-locale=en-US
    volumes:
      - database:/var/lib/postgresql/data
      - database-socket:/var/run/postgresql
    healthcheck:
      # Over its own loopback, which the image's first-start set-up does not answer on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, church]
      interval: 5s
      retries: 24

  https:
    image: caddy:2
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, '${DOMAIN:-localhost}', --to, 'app:3000']
    ports:
      - 80:80
      - 443:443
    volumes:
      - certificates:/data
    depends_on:
      - app

  # For trials: until SMTP_URL is set, every email lands here. It shows sign-in links, so it is on loopback only.
  mail:
    image: axllent/mailpit
    restart: unless-stopped
    ports:
      - 127.0.0.1:8025:8025

volumes:
  data:
  database:
  database-socket:
  certificates:
