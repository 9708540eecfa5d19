FROM node:22-slim AS build
WORKDIR /app
COPY . .
# This also builds, with tools that it does not keep.
RUN npm ci --omit=dev --no-audit --no-fund && chmod +x dist/cli/main.js
# npm leaves the compiler, which one dependency names as an optional peer.
RUN rm -rf node_modules/typescript node_modules/@typescript

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/cli/main.js /usr/local/bin/detonator && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production HOST=0.0.0.0 PORT=7777 DATABASE_URL=/data/server.db
EXPOSE 7777
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["detonator"]
CMD ["serve"]
