# From the top of the repository:
#   docker build -f deploy/Dockerfile -t dam .
# On a network of your own:
#   docker run -p 8080:8080 -v dam:/data dam
# As a public site, with a certificate that it gets itself:
#   docker run -p 80:8080 -p 443:8443 -e DAM_DOMAIN=dam.example.org -v dam:/data dam
# Behind deploy/nginx.conf on the same machine:
#   docker run -p 127.0.0.1:8080:8080 -v dam:/data dam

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
# To verify PostgreSQL and the certificate authority.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
# There is no /tmp, and SQLite needs a place for a large sort.
ENV DAM_ADDR=:8080 DAM_HTTPS_ADDR=:8443 DAM_DATA=/data SQLITE_TMPDIR=/data
VOLUME /data
EXPOSE 8080 8443
ENTRYPOINT ["/dam-server"]
