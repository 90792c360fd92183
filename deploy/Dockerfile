# From the top of the repository:
#   docker build -f deploy/Dockerfile -t dam .
#   docker run -p 8080:8080 -v dam:/data dam

FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY cmd cmd
COPY internal internal
COPY migrations migrations
COPY static static
COPY templates templates
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w" -o /dam-server ./cmd/server && mkdir /data

FROM scratch
COPY --from=build /dam-server /dam-server
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV DAM_ADDR=:8080 DAM_DATA=/data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["/dam-server"]
