# First build the binary: CGO_ENABLED=0 GOOS=linux go build -o bin/operator .
FROM scratch
COPY bin/operator /operator
USER 65532:65532
ENTRYPOINT ["/operator"]
