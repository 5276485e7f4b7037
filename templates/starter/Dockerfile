# docker build -t race . && docker run -p 8090:8090 race

FROM mambaorg/micromamba:2 AS micromamba

FROM node:22-bookworm-slim AS packages
WORKDIR /src
COPY package*.json ./
RUN npm install --ignore-scripts

FROM golang:1.25-bookworm AS build
COPY --from=micromamba /bin/micromamba /usr/local/bin/
RUN go install github.com/joltgen/joltgen/cmd/joltgen@latest
WORKDIR /src
RUN joltgen setup
COPY . .
RUN joltgen bundle -out /game .

FROM debian:bookworm-slim
WORKDIR /game
COPY --from=build /game .
COPY --from=packages /src/node_modules/three node_modules/three
COPY --from=packages /src/node_modules/jolt-physics/dist node_modules/jolt-physics/dist
COPY out/js out/js
COPY web web
USER nobody
EXPOSE 8090
ENTRYPOINT ["./race", "-addr", ":8090", "-drain", "8s"]
