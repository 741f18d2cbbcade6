FROM node:24-slim AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm@10 install --frozen-lockfile --ignore-scripts --filter @tidemark/cli... --filter tidemark
RUN npx -y pnpm@10 --config.verify-deps-before-run=false --filter @tidemark/cli build

FROM node:24-slim
# The command is bundled whole, so it needs no node_modules.
COPY --from=build /source/apps/cli/dist /app
RUN echo '{"type":"module"}' > /app/package.json
RUN install -d -o node -g node -m 700 /data
USER node
ENV TIDEMARK_HOME=/data
VOLUME /data
EXPOSE 8433
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8433/readyz').then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "/app/tidemark.js"]
CMD ["serve", "--host", "0.0.0.0"]
