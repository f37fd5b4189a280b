# Trouble behind Caddy. Put TROUBLE_NAME=trouble.example.org in a file .env beside this one, and
# run `docker compose up --build --detach`. docs/hosting.md has the rest.
name: trouble

x-service: &service
  restart: unless-stopped
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local # The default driver never deletes a line.

x-address: &address https://${TROUBLE_NAME:?put your server's name in .env, as TROUBLE_NAME=trouble.example.org}

services:
  trouble:
    <<: *service
    build:
      context: .
      target: trouble
    env_file:
      - path: .env
        required: false
    environment:
      TROUBLE_PUBLIC_URL: *address
      # No port is published, so every visitor comes through Caddy, whose address can change.
      TROUBLE_TRUSTED_PROXIES: "*"
    volumes:
      - games:/var/lib/trouble
    stop_grace_period: 30s

  caddy:
    <<: *service
    build:
      context: .
      target: caddy
    environment:
      TROUBLE_PUBLIC_URL: *address
      TROUBLE_SERVERS: trouble:8765
    ports: ["80:80", "443:443", "443:443/udp"]
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 0
    volumes:
      - certificates:/var/lib/caddy
    depends_on: [trouble]

volumes:
  games:
  certificates:
