# A whole cluster on one machine. It needs two passwords, in a file `.env` beside this one:
#   test -s .env || printf 'DATABASE_PASSWORD=%s\nBROKER_PASSWORD=%s\n' $(openssl rand -hex 24) $(openssl rand -hex 24) > .env
#   docker compose up --detach --build

name: popejoan

x-database: &database
  POPEJOAN_DATABASE: postgresql://popejoan:${DATABASE_PASSWORD:?set it in .env}@database/popejoan
x-broker: &broker
  POPEJOAN_BROKER: amqp://popejoan:${BROKER_PASSWORD:?set it in .env}@broker/
x-behind-the-proxy: &behind-the-proxy
  POPEJOAN_PUBLIC_URL: ${POPEJOAN_PUBLIC_URL:-}
  POPEJOAN_SOURCE_URL: ${POPEJOAN_SOURCE_URL:-}
  # By default, the `services` network below, which only the proxy can reach from outside.
  POPEJOAN_TRUSTED_PROXIES: ${POPEJOAN_TRUSTED_PROXIES:-${SERVICES_SUBNET:-172.28.0.0/24}}

x-popejoan: &popejoan
  build: { context: .., dockerfile: deploy/Dockerfile }
  restart: unless-stopped
  init: true
  read_only: true
  cap_drop: [ALL]

x-table: &table
  <<: *popejoan
  command: table
  environment:
    <<: [*database, *broker, *behind-the-proxy]
    POPEJOAN_PORT: 8001
  networks: [services, database, broker]

services:
  proxy:
    # Not a numbered series, each of which gets fixes for only a year.
    image: nginxinc/nginx-unprivileged:stable-alpine
    restart: unless-stopped
    command: [nginx, -c, /etc/popejoan/nginx.conf, -g, "daemon off; pid /tmp/nginx.pid;"]
    volumes: ["./nginx:/etc/popejoan:ro"]
    ports: ["${PORT:-8080}:8080"]
    ulimits: { nofile: 65536 }
    networks: [default, services]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "8080"]
      interval: 5s

  lobby:
    <<: *popejoan
    command: lobby
    environment:
      <<: [*database, *behind-the-proxy]
      POPEJOAN_PASSWORD: ${POPEJOAN_PASSWORD:-}
    # `popejoan backup` and `popejoan restore` are run here, and write in the current folder.
    volumes: ["backups:/backups"]
    networks: [services, database]

  table-1: *table
  table-2: *table

  bots:
    <<: *popejoan
    command: bots
    environment: *broker
    networks: [broker]
    deploy: { replicas: 2 }

  database:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: popejoan
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?set it in .env}
    volumes: ["database:/var/lib/postgresql/data"]
    networks: [database]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, popejoan]
      interval: 5s

  broker:
    image: rabbitmq:4.3-alpine
    restart: unless-stopped
    environment:
      RABBITMQ_DEFAULT_USER: popejoan
      RABBITMQ_DEFAULT_PASS: ${BROKER_PASSWORD:?set it in .env}
    # For the queues that are bound to the feed. RabbitMQ finds its data by its host's name, and
    # refuses data that is more than a series old, so the volume is named for the series.
    hostname: broker
    volumes: ["broker-4-3:/var/lib/rabbitmq"]
    networks: [broker]
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "5672"]
      interval: 5s
      start_period: 30s

networks:
  services:
    internal: true
    ipam: { config: [{ subnet: "${SERVICES_SUBNET:-172.28.0.0/24}" }] }
  database: { internal: true }
  broker: { internal: true }

volumes:
  backups:
  broker-4-3:
  database:
