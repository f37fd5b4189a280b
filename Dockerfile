# Two images, which compose.yaml runs together: `caddy`, and the last stage, `trouble`.

FROM debian:13-slim AS caddy
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates caddy \
 && rm -rf /var/lib/apt/lists/*
COPY --chmod=644 deploy/Caddyfile /etc/caddy/Caddyfile
ENV HOME=/var/lib/caddy
USER caddy
VOLUME /var/lib/caddy
CMD ["caddy", "run", "--config", "/etc/caddy/Caddyfile"]

FROM debian:13-slim AS base
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates python3-venv \
 && rm -rf /var/lib/apt/lists/*
ENV PATH=/opt/trouble/.venv/bin:$PATH

# Only the travel edition's build needs Node.js, so it stays in this stage.
FROM base AS build
RUN apt-get update \
 && apt-get install -y --no-install-recommends nodejs npm \
 && rm -rf /var/lib/apt/lists/*
WORKDIR /source
COPY package.json ./
RUN npm install --no-package-lock --no-audit --no-fund
COPY pyproject.toml requirements-dev.txt README.md LICENSE ./
COPY src src
RUN python3 -m venv /opt/trouble/.venv \
 && pip install --no-cache-dir --constraint requirements-dev.txt '.[postgres]' \
 && python -m trouble.travel.build --out /opt/trouble/site

FROM base AS trouble
RUN useradd --uid 10001 --home-dir /var/lib/trouble trouble \
 && install -d -m 700 -o trouble -g trouble /var/lib/trouble
COPY --from=build /opt/trouble /opt/trouble
ENV TROUBLE_HOST=0.0.0.0 TROUBLE_PORT=8765 TROUBLE_DATA=/var/lib/trouble TROUBLE_TRAVEL=/opt/trouble/site
USER trouble
WORKDIR /var/lib/trouble
VOLUME /var/lib/trouble
EXPOSE 8765
HEALTHCHECK --start-period=60s --timeout=10s CMD ["python", "-c", "import http.client, os; server = http.client.HTTPConnection('127.0.0.1', int(os.environ['TROUBLE_PORT'])); server.request('GET', '/healthz'); raise SystemExit(server.getresponse().status != 200)"]
CMD ["trouble", "serve"]
