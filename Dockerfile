# Untested: see docs/operators.md. The image needs DATABASE_URL, since it holds no PostgreSQL server.
FROM node:24-trixie-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --include=dev \
  && mkdir /app \
  && npm pack --ignore-scripts --pack-destination /tmp \
  && tar -xzf /tmp/countersign-*.tgz -C /app --strip-components=1 \
  && npm prune --omit=dev --ignore-scripts \
  && mv node_modules /app

FROM node:24-trixie-slim
# pg_dump and pg_restore, for backups.
RUN apt-get update \
  && apt-get install -y --no-install-recommends postgresql-client \
  && rm -rf /var/lib/apt/lists/* \
  && install -d -o node -g node -m 700 /data
COPY --from=build /app /app
RUN chmod +x /app/bin/countersign.js && ln -s /app/bin/countersign.js /usr/local/bin/countersign
USER node
ENV HOST=0.0.0.0 PORT=3000 COUNTERSIGN_DATA=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["countersign"]
CMD ["start"]
