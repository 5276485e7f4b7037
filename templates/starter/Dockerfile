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
COPY --from=packages /src/node_modules node_modules
RUN joltgen bundle -out /game .

FROM debian:bookworm-slim
WORKDIR /game
COPY --from=build /game .
USER nobody
EXPOSE 8090
ENTRYPOINT ["./race", "-addr", ":8090", "-drain", "8s"]
